#include "core/level/level_json.h"

#include "core/level/fields.h"
#include "core/level/text.h"

namespace waymark {
namespace {

std::string listJson(std::span<const double> numbers) {
    std::string inside;
    for (const double number : numbers)
        inside += (inside.empty() ? "" : ", ") + exactText(number);
    return '[' + inside + ']';
}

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

} // namespace

std::string levelJson(const Level &level) {
    Writer writer;
    writer.write(level);
    return writer.take();
}

} // namespace waymark
