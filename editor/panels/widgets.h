#pragma once

#include "core/level/level.h"

#include <QLabel>

// Small parts that the panels share.
namespace waymark {

/// Shows its text as it is, never as markup, and cuts it short sooner than widen its panel.
class PlainLabel : public QLabel {
public:
    /// `role` picks a style from widgets.qss.
    explicit PlainLabel(const QString &text = {}, const char *role = "", const QString &name = {});

    [[nodiscard]] QSize minimumSizeHint() const override;
    /// For figures that change with every frame: its text no longer has a say in the layout.
    PlainLabel *live();

protected:
    void paintEvent(QPaintEvent *event) override;
};

[[nodiscard]] QWidget *horizontalRule();

[[nodiscard]] QIcon iconOf(TowerLook look);
/// The built-in figure that stands for a type.
[[nodiscard]] QIcon iconOf(const UnitType &type);
[[nodiscard]] QIcon iconOf(const QColor &color);

} // namespace waymark
