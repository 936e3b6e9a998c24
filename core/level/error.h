#pragma once

#include <stdexcept>
#include <string>

namespace waymark {

/// Bad input, or a file that cannot be read or written. what() gives "file: place: cause".
class Error : public std::runtime_error {
public:
    Error(const std::string &file, const std::string &place, const std::string &cause)
        : std::runtime_error(prefix(file) + prefix(place) + cause), file_(file), place_(place), cause_(cause) {}

    [[nodiscard]] const std::string &file() const { return file_; }
    [[nodiscard]] const std::string &place() const { return place_; }
    [[nodiscard]] const std::string &cause() const { return cause_; }
    [[nodiscard]] Error inFile(const std::string &file) const { return {file, place_, cause_}; }

private:
    static std::string prefix(const std::string &part) { return part.empty() ? part : part + ": "; }

    std::string file_;
    std::string place_;
    std::string cause_;
};

} // namespace waymark
