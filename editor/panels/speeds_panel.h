#pragma once

#include "core/level/fields.h"
#include "editor/document/preview.h"

#include <QWidget>

class QGridLayout;

namespace waymark {

class PlainLabel;

/// Sliders for the followed unit's speed, acceleration and braking, and for the watched tower's bullets.
class SpeedsPanel : public QWidget {
    Q_OBJECT
public:
    SpeedsPanel(Document &document, const Preview &preview);

private:
    template <class T>
    void addSlider(SharedList<T> Level::*types, const std::optional<std::size_t> &type, std::string_view key,
                   double top);
    void refresh();

    Document &document_;
    const Preview &preview_;
    Gesture drag_;
    std::optional<std::size_t> unitType_;
    std::optional<std::size_t> towerType_;
    QGridLayout *grid_;
    PlainLabel *unitTitle_;
    PlainLabel *towerTitle_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace waymark
