#pragma once

#include "core/geometry/bounds.h"

#include <QRectF>
#include <QString>

#include "core/level/phrase.h"
#include <QObject>
#include <string_view>

namespace waymark {

[[nodiscard]] inline QPointF toQt(Vec2 v) {
    return {v.x, v.y};
}
[[nodiscard]] inline QRectF toQt(const Bounds &box) {
    return box.empty() ? QRectF() : QRectF(toQt(box.min), toQt(box.max));
}
[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
/// A phrase() in the editor's language. Other text is left as it is.
[[nodiscard]] inline QString translated(std::string_view english) {
    return QObject::tr(std::string(english).c_str());
}
[[nodiscard]] inline Vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}
[[nodiscard]] inline Bounds toBounds(const QRectF &rect) {
    return Bounds::around(toVec(rect.topLeft()), toVec(rect.bottomRight()));
}

} // namespace waymark
