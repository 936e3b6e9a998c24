#include "core/level/error.h"
#include "core/level/json_tree.h"
#include "core/level/text.h"
#include "editor/formats/files.h"
#include "editor/formats/json_reading.h"
#include "editor/formats/qt_values.h"
#include "editor/render/picture.h"
#include "editor/render/sprite_sheet.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <numeric>

namespace waymark {
namespace {

using Node = JsonTree::Node;

int whole(Node object, std::string_view key) {
    const Node value = required(object, key);
    if (value.kind() != JsonTree::Kind::Number || std::abs(value.number()) > 1e6)
        throw Error("", value.place(), "expected a number up to a million");
    return static_cast<int>(value.number());
}

SpriteSheet::Cel celOf(Node frame, const QRect &picture) {
    const Node box = required(frame, "frame");
    const QRect source(whole(box, "x"), whole(box, "y"), whole(box, "w"), whole(box, "h"));
    if (source.isEmpty() || !picture.contains(source))
        throw Error("", box.place(), "the frame lies outside the picture");
    const auto untrimmed = frame.find("sourceSize").value_or(box);
    SpriteSheet::Cel cel{source, QPointF(whole(untrimmed, "w"), whole(untrimmed, "h")) / -2};
    if (const auto placed = frame.find("spriteSourceSize"))
        cel.offset += QPointF(whole(*placed, "x"), whole(*placed, "y"));
    if (frame.find("duration"))
        cel.seconds = std::max(1, whole(frame, "duration")) / 1000.0;
    return cel;
}

struct Tag {
    QString name;
    QString stem; ///< The name less its direction: "walk" for "walk_left".
    std::optional<Direction> direction;
    std::vector<int> cels;
};

Tag tagOf(Node node, int celCount) {
    const int from = whole(node, "from");
    const int to = whole(node, "to");
    if (from < 0 || to < from || to >= celCount)
        throw Error("", node.place(), "the tag names frames that the file does not have");
    Tag tag{.name = toQt(required(node, "name").text()), .cels = std::vector<int>(to - from + 1)};
    std::iota(tag.cels.begin(), tag.cels.end(), from);
    const std::string_view order = node.find("direction").value_or(node).text();
    if (order.ends_with("reverse"))
        std::ranges::reverse(tag.cels);
    for (int back = to - from - 1; order.starts_with("pingpong") && back > 0; --back)
        tag.cels.push_back(tag.cels[back]);

    static const QRegularExpression joint(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList stem;
    QString side;
    for (const QString &word : tag.name.split(joint, Qt::SkipEmptyParts)) {
        if (!word.front().isDigit() && directionNamed(side + word))
            side += word;
        else
            stem << word;
    }
    tag.stem = stem.join(' ');
    tag.direction = directionNamed(side);
    return tag;
}

} // namespace

void SpriteSheet::readAseprite(const QString &path, const Sheet &layout, QStringList &filesRead) {
    const QByteArray bytes = readLinkedFile(path);
    const JsonTree tree(viewOf(bytes));
    const Node meta = required(tree.root(), "meta");
    // Aseprite may write the picture's path as it was on the artist's machine.
    const std::string_view link = required(meta, "image").text();
    const QString asWritten = linkedPath(path, link);
    filesRead << (QFileInfo::exists(asWritten) ? asWritten
                                               : linkedPath(path, link.substr(link.find_last_of("/\\") + 1)));
    picture_ = loadPicture(filesRead.back());

    for (const Node frame : required(tree.root(), "frames"))
        cels_.push_back(celOf(frame, picture_.rect()));
    if (cels_.empty())
        throw Error("", "frames", "there are none");

    std::vector<Tag> tags;
    Tally tagged(100 * mostFrames, "frames");
    if (const auto listed = meta.find("frameTags"))
        for (const Node tag : *listed)
            tagged.add(tags.emplace_back(tagOf(tag, static_cast<int>(cels_.size()))).cels.size(), "meta.frameTags");
    for (const Tag &tag : tags)
        tags_ << (tag.stem.isEmpty() ? tag.name : tag.stem);
    tags_.removeDuplicates();

    const auto take = [&](std::size_t action, const QString &wanted) {
        bool found = false;
        for (const Tag &tag : tags) {
            if (wanted.compare(tag.stem, Qt::CaseInsensitive) != 0 && wanted != tag.name)
                continue;
            found = true;
            if (Cycle &cycle = cycles_[action][tag.direction ? codeOf(*tag.direction) : directionCount];
                cycle.cels.empty())
                cycle.cels = tag.cels;
        }
        return found;
    };
    const std::array chosen{layout.stand, layout.walk, layout.run};
    const std::array<QStringList, 3> usual{
        {{"idle", "stand", "standing"}, {"walk", "walking", "move", ""}, {"run", "running", "sprint"}}};
    bool any = false;
    for (std::size_t action = 0; action < chosen.size(); ++action) {
        if (!chosen[action].empty() && !take(action, toQt(chosen[action])))
            throw Error("", "meta.frameTags",
                        "there is no tag " + inQuotes(chosen[action]) + "; it has " + tags_.join(", ").toStdString());
        any |= !chosen[action].empty() ||
               std::ranges::any_of(usual[action], [&](const QString &name) { return take(action, name); });
    }
    if (!any) {
        constexpr auto walk = static_cast<std::size_t>(Action::Walk);
        if (!tags.empty() && take(walk, tags_.front()))
            return;
        cycles_[walk].back().cels.resize(cels_.size());
        std::iota(cycles_[walk].back().cels.begin(), cycles_[walk].back().cels.end(), 0);
    }
}

} // namespace waymark
