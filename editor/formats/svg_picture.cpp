#include "editor/formats/svg_picture.h"

#include "core/level/limits.h"
#include "core/level/tally.h"
#include "editor/formats/xml_tree.h"

#include <map>

namespace waymark {
namespace {

class Inspection {
public:
    void index(const Element &element) {
        byLink_.emplace('#' + (element.has("id") ? element["id"] : element["xml:id"]), &element);
        for (const Element &child : element.children)
            index(child);
    }

    /// Goes wherever the renderer would, through each <use> too.
    void walk(const Element &element, std::size_t depth = 0) {
        drawn_.add(1 + element.bytes() / 256, element.where);
        if (depth > limits::nesting)
            element.refuse("nested deeper than the limit of " + groupedText(limits::nesting));
        for (const char *key : {"href", "xlink:href"}) {
            const std::string &link = element[key];
            if (element.name.ends_with("image") && !link.empty() && !link.starts_with("data:image/png") &&
                !link.starts_with("data:image/jp"))
                element.refuse("it links to " + inQuotes(link) + "; embed that picture as PNG or JPEG");
            for (auto [used, last] = byLink_.equal_range(link); used != last; ++used)
                walk(*used->second, depth + 1);
        }
        for (const Element &child : element.children)
            walk(child, depth + 1);
    }

private:
    std::multimap<std::string, const Element *> byLink_;
    Tally drawn_{limits::markup, "elements to draw"};
};

} // namespace

void checkSvgPicture(std::string_view text) {
    const Element root = parseXml(text);
    Inspection inspection;
    inspection.index(root);
    inspection.walk(root);
}

} // namespace waymark
