#pragma once

#include "core/level/shared_list.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace waymark {

template <class T>
[[nodiscard]] std::optional<std::size_t> indexOf(const SharedList<T> &list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &T::name);
    return found == list.end() ? std::nullopt : std::optional<std::size_t>(found - list.begin());
}

/// For a name that is known to be there, as every reference in a valid level is.
template <class T>
[[nodiscard]] const T &named(const SharedList<T> &list, std::string_view name) {
    return list.items().at(indexOf(list, name).value_or(list.size()));
}

/// For many lookups in one list, which must outlive it.
using NameIndex = std::unordered_map<std::string_view, std::size_t>;

template <class T>
[[nodiscard]] NameIndex indexByName(const SharedList<T> &list) {
    NameIndex index;
    for (std::size_t i = 0; i < list.size(); ++i)
        index.emplace(list[i].name, i);
    return index;
}

/// Hands out names that are not in use.
class NamePool {
public:
    template <class T>
    explicit NamePool(const SharedList<T> &list) {
        reserve(list);
    }
    template <class T>
    void reserve(const SharedList<T> &list) {
        for (const T &item : list)
            taken_.insert(item.name);
    }

    /// `wanted` if it is free, or else the first free one of "wanted 2", "wanted 3" and so on.
    [[nodiscard]] std::string take(const std::string &wanted) {
        const std::size_t lastWord = wanted.find_last_not_of("0123456789");
        const bool numbered = lastWord != std::string::npos && wanted[lastWord] == ' ';
        const std::string stem = numbered ? wanted.substr(0, lastWord + 1) : wanted + ' ';
        int &number = lastNumber_.try_emplace(stem, 1).first->second;
        std::string name = wanted;
        while (!taken_.insert(name).second)
            name = stem + std::to_string(++number);
        return name;
    }

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumber_;
};

template <class T>
[[nodiscard]] std::string freeName(const SharedList<T> &list, const std::string &wanted) {
    return NamePool(list).take(wanted);
}

} // namespace waymark
