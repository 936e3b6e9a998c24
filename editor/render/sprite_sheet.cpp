#include "editor/render/sprite_sheet.h"

#include "core/level/error.h"
#include "core/level/text.h"
#include "editor/formats/files.h"
#include "editor/render/painting.h"
#include "editor/render/picture.h"

#include <QRegularExpression>

namespace waymark {
namespace {

QStringList wordsOf(const std::string &text) {
    static const QRegularExpression gap("[\\s,;]+");
    return toQt(text).split(gap, Qt::SkipEmptyParts);
}

/// Reads "0 1 2 1" or "1-8".
std::vector<int> columnsOf(const std::string &text, const std::string &key, int count) {
    static const QRegularExpression run("^(\\d{1,5})(?:-(\\d{1,5}))?$");
    std::vector<int> columns;
    for (const QString &word : wordsOf(text)) {
        const QRegularExpressionMatch match = run.match(word);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || std::max(first, last) >= count)
            throw Error("", "sheet." + key,
                        inQuotes(word.toStdString()) + " is not a column from 0 to " + std::to_string(count - 1));
        for (int column = first; column != last; column += last > first ? 1 : -1)
            columns.push_back(column);
        columns.push_back(last);
        Tally(SpriteSheet::mostFrames, "frames").add(columns.size(), "sheet." + key);
    }
    return columns;
}

/// The cycle drawn for a direction, or else its mirror image, or else the nearest one, sideways before up or down.
SpriteSheet::Cycle cycleFor(const std::array<SpriteSheet::Cycle, directionCount + 1> &drawn, Direction direction,
                            bool facesLeft) {
    const int code = codeOf(direction);
    const int sideways = code % 4 == 1 ? 1 : -1;
    const SpriteSheet::Cycle &undirected = drawn.back();
    for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
        if (turn * turn > code % 2 && !undirected.cels.empty())
            break;
        const auto near = static_cast<Direction>((code + turn * sideways + directionCount) % directionCount);
        if (const auto &cycle = drawn[codeOf(near)]; !cycle.cels.empty())
            return cycle;
        if (const auto &cycle = drawn[codeOf(mirrored(near))]; !cycle.cels.empty())
            return {cycle.cels, true};
    }
    return {undirected.cels, headingOf(direction).x * (facesLeft ? -1 : 1) < 0};
}

} // namespace

bool isAseprite(const QString &path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

std::optional<Direction> directionNamed(const QString &word) {
    static const QRegularExpression joints("[-_ ]");
    static const std::array<QRegularExpression, 4> sides{
        QRegularExpression("north|up|back"), QRegularExpression("south|down|front"),
        QRegularExpression("east|right|side"), QRegularExpression("west|left")};
    QString letters = word.toLower().remove(joints);
    for (std::size_t side = 0; side < sides.size(); ++side)
        letters.replace(sides[side], QChar("NSEW"[side]));
    for (int code = 0; code < directionCount; ++code) {
        const QString name = toQt(directionNames[code]);
        if (std::ranges::is_permutation(letters.toUpper(), name) || letters == QString::number(code))
            return static_cast<Direction>(code);
    }
    return std::nullopt;
}

SpriteSheet::SpriteSheet(const QString &path, const Sheet &layout, QStringList &filesRead) : stride_(layout.stride) {
    filesRead << path;
    inFile(path, [&] {
        if (isAseprite(path))
            return readAseprite(path, layout, filesRead);
        picture_ = loadPicture(path);
        readGrid(layout);
    });
    fillGaps(layout.facesLeft);
    for (const Cel &cel : cels_)
        reach_ = std::max({reach_, -cel.offset.x(), -cel.offset.y(), cel.offset.x() + cel.source.width(),
                           cel.offset.y() + cel.source.height()});
}

void SpriteSheet::readGrid(const Sheet &layout) {
    const QSize cell(layout.frame.x >= 1 ? qRound(layout.frame.x) : picture_.width(),
                     layout.frame.y >= 1 ? qRound(layout.frame.y) : picture_.height());
    const QPoint origin = toQt(layout.origin).toPoint();
    const int columns = picture_.width() / cell.width() - origin.x();
    const QStringList rows = wordsOf(layout.rows);
    if (columns < 1 || picture_.height() / cell.height() - origin.y() < std::max<qsizetype>(1, rows.size()))
        throw Error("", "sheet",
                    "its frames reach past the picture, which is " + std::to_string(picture_.width()) + " x " +
                        std::to_string(picture_.height()));

    const std::vector<int> walk =
        columnsOf(layout.walk.empty() ? "0-" + std::to_string(columns - 1) : layout.walk, "walk", columns);
    const std::array played{columnsOf(layout.stand, "stand", columns), walk, columnsOf(layout.run, "run", columns)};
    Tally(100 * mostFrames, "frames")
        .add(rows.size() * (columns + played[0].size() + walk.size() + played[2].size()), "sheet");
    for (int row = 0; row < std::max<qsizetype>(1, rows.size()); ++row) {
        if (!rows.empty() && rows[row] == "-")
            continue;
        const auto direction = rows.empty() ? std::nullopt : directionNamed(rows[row]);
        if (!rows.empty() && !direction)
            throw Error("", "sheet.rows",
                        inQuotes(rows[row].toStdString()) + " is not a direction such as S, NE or left");
        const auto first = static_cast<int>(cels_.size());
        for (int column = 0; column < columns; ++column)
            cels_.push_back({{QPoint((origin.x() + column) * cell.width(), (origin.y() + row) * cell.height()), cell},
                             QPointF(cell.width(), cell.height()) / -2});
        for (std::size_t action = 0; action < played.size(); ++action)
            for (const int column : played[action])
                cycles_[action][direction ? codeOf(*direction) : directionCount].cels.push_back(first + column);
    }
    if (cels_.empty() || walk.empty())
        throw Error("", "sheet", "it names no frame to play");
}

void SpriteSheet::fillGaps(bool facesLeft) {
    const Cycles drawn = cycles_;
    for (int code = 0; code < directionCount; ++code) {
        for (std::size_t action = 0; action < drawn.size(); ++action)
            cycles_[action][code] = cycleFor(drawn[action], static_cast<Direction>(code), facesLeft);
        auto &[stands, walks, runs] = cycles_;
        if (walks[code].cels.empty())
            walks[code] = runs[code].cels.empty() ? stands[code] : runs[code];
        if (runs[code].cels.empty())
            runs[code] = walks[code];
        if (stands[code].cels.empty())
            stands[code] = {{walks[code].cels.front()}, walks[code].flipped};
    }
}

SpriteSheet::Pose SpriteSheet::poseOf(Direction direction, Action action, double walked, double time) const {
    const Cycle &cycle = cycles_[static_cast<std::size_t>(action)][codeOf(direction)];
    double seconds = 0;
    for (const int cel : cycle.cels)
        seconds += cels_[cel].seconds;
    double left = std::fmod(action == Action::Stand ? time : walked / stride_ * seconds, seconds);
    for (const int cel : cycle.cels)
        if ((left -= cels_[cel].seconds) < 0)
            return {cel, cycle.flipped};
    return {cycle.cels.back(), cycle.flipped};
}

void SpriteSheet::draw(QPainter &painter, Pose pose) const {
    const SavedPainter saved(painter);
    // Pixel art stays crisp when it is enlarged.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.deviceTransform().m11() < 1);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.scale(pose.flipped ? -1 : 1, 1);
    painter.drawImage(cels_[pose.cel].offset, picture_.copy(cels_[pose.cel].source));
}

} // namespace waymark
