#pragma once

#include "editor/document/preview.h"

#include <QWidget>

class QGridLayout;

namespace waymark {

class Compass;
class PlainLabel;

/// The followed unit's direction code, speed and distances, and the watched tower's aim, at the playhead.
class LivePanel : public QWidget {
    Q_OBJECT
public:
    LivePanel(const Document &document, const Preview &preview);

private:
    static PlainLabel *addTile(QGridLayout &grid, int row, int column, int span, const QString &caption,
                               const QString &name);
    void showUnit();
    void showTower();
    [[nodiscard]] QString absence() const;

    const Document &document_;
    const Preview &preview_;
    Compass *compass_;
    PlainLabel *title_;
    PlainLabel *direction_;
    PlainLabel *speed_;
    PlainLabel *action_;
    PlainLabel *walked_;
    PlainLabel *toNext_;
    PlainLabel *toEnd_;
    PlainLabel *timeLeft_;
    PlainLabel *position_;
    PlainLabel *towerTitle_;
    PlainLabel *turret_;
    PlainLabel *targetDistance_;
    PlainLabel *flightTime_;
};

} // namespace waymark
