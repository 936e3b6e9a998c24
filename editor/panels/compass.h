#pragma once

#include "core/geometry/direction.h"

#include <QWidget>

#include <optional>

namespace waymark {

/// The eight direction codes round a ring, with the present one lit.
class Compass : public QWidget {
public:
    Compass();

    void setDirection(std::optional<Direction> direction);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Direction> direction_;
};

} // namespace waymark
