#include "core/level/json_tree.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/tally.h"

#include <nlohmann/json.hpp>

namespace waymark {
namespace {

/// Lets the builder see how far the parser has read, which the parser tells only when it fails.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char *;
    using reference = const char &;

    const char **at;

    reference operator*() const { return **at; }
    Cursor &operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const Cursor &other) const { return *at == *other.at; }
};

constexpr std::string_view numberLetters = "0123456789+-.eE";

/// The parser's own words, without its error number, position and echo of the input.
std::string causeOf(std::string_view message) {
    if (message.find("unexpected end of input") != std::string_view::npos)
        return "the file ends too early; it may have been cut short";
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    return "not valid JSON: " + std::string(message.substr(0, std::min<std::size_t>(message.find("; last read"), 120)));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the parser dictates these names
class JsonTree::Builder {
public:
    explicit Builder(JsonTree &tree) : tree_(tree), at_(tree.source_.data()) {}

    void build() {
        const char *end = at_ + tree_.source_.size();
        nlohmann::json::sax_parse(Cursor{&at_}, Cursor{&end}, this);
        // The parser takes a zero byte for the end of the text.
        if (at_ != end)
            throw Error("", tree_.lineAt(offset()), "not valid JSON: a zero byte");
    }

    bool null() { return add(Kind::Null); }
    bool boolean(bool value) { return add(Kind::Flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return addNumber(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return addNumber(static_cast<double>(value)); }
    bool number_float(double value, const std::string & /*spelling*/) { return addNumber(value); }
    bool string(const std::string &text) { return add(Kind::Text, 0, store(text)); }
    static bool binary(const nlohmann::json::binary_t & /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Kind::Object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::List); }
    bool end_array() { return close(); }
    bool key(const std::string &text) {
        key_ = store(text);
        return true;
    }
    bool end_object() {
        const Node object(tree_, open_.back());
        close();
        keys_.clear();
        for (const Node member : object)
            keys_.emplace_back(member.key(), member);
        const auto byKey = &std::pair<std::string_view, Node>::first;
        std::ranges::sort(keys_, {}, byKey);
        if (const auto twice = std::ranges::adjacent_find(keys_, {}, byKey); twice != keys_.end())
            throw Error("", twice[1].second.place(), "the key " + inQuotes(twice->first) + " is given twice");
        return true;
    }
    bool parse_error(std::size_t position, const std::string & /*token*/, const nlohmann::json::exception &fault) {
        const std::size_t at = std::min(position, tree_.source_.size()) - 1;
        const std::size_t column = at - tree_.source_.substr(0, at).rfind('\n');
        throw Error("", tree_.lineAt(at) + ", column " + std::to_string(column), causeOf(fault.what()));
    }
    // NOLINTEND(readability-identifier-naming)

private:
    [[nodiscard]] std::uint32_t offset() const { return static_cast<std::uint32_t>(at_ - tree_.source_.data() - 1); }
    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(tree_.entries_.size()); }

    Slice store(const std::string &text) {
        const Slice slice{static_cast<std::uint32_t>(tree_.strings_.size()), static_cast<std::uint32_t>(text.size())};
        tree_.strings_ += text;
        return slice;
    }
    bool add(Kind kind, double number = 0, Slice text = {}) {
        values_.add(1, [&] { return tree_.lineAt(offset()); });
        tree_.entries_.push_back({number, std::exchange(key_, {}), text, offset(), count() + 1, kind});
        return true;
    }
    bool addNumber(double value) {
        add(Kind::Number, value);
        // The parser has read one byte past a number, unless the text ended.
        if (numberLetters.find(at_[-1]) == std::string_view::npos)
            --tree_.entries_.back().offset;
        return true;
    }
    bool open(Kind kind) {
        if (open_.size() == limits::nesting)
            throw Error("", tree_.lineAt(offset()), "nested deeper than the limit of " + groupedText(limits::nesting));
        open_.push_back(count());
        add(kind);
        tree_.entries_.back().next = std::numeric_limits<std::uint32_t>::max(); // so that place() works before close()
        return true;
    }
    bool close() {
        tree_.entries_[open_.back()].next = count();
        open_.pop_back();
        return true;
    }

    JsonTree &tree_;
    const char *at_;
    Slice key_;
    Tally values_{limits::values, "values"};
    std::vector<std::uint32_t> open_;
    std::vector<std::pair<std::string_view, Node>> keys_;
};

JsonTree::JsonTree(std::string_view source) : source_(source) {
    if (source.size() > limits::fileBytes)
        throw Error("", "", "the file is larger than the limit of 256 MB");
    if (source.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string_view::npos)
        throw Error("", "", "the file is empty");
    Builder(*this).build();
}

JsonTree::Node JsonTree::root() const {
    return {*this, 0};
}

JsonTree::Node JsonTree::nearest(std::string_view path) const {
    Node node = root();
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find_first_of(".[]"));
        path.remove_prefix(std::min(path.find_first_not_of(".[]", step.size()), path.size()));
        Node child = node.begin();
        for (std::size_t i = 0; child != node.end(); ++child, ++i)
            if (node.kind() == Kind::List ? std::to_string(i) == step : child.key() == step)
                break;
        if (child == node.end())
            break;
        node = child;
    }
    return node;
}

std::string JsonTree::lineAt(std::size_t offset) const {
    return "line " + std::to_string(1 + std::ranges::count(source_.substr(0, offset), '\n'));
}

std::optional<JsonTree::Node> JsonTree::Node::find(std::string_view wantedKey) const {
    for (const Node child : *this)
        if (child.key() == wantedKey)
            return child;
    return std::nullopt;
}

std::string JsonTree::Node::json() const {
    switch (kind()) {
    case Kind::Null:
        return "null";
    case Kind::Flag:
        return flag() ? "true" : "false";
    case Kind::Number: {
        const std::string_view before = tree_->source_.substr(0, entry().offset + 1);
        return std::string(before.substr(before.find_last_not_of(numberLetters) + 1));
    }
    case Kind::Text:
        return jsonString(text());
    default:
        const bool object = kind() == Kind::Object;
        std::string inside;
        for (const Node child : *this)
            inside += (inside.empty() ? "" : ", ") + (object ? jsonString(child.key()) + ": " : "") + child.json();
        return object ? '{' + inside + '}' : '[' + inside + ']';
    }
}

std::string JsonTree::Node::place() const {
    std::string path;
    for (Node node = tree_->root(); node != *this;) {
        Node child = node.begin();
        std::size_t position = 0;
        for (; child.entry().next <= index_; ++child)
            ++position;
        if (node.kind() == Kind::List)
            path += '[' + std::to_string(position) + ']';
        else
            path += (path.empty() ? "" : ".") + std::string(child.key().substr(0, 60));
        node = child;
    }
    return path.empty() ? line() : line() + ", " + path;
}

} // namespace waymark
