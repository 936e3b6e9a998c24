#pragma once

#include "editor/document/preview.h"

namespace waymark {

/// Click to move. Each order redirects one unit's journey from that moment, and the same simulation then plays it, so
/// towers fire at it as at any other. Orders live only in the preview, and never change the level.
class Orders : public QObject {
    Q_OBJECT
public:
    Orders(Document &document, Preview &preview);

    /// While it is on, time runs on past the end. Turning it off forgets all orders.
    void setActive(bool active);
    /// The way that an order given now would take. None if there is no room for a character.
    [[nodiscard]] std::optional<Way> wayTo(Vec2 goal);
    void send(Vec2 goal);

    /// Where the orders have led and will lead, from the first.
    [[nodiscard]] std::vector<Vec2> trail() const;
    /// What is left of the last order's way.
    [[nodiscard]] std::vector<Vec2> wayAhead() const;
    [[nodiscard]] bool any() const { return guided_.has_value(); }
    void keepAsRoute();

    std::optional<double> speed; ///< Without it, a run.
    bool smooth = true;

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] Navigator *navigator(double radius);
    void provideCharacter();
    void direct();

    Document &document_;
    Preview &preview_;
    bool active_ = false;
    std::optional<Guidance> guided_;
    std::optional<Level> standIn_; ///< A character for when the level has none there.
    std::optional<Navigator> navigator_;
    double navigatorRadius_ = 0;
};

} // namespace waymark
