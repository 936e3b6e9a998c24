#include "editor/document/readouts.h"

#include "editor/formats/qt_values.h"

#include "core/level/validation.h"
#include <QLocale>

namespace waymark {

QString figureText(double value, int decimals, const QString &unit) {
    if (!std::isfinite(value))
        return noFigure;
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    return locale.toString(roundsToZero ? 0 : value, 'f', decimals) + (unit.isEmpty() ? "" : ' ' + unit);
}

QString clockText(double seconds, int decimals) {
    const double parts = std::pow(10, decimals);
    seconds = std::round(seconds * parts) / parts;
    const int width = decimals > 0 ? decimals + 3 : 2;
    return QString("%1:%2").arg(static_cast<int>(seconds / 60)).arg(std::fmod(seconds, 60), width, 'f', decimals, '0');
}

QString directionText(Direction direction) {
    constexpr std::array names{phrase("N"), phrase("NE"), phrase("E"), phrase("SE"),
                               phrase("S"), phrase("SW"), phrase("W"), phrase("NW")};
    return QString::number(codeOf(direction)) + " · " + translated(names[codeOf(direction)]);
}

QString spawnTitle(const Spawn &spawn) {
    return toQt(spawn.unit) + (spawn.count > 1 ? " ×" + QString::number(spawn.count) : "");
}

QString percentText(std::size_t part, std::size_t whole) {
    return whole == 0 ? noFigure : figureText(100.0 * static_cast<double>(part) / static_cast<double>(whole), 0) + '%';
}

std::optional<QString> refusalOf(const FieldInfo &field, const Value &value) {
    const auto fault = faultIn(field, value);
    return fault ? std::optional(translated(field.label) + ' ' + toQt(*fault)) : std::nullopt;
}

} // namespace waymark
