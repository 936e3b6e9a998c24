#include "core/level/error.h"
#include "core/level/text.h"
#include "editor/formats/registry.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <utility>

namespace waymark {
namespace {

struct Row {
    int line = 0;
    QStringList cells;
};

QString unquoted(QStringView cell) {
    if (cell.size() < 2 || !cell.startsWith('"') || !cell.endsWith('"'))
        return cell.toString();
    return cell.sliced(1, cell.size() - 2).trimmed().toString().replace("\"\"", "\"");
}

/// The rows that are not blank.
std::vector<Row> rowsOf(const QString &text, QChar separator) {
    std::vector<Row> rows;
    Row row{1};
    Tally cells(limits::markup, "cells");
    int line = 1;
    bool quoted = false;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const bool last = i == text.size();
        const bool ends =
            last || text[i] == '\n' || (text[i] == '\r' && !QStringView(text).sliced(i).startsWith(u"\r\n"));
        line += ends ? 1 : 0;
        quoted = !last && quoted != (text[i] == '"');
        if (quoted || (!ends && text[i] != separator))
            continue;
        cells.add(1, [&] { return "line " + std::to_string(row.line); });
        row.cells << unquoted(QStringView(text).sliced(start, i - start).trimmed());
        start = i + 1;
        if (!ends)
            continue;
        if (row.cells.count("") < row.cells.size() && !row.cells.front().startsWith("# "))
            rows.push_back(std::move(row));
        row = {line};
    }
    return rows;
}

bool looksNumeric(const QString &cell) {
    static const QRegularExpression number(R"(^[-+\x{2212}]?[\d.,\s\x{a0}\x{202f}']*\d[.,]?(e[-+]?\d+)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return number.match(cell).hasMatch();
}

qsizetype columnNamed(const Row &header, const QStringList &names) {
    static const QRegularExpression unit(R"(\s*[(\[_ ]\s*(px|pixels?)[)\]]?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestName = 40;
    const auto found = std::ranges::find_if(header.cells, [&](QString cell) {
        return !cell.isEmpty() && cell.front().isLetter() && cell.size() < longestName &&
               names.contains(cell.remove(unit), Qt::CaseInsensitive);
    });
    return found == header.cells.end() ? -1 : found - header.cells.begin();
}

/// Reads numbers by the decimal mark that the file as a whole uses.
class NumberReader {
public:
    NumberReader(std::span<const Row> rows, std::array<qsizetype, 2> columns, QChar separator) {
        for (const Row &row : rows) {
            for (const qsizetype column : columns) {
                const QString cell = row.cells.value(column);
                const qsizetype last = std::max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
                if (last >= 0 && !mayBeGrouped(cell))
                    (cell[last] == '.' ? points_ : commas_) = true;
            }
        }
        commaIsDecimal_ = !points_ && (commas_ || separator == ';');
    }

    [[nodiscard]] double read(const Row &row, qsizetype column, const std::string &name) const {
        const QString cell = row.cells.value(column);
        const auto refuse = [&](const std::string &cause) {
            return Error("", "line " + std::to_string(row.line) + ", " + name, inQuotes(cell.toStdString()) + cause);
        };
        QString digits = QString(cell).replace(QChar(0x2212), '-');
        digits.removeIf([](QChar letter) { return letter.isSpace() || letter == '\''; });
        if (mayBeGrouped(digits)) {
            const bool comma = digits.contains(',');
            if (points_ == commas_ && (points_ || (comma && !commaIsDecimal_)))
                throw refuse(" could have thousands or decimals; write it without a thousands separator");
            if (comma ? !commaIsDecimal_ : commas_)
                digits.remove(comma ? ',' : '.');
        } else if (digits.contains(',') && digits.contains('.')) {
            digits.remove(digits.lastIndexOf(',') > digits.lastIndexOf('.') ? '.' : ',');
        }
        if (const auto number = parseNumber(digits.replace(',', '.').toStdString()))
            return *number;
        throw refuse(" is not a number");
    }

private:
    static bool mayBeGrouped(const QString &cell) {
        static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$)");
        const qsizetype mark = cell.size() - 4;
        return mark > 0 && (cell[mark] == '.' || cell[mark] == ',') && grouped.match(cell).hasMatch();
    }

    bool points_ = false;
    bool commas_ = false;
    bool commaIsDecimal_ = false;
};

bool isHeader(const Row &row) {
    return columnNamed(row, {"x"}) >= 0 && columnNamed(row, {"y"}) >= 0;
}
bool isData(const Row &row) {
    return std::ranges::count_if(row.cells, looksNumeric) >= 2;
}

/// Only the last row can be a spreadsheet's totals; several rows with such a label are a route of that name.
std::span<const Row> withoutTotals(std::span<const Row> rows, Import &in) {
    static const QRegularExpression label("^((grand )?totals?|sum|summe|gesamt|合计|总计):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto labelled = [](const Row &row) { return row.cells.indexOf(label) >= 0; };
    if (rows.size() < 2 || !labelled(rows.back()) || labelled(rows[rows.size() - 2]))
        return rows;
    in.note("the totals in line " + std::to_string(rows.back().line) + " were left out");
    return rows.first(rows.size() - 1);
}

} // namespace

void readCsv(Import &in) {
    const QString text =
        QTextStream(QByteArrayView(in.text).toByteArray()).readAll().normalized(QString::NormalizationForm_KC);
    std::vector<Row> rows;
    QChar separator;
    for (const char candidate : {'\t', ';', ',', '|', ' '})
        if (std::ranges::none_of(rows, isData))
            rows = rowsOf(text, separator = candidate);
    // A row with one good number is a broken point, not a title.
    const auto first = std::ranges::find_if(rows, [](const Row &row) {
        return row.cells.size() - row.cells.count("") >= 2 && std::ranges::any_of(row.cells, looksNumeric);
    });
    if (std::ranges::none_of(rows, isData))
        throw Error("", "", text.trimmed().isEmpty() ? "the file is empty" : "no row has two numbers for x and y");

    const auto header = std::ranges::find_if(rows, isHeader);
    const bool headed = header != rows.end();
    if (!headed && (first->cells.size() - first->cells.count("") != 2 || !looksNumeric(first->cells.value(0))))
        throw Error("", "line " + std::to_string(first->line),
                    "it is not clear which columns are x and y; add a row that names them");
    const std::array columns =
        headed ? std::array{columnNamed(*header, {"x"}), columnNamed(*header, {"y"})} : std::array<qsizetype, 2>{0, 1};
    const qsizetype nameColumn = headed ? columnNamed(*header, {"route", "path"}) : -1;
    if (headed && header->cells.size() - header->cells.count("") > (nameColumn < 0 ? 2 : 3))
        in.note("columns other than x, y and route were left out");

    const std::span data = withoutTotals({headed ? header + 1 : first, rows.end()}, in);
    const NumberReader numbers(data, columns, separator);
    std::vector<std::pair<QString, std::vector<Vec2>>> routes;
    std::map<QString, std::size_t> routeIndex;
    QString name = QFileInfo(in.path).baseName();
    for (const Row &row : data) {
        if (!row.cells.value(nameColumn).isEmpty())
            name = row.cells[nameColumn];
        if (name.contains(QChar::ReplacementCharacter))
            throw Error("", "line " + std::to_string(row.line),
                        "the route's name is not in UTF-8; save the file as CSV UTF-8");
        if (routeIndex.try_emplace(name, routes.size()).second)
            routes.emplace_back(name, std::vector<Vec2>());
        routes[routeIndex[name]].second.push_back(
            {numbers.read(row, columns[0], "x"), numbers.read(row, columns[1], "y")});
    }
    for (const auto &[title, points] : routes)
        in.addRoute(title.toStdString(), points, false);
}

std::string writeCsv(Export &out) {
    constexpr double framesPerSecond = 60;
    const BakedSpawn baked(out.level, out.onlySpawn());
    out.noteMotionOnly(false);
    std::string csv = "t,x,y,direction,speed,distance,action\n";
    for (int frame = 0; frame <= std::ceil((baked.duration - instant) * framesPerSecond); ++frame) {
        const MotionState state = baked.journey.at(frame / framesPerSecond);
        for (const double number : {frame / framesPerSecond, state.position.x, state.position.y,
                                    1.0 * codeOf(state.direction), state.speed, state.walked})
            csv += num(number) + ',';
        csv.append(nameOf(state.action)) += '\n';
    }
    return csv;
}

} // namespace waymark
