#include "core/level/error.h"
#include "core/level/fields.h"
#include "core/level/json_tree.h"
#include "core/level/level_json.h"
#include "core/level/text.h"
#include "core/level/validation.h"

namespace waymark {
namespace {

using Node = JsonTree::Node;
using Kind = JsonTree::Kind;

[[noreturn]] void refuse(Node node, const std::string &cause) {
    throw Error("", node.place(), cause);
}

Node expect(Node node, Kind kind, std::string_view wanted) {
    if (node.kind() == kind)
        return node;
    const std::string found = node.kind() == Kind::Object ? "an object"
                              : node.kind() == Kind::List ? "a list"
                              : node.kind() == Kind::Text ? "the text " + inQuotes(node.text())
                                                          : node.json();
    refuse(node, "expected " + std::string(wanted) + ", found " + found);
}

double readNumber(Node node) {
    return expect(node, Kind::Number, "a number").number();
}

std::vector<double> readNumbers(Node node) {
    std::vector<double> numbers;
    for (const Node item : expect(node, Kind::List, "a list of numbers"))
        numbers.push_back(readNumber(item));
    return numbers;
}

Value readValue(Node node, const FieldInfo &field) {
    switch (field.kind) {
    case FieldKind::Number:
        return readNumber(node);
    case FieldKind::Whole:
    case FieldKind::Compass:
        // Checked now, as the member could not hold a wrong value for validation to find.
        if (const auto fault = faultIn(field, readNumber(node)))
            refuse(node, *fault);
        return node.number();
    case FieldKind::Flag:
        return expect(node, Kind::Flag, "true or false").flag();
    case FieldKind::Word: {
        const std::string_view typed = expect(node, Kind::Text, "a word in quotes").text();
        const auto word = std::ranges::find_if(field.words, [&](std::string_view w) { return sameWord(w, typed); });
        if (word == field.words.end())
            refuse(node, "unknown word " + inQuotes(typed) + suggestion(typed, field.words));
        return static_cast<double>(word - field.words.begin());
    }
    case FieldKind::Pair: {
        const std::vector<double> pair = readNumbers(node);
        if (pair.size() != 2)
            refuse(node, "expected two numbers, found " + std::to_string(pair.size()));
        return Vec2{pair[0], pair[1]};
    }
    case FieldKind::Numbers:
        return readNumbers(node);
    default:
        return std::string(expect(node, Kind::Text, "text in quotes").text());
    }
}

template <class T>
void read(Node node, T &object);

void read(Node node, std::string &text) {
    text = expect(node, Kind::Text, "text in quotes").text();
}

template <class T>
void read(Node node, SharedList<T> &list) {
    std::size_t count = 0;
    for (Node item = expect(node, Kind::List, "a list").begin(); item != node.end(); ++item)
        if (++count > limits::listItems)
            refuse(node, "more items than the limit of " + groupedText(limits::listItems));
    std::vector<T> &items = list.edit();
    items.reserve(count);
    for (const Node item : node)
        read(item, items.emplace_back());
}

template <class T>
[[noreturn]] void refuseKey(Node member, const T &object) {
    std::vector<std::string_view> keys;
    for (const Field<T> &field : fieldsOf<T>())
        keys.push_back(field.key);
    forEachChild(object, [&](std::string_view key, const auto &) { keys.push_back(key); });
    keys.emplace_back("properties");
    refuse(member, "unknown key " + inQuotes(member.key()) + suggestion(member.key(), keys));
}

template <class T>
void read(Node node, T &object) {
    for (const Node member : expect(node, Kind::Object, "an object")) {
        if (const Field<T> *field = findField<T>(member.key())) {
            field->set(object, readValue(member, *field));
        } else if (member.key() == "properties") {
            object.properties = member.json();
        } else {
            bool known = std::is_same_v<T, Level> && member.key() == "waymark";
            forEachChild(object, [&](std::string_view key, auto &child) {
                if (key == member.key()) {
                    read(member, child);
                    known = true;
                }
            });
            if (!known)
                refuseKey(member, object);
        }
    }
    for (const Field<T> &field : fieldsOf<T>())
        if (field.required && !node.find(field.key))
            refuse(node, "the key " + inQuotes(field.key) + " is missing");
}

void checkVersion(Node root) {
    const auto version = expect(root, Kind::Object, "a level in { }").find("waymark");
    if (!version)
        refuse(root, "the key \"waymark\" is missing, so this is not a Waymark level");
    if (readNumber(*version) != formatVersion)
        refuse(*version, "format version " + version->json() + " is not one that this Waymark reads (it reads " +
                             std::to_string(formatVersion) + ")" +
                             (version->number() > formatVersion ? "; a newer Waymark is needed" : ""));
}

} // namespace

Level parseLevel(std::string_view json) {
    const JsonTree tree(json);
    checkVersion(tree.root());
    Level level;
    read(tree.root(), level);
    try {
        validate(level);
    } catch (const Error &fault) {
        throw Error("", tree.nearest(fault.place()).line() + ", " + fault.place(), fault.cause());
    }
    return level;
}

} // namespace waymark
