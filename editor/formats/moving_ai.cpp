#include "editor/formats/moving_ai.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/text.h"

#include <QStringList>
#include <QTextStream>

namespace waymark {
namespace {

/// The lines that are not blank, with their numbers.
class Lines {
public:
    explicit Lines(std::string_view text) : stream_(QByteArray(text.data(), static_cast<qsizetype>(text.size()))) {}

    /// Empty at the end.
    QString next() {
        QString line;
        while (line.isEmpty() && !stream_.atEnd()) {
            line = stream_.readLine().simplified();
            ++number_;
        }
        return line;
    }

    [[noreturn]] void refuse(const std::string &cause) const {
        throw Error("", "line " + std::to_string(std::max(1, number_)), cause);
    }

    [[nodiscard]] int whole(const QString &text, const std::string &what, int least, int most) const {
        bool read = false;
        const int number = text.toInt(&read);
        if (!read || number < least || number > most)
            refuse(what + " must be a whole number from " + std::to_string(least) + " to the limit of " +
                   std::to_string(most) + ", but is " + inQuotes(text.toStdString()));
        return number;
    }

private:
    QTextStream stream_;
    int number_ = 0;
};

std::string wallsIn(const QString &row, int width, const Lines &lines) {
    if (row.size() != width)
        lines.refuse(row.isEmpty()
                         ? "the map has fewer rows than its height"
                         : "the row has " + std::to_string(row.size()) + " cells, not " + std::to_string(width));
    std::string walls = row.toUpper().toStdString();
    for (char &cell : walls) {
        if (std::string_view(".GS@OTW").find(cell) == std::string_view::npos)
            lines.refuse("column " + std::to_string(&cell - walls.data() + 1) + " is none of . G S @ O T W");
        cell = cell == '.' || cell == 'G' || cell == 'S' ? '.' : '#';
    }
    return walls;
}

} // namespace

Level parseMovingAiMap(std::string_view text) {
    Lines lines(text);
    int width = 0;
    int height = 0;
    for (QString line = lines.next().toLower(); line != "map"; line = lines.next().toLower()) {
        const QString key = line.section(' ', 0, 0);
        if (key == "width" || key == "height")
            (key == "width" ? width : height) =
                lines.whole(line.section(' ', 1), key.toStdString(), 1, limits::cellsPerSide);
        else if (key != "type")
            lines.refuse("expected type, height, width or map, found " +
                         (line.isEmpty() ? "the end of the file" : inQuotes(line.toStdString())));
    }
    if (width == 0 || height == 0)
        lines.refuse("the height and the width must come before the map");

    Level level{.ground = Ground::Stone};
    level.size = Vec2{1.0 * width, 1.0 * height} * level.grid.cell;
    for (int row = 0; row < height; ++row)
        level.grid.blocked.edit().push_back(wallsIn(lines.next(), width, lines));
    if (!lines.next().isEmpty())
        lines.refuse("the map has more rows than its height");
    return level;
}

std::vector<WayQuery> parseScenario(std::string_view text, const CellMap &map) {
    Lines lines(text);
    if (!lines.next().startsWith("version 1", Qt::CaseInsensitive))
        lines.refuse("expected \"version 1\"");
    std::vector<WayQuery> queries;
    for (QString line = lines.next(); !line.isEmpty(); line = lines.next()) {
        // Counted from the end, as the map's name may hold spaces.
        const QStringList words = line.split(' ');
        if (words.size() < 9)
            lines.refuse("expected 9 columns: bucket, map, width, height, start x and y, goal x and y, length");
        const auto word = words.end() - 7;
        if (word[0].toInt() != map.columns() || word[1].toInt() != map.rows())
            lines.refuse("the query is for a map of " + (word[0] + " x " + word[1]).toStdString() +
                         ", but this one is " + std::to_string(map.columns()) + " x " + std::to_string(map.rows()));
        const auto cell = [&](int first) {
            return Cell{lines.whole(word[first], "x", 0, map.columns() - 1),
                        lines.whole(word[first + 1], "y", 0, map.rows() - 1)};
        };
        queries.push_back({cell(2), cell(4)});
    }
    return queries;
}

} // namespace waymark
