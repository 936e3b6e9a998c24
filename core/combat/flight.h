#pragma once

#include "core/combat/tracker.h"

namespace waymark {

/// A bullet's way, planned ahead on the target's motion as it is now known, and planned again if that changes.
class Flight {
public:
    enum class Ending : std::uint8_t { Hit, Miss, StillPlanning };
    /// A straight piece. There is one for each time a homing bullet aims, and just one for any other bullet.
    struct Leg {
        Vec2 from;
        Vec2 heading;
    };

    /// `type` must outlive the flight.
    void launch(Vec2 muzzle, const TowerType &type, const Trajectory &target, double radius, double now);
    /// Keeps what has been flown by `now` and plans the rest.
    void replan(const Trajectory &target, double now);

    [[nodiscard]] Ending ending() const { return ending_; }
    [[nodiscard]] double endTime() const { return endTime_; }
    [[nodiscard]] std::span<const Leg> legs() const { return legs_; }
    [[nodiscard]] std::size_t legAt(double time) const;
    [[nodiscard]] Vec2 position(double time, std::size_t leg) const {
        return legs_[leg].from + legs_[leg].heading * (type_->bulletSpeed * (time - legStart(leg)));
    }

private:
    [[nodiscard]] double legStart(std::size_t leg) const { return fired_ + static_cast<double>(leg) * type_->reaim; }
    [[nodiscard]] Vec2 steered(Vec2 heading, Vec2 wanted) const {
        if (!sharpestTurn_ || dot(heading, wanted) >= sharpestTurn_->x)
            return wanted;
        return rotated(heading, {sharpestTurn_->x, cross(heading, wanted) < 0 ? -sharpestTurn_->y : sharpestTurn_->y});
    }
    void plan(Tracker &target, double from, double clearance);

    const TowerType *type_ = nullptr;
    double radius_ = 0;
    double fired_ = 0;
    std::optional<Vec2> sharpestTurn_;
    std::vector<Leg> legs_;
    Ending ending_ = Ending::Miss;
    double endTime_ = 0;
};

} // namespace waymark
