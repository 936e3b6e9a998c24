#include "editor/formats/xml_tree.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/tally.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace waymark {

bool Element::has(std::string_view key) const {
    return std::ranges::any_of(attributes, [&](const auto &attribute) { return attribute.first == key; });
}

const std::string &Element::operator[](std::string_view key) const {
    static const std::string none;
    const auto found = std::ranges::find_if(attributes, [&](const auto &attribute) { return attribute.first == key; });
    return found == attributes.end() ? none : found->second;
}

double Element::number(std::string_view key, double otherwise) const {
    const auto value = has(key) ? parseNumber((*this)[key]) : otherwise;
    if (!value || std::abs(*value) > 1e10)
        refuse(std::string(key) + " must be a number up to 10,000,000,000, but is " + inQuotes((*this)[key]));
    return *value;
}

const Element *Element::child(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::size_t Element::bytes() const {
    std::size_t sum = sizeof(Element) + name.size() + text.size();
    for (const auto &attribute : attributes)
        sum += sizeof(attribute) + attribute.first.size() + attribute.second.size();
    for (const Element &inner : children)
        sum += inner.bytes();
    return sum;
}

void Element::refuse(const std::string &cause) const {
    throw Error("", where, cause);
}

Element parseXml(std::string_view text) {
    QXmlStreamReader reader(QByteArrayView(text).toByteArray());
    reader.setNamespaceProcessing(false);
    const auto line = [&] { return "line " + std::to_string(reader.lineNumber()); };
    std::vector<Element> open(1);
    std::size_t expanded = 0;
    Tally markup(limits::markup, "elements and attributes");
    const auto counted = [&](QStringView part) {
        expanded += part.size() + 1;
        if (expanded > 2 * text.size() + (1U << 20U))
            throw Error("", line(), "its entities expand past the limit");
        return part.toUtf8().toStdString();
    };
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            if (open.size() > limits::nesting)
                throw Error("", line(), "nested deeper than the limit of " + groupedText(limits::nesting));
            Element &element = open.emplace_back(Element{.name = counted(reader.qualifiedName()), .where = line()});
            const QXmlStreamAttributes attributes = reader.attributes();
            markup.add(1 + attributes.size(), element.where);
            element.attributes.reserve(attributes.size());
            for (const QXmlStreamAttribute &attribute : attributes)
                element.attributes.emplace_back(counted(attribute.qualifiedName()), counted(attribute.value()));
        } else if (reader.isEndElement()) {
            open.end()[-2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (reader.isCharacters() && !reader.isWhitespace()) {
            open.back().text += counted(reader.text());
        }
    }
    if (reader.hasError() || open.front().children.empty())
        throw Error("", line(),
                    text.empty() ? "the file is empty" : "not valid XML: " + reader.errorString().toStdString());
    return std::move(open.front().children.front());
}

bool takeNumber(std::string_view &text, double &number) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,"), text.size()));
    const char *start = text.data() + (text.starts_with('+') ? 1 : 0);
    const auto [end, fault] = std::from_chars(start, text.data() + text.size(), number);
    if (fault != std::errc{} || !std::isfinite(number))
        return false;
    text.remove_prefix(end - text.data());
    return true;
}

std::vector<double> numbersIn(std::string_view text, const Element &element) {
    std::vector<double> numbers;
    Tally count(limits::values, "numbers");
    for (double number = 0; takeNumber(text, number); numbers.push_back(number))
        count.add(1, element.where);
    if (!text.empty())
        element.refuse("expected a number at " + inQuotes(text));
    return numbers;
}

} // namespace waymark
