#pragma once

#include "editor/document/preview.h"

namespace waymark {

/// The level played as a player would, from an empty board. A purchase is just a tower or an upgrade timed for now, so
/// the same simulation plays it, and the whole game is one gesture to keep or to cancel.
class Playtest : public QObject {
    Q_OBJECT
public:
    enum class Stage : std::uint8_t { Off, Playing, Won, Lost, Stopped };

    /// What a click at some place would buy.
    struct Offer {
        std::string type;
        double cost = 0;
        std::optional<std::size_t> upgraded;
        QString refusal; ///< Empty if it can be bought.
    };

    Playtest(Document &document, Preview &preview);

    [[nodiscard]] Stage stage() const { return stage_; }
    /// The types that can be built: those that are no other's upgrade.
    [[nodiscard]] std::vector<TowerType> shop() const;
    /// `tower` is the one that stands at that place, if any.
    [[nodiscard]] Offer offerAt(const std::string &type, Vec2 place, std::optional<std::size_t> tower) const;

    /// It waits, paused, so that the first towers can be placed.
    void begin();
    void buy(const Offer &offer, Vec2 place);
    void stop();
    /// The towers bought replace the level's own, in one undo step.
    void keep();
    void discard();

Q_SIGNALS:
    void stageChanged();

private:
    void setStage(Stage stage);
    void judge();
    [[nodiscard]] bool onRoute(Vec2 place) const;

    Document &document_;
    Preview &preview_;
    Gesture gesture_;
    Stage stage_ = Stage::Off;
    Level game_;
};

} // namespace waymark
