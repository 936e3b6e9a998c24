#pragma once

#include <initializer_list>
#include <memory>
#include <vector>

namespace waymark {

/// A vector whose copies share their items until one is edited, so that keeping a whole Level per undo step is cheap.
template <class T>
class SharedList {
public:
    using value_type = T;

    SharedList() = default;
    SharedList(std::vector<T> items) : items_(std::make_shared<std::vector<T>>(std::move(items))) {}
    SharedList(std::initializer_list<T> items) : SharedList(std::vector<T>(items)) {}

    [[nodiscard]] const std::vector<T> &items() const {
        static const std::vector<T> none;
        return items_ ? *items_ : none;
    }
    [[nodiscard]] auto begin() const { return items().begin(); }
    [[nodiscard]] auto end() const { return items().end(); }
    [[nodiscard]] std::size_t size() const { return items().size(); }
    [[nodiscard]] bool empty() const { return items().empty(); }
    [[nodiscard]] const T &front() const { return items().front(); }
    [[nodiscard]] const T &back() const { return items().back(); }
    [[nodiscard]] const T &operator[](std::size_t index) const { return (*items_)[index]; }

    /// The items, for changing. The reference must not be kept past the next copy of this list.
    [[nodiscard]] std::vector<T> &edit() {
        if (items_.use_count() != 1)
            items_ = std::make_shared<std::vector<T>>(items());
        return *items_;
    }
    [[nodiscard]] T &edit(std::size_t index) { return edit()[index]; }

    /// True only if neither has been edited since one was copied from the other: a free test for "unchanged".
    [[nodiscard]] bool sharesWith(const SharedList &other) const { return items_ == other.items_; }
    bool operator==(const SharedList &other) const { return sharesWith(other) || items() == other.items(); }

private:
    std::shared_ptr<std::vector<T>> items_;
};

} // namespace waymark
