#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace waymark {

/// Parsed JSON that keeps what a level needs and a usual parser drops: the order of keys, the spelling of numbers, and
/// the line of each value. The source text must outlive it.
class JsonTree {
public:
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, List, Object };
    class Node;

    /// Throws Error for broken JSON, a key given twice, or nesting past the limit.
    explicit JsonTree(std::string_view source);

    [[nodiscard]] Node root() const;
    /// The value at a path such as "routes[0].points[1].x", or the last one on the way there.
    [[nodiscard]] Node nearest(std::string_view path) const;

private:
    class Builder;
    struct Slice {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
    };
    /// Values lie in file order, each followed by those inside it.
    struct Entry {
        double number = 0;
        Slice key;
        Slice text;
        std::uint32_t offset = 0; ///< In the source, of the first token's last byte.
        std::uint32_t next = 0;   ///< The entry after this one and all inside it.
        Kind kind = Kind::Null;
    };

    [[nodiscard]] std::string_view textOf(Slice slice) const {
        return std::string_view(strings_).substr(slice.begin, slice.size);
    }
    [[nodiscard]] std::string lineAt(std::size_t offset) const;

    std::string_view source_;
    std::deque<Entry> entries_;
    std::string strings_;
};

/// A value, and also the iterator over its siblings: `for (Node child : node)`.
class JsonTree::Node {
public:
    Node(const JsonTree &tree, std::uint32_t index) : tree_(&tree), index_(index) {}

    [[nodiscard]] Kind kind() const { return entry().kind; }
    [[nodiscard]] std::string_view key() const { return tree_->textOf(entry().key); }
    [[nodiscard]] std::string_view text() const { return tree_->textOf(entry().text); }
    [[nodiscard]] double number() const { return entry().number; }
    [[nodiscard]] bool flag() const { return entry().number != 0; }
    [[nodiscard]] std::optional<Node> find(std::string_view wantedKey) const;
    /// The value as JSON on one line, with numbers spelled as they were.
    [[nodiscard]] std::string json() const;
    /// As in "line 12, routes[0].points[1].x".
    [[nodiscard]] std::string place() const;
    [[nodiscard]] std::string line() const { return tree_->lineAt(entry().offset); }

    [[nodiscard]] Node begin() const { return {*tree_, index_ + 1}; }
    [[nodiscard]] Node end() const { return {*tree_, entry().next}; }
    Node operator*() const { return *this; }
    Node &operator++() { return *this = end(); }
    bool operator==(const Node &) const = default;

private:
    [[nodiscard]] const Entry &entry() const { return tree_->entries_[index_]; }

    const JsonTree *tree_;
    std::uint32_t index_;
};

} // namespace waymark
