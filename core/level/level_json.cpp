#include "core/level/level_json.h"

#include "core/level/json_tree.h"
#include "core/level/text.h"

#include <tuple>

namespace waymark {
namespace {

std::string listJson(std::span<const double> numbers) {
    std::string inside;
    for (const double number : numbers)
        inside += (inside.empty() ? "" : ", ") + exactText(number);
    return '[' + inside + ']';
}

/// The level has a line for each key, and a list a line for each item. Other objects stay on their line.
class Writer {
public:
    [[nodiscard]] std::string take() { return std::move(json_); }

    template <class T>
    void write(const T &object) {
        static const T defaults;
        constexpr bool top = std::is_same_v<T, Level>;
        json_ += top ? "{\n  \"waymark\": " + std::to_string(formatVersion) : "{";
        const auto writeKey = [&](std::string_view key) {
            if (json_.back() != '{')
                json_ += top ? ",\n  " : ", ";
            json_.append("\"").append(key).append("\": ");
        };

        for (const Field<T> &field : fieldsOf<T>()) {
            if (const Value value = field.get(object); field.required || value != field.get(defaults)) {
                writeKey(field.key);
                json_ += valueJson(field, value);
            }
        }
        if (!object.properties.empty()) {
            writeKey("properties");
            json_ += object.properties;
        }
        forEachChild(object, [&]<class Child>(std::string_view key, const Child &child) {
            if (child != Child{}) {
                writeKey(key);
                write(child);
            }
        });
        json_ += top ? "\n}\n" : "}";
    }

private:
    void write(const std::string &text) { json_ += jsonString(text); }

    template <class T>
    void write(const SharedList<T> &list) {
        json_ += '[';
        ++depth_;
        for (const T &item : list) {
            if (&item != &list.front())
                json_ += ',';
            newLine();
            write(item);
        }
        --depth_;
        newLine();
        json_ += ']';
    }

    void newLine() { json_.append("\n").append(2 * depth_, ' '); }

    std::string json_;
    std::size_t depth_ = 1;
};

// Upper bounds on the bytes that Writer gives. Lists of numbers and properties count as if each value in them took
// enough bytes for the limit on values to be covered too.
constexpr std::size_t bytesPerValue = 48;
static_assert(limits::fileBytes / bytesPerValue < limits::values);

std::size_t mostBytes(const std::string &text) {
    return bytesPerValue + 6 * text.size(); // each letter may be written as \u0000
}

/// Apart from the rest, as every edit asks this of every point.
std::size_t mostBytes(const Waypoint &point) {
    static const std::size_t fields = fieldsOf<Waypoint>().size();
    return bytesPerValue * (fields + point.properties.size()) + mostBytes(point.event);
}

template <class T>
std::size_t mostBytes(const SharedList<T> &list);

template <class T>
std::size_t mostBytes(const T &object) {
    std::size_t bytes = bytesPerValue * (fieldsOf<T>().size() + object.properties.size());
    for (const Field<T> &field : fieldsOf<T>()) {
        if (field.kind == FieldKind::Numbers)
            bytes += bytesPerValue * std::get<std::vector<double>>(field.get(object)).size();
        else if (holdsText(field.kind))
            bytes += mostBytes(std::get<std::string>(field.get(object)));
    }
    forEachChild(object, [&](std::string_view, const auto &child) { bytes += mostBytes(child); });
    return bytes;
}

template <class T>
std::size_t mostBytes(const SharedList<T> &list) {
    std::size_t bytes = 0;
    for (const T &item : list)
        bytes += mostBytes(item);
    return bytes;
}

} // namespace

std::string valueJson(const FieldInfo &field, const Value &value) {
    if (const auto *number = std::get_if<double>(&value))
        return field.kind == FieldKind::Word ? jsonString(field.words[static_cast<std::size_t>(*number)])
                                             : exactText(*number);
    if (const auto *flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto *pair = std::get_if<Vec2>(&value))
        return listJson(std::array{pair->x, pair->y});
    if (const auto *text = std::get_if<std::string>(&value))
        return jsonString(*text);
    return listJson(std::get<std::vector<double>>(value));
}

std::string levelJson(const Level &level) {
    Writer writer;
    writer.write(level);
    return writer.take();
}

void checkFitsInFile(const Level &level, const Level &known) {
    if (const std::size_t most = mostBytes(level); most > limits::fileBytes && most > mostBytes(known))
        std::ignore = JsonTree(levelJson(level));
}

} // namespace waymark
