#pragma once

#include "core/combat/crowd.h"
#include "core/combat/flight.h"

#include <deque>
#include <queue>

namespace waymark {

/// The towers' side of a run: purchases, shots and hits, taken one at a time in order.
/// Spawns and leaks need no turn of their own, as a unit's clock already says when it is there.
class Battle {
public:
    /// Writes into a mustered `run`, which must outlive it.
    Battle(Run &run, bool keepHistory);

    [[nodiscard]] double now() const { return now_; }
    [[nodiscard]] std::size_t eventCount() const { return eventCount_; }
    /// Takes the next event if it is no later than `limit`. If there is none, the time becomes `limit`.
    bool step(double limit);
    /// Starts a count of the bullets now in flight, which falls as each of them ends.
    void markBullets();
    [[nodiscard]] std::size_t markedBullets() const { return marked_; }
    /// Whether a tower stands in range of the place where a cohort comes to rest for good.
    [[nodiscard]] bool coversRestingPlace(std::uint32_t cohort) const { return restingCover_[cohort] > 0; }
    /// Records the bullets that are still in flight, and files the wounds by unit.
    void finish();

private:
    static constexpr auto none = std::numeric_limits<std::uint32_t>::max();

    /// In the order in which they go at one instant.
    enum class Turn : std::uint8_t { Bullet, Purchase, Tower };
    struct Appointment {
        std::uint64_t order = 0; ///< The tick, the turn and the tower, packed for one quick comparison.
        std::uint32_t index = 0;
        std::uint32_t version = 0;

        bool operator>(const Appointment &other) const { return order > other.order; }
    };
    struct Gun {
        const Purchase *purchase = nullptr;
        std::vector<std::size_t> bookmarks; ///< For each of its watches.
        double wakes = 0;
        bool reloading = false;
        // Shot times are counted from the start of a burst, not summed, so that they do not drift.
        double burstStart = 0;
        double burstShots = 0;
        std::uint32_t version = 0;
    };
    struct Bullet {
        Flight flight;
        Shot shot;
        std::uint32_t number = 0;
        std::uint32_t version = 0;
        std::size_t legsCounted = 0;
        // The bullets that fly at one unit are a list.
        std::uint32_t previousChaser = none;
        std::uint32_t nextChaser = none;
        bool flying = false;
    };
    void book(double time, Turn turn, std::uint32_t tower, std::uint32_t index, std::uint32_t version);
    void bookPurchase();
    void bookTower(std::uint32_t tower, double time);
    void bookBullet(std::uint32_t slot);

    void purchase();
    void wake(std::uint32_t tower);
    void fire(std::uint32_t tower, UnitId target);
    void land(std::uint32_t slot);
    void strike(const Shot &shot);
    void wound(UnitId id, const Shot &shot);
    void replanChasers(UnitId id, double changedFrom);
    void record(Bullet &bullet, Outcome outcome);
    void countAims(Bullet &bullet);
    void note(EventType type, std::size_t index);
    template <class Number>
    void credit(std::uint32_t tower, Number Score::*figure, Number amount = 1);

    Run &run_;
    bool keepHistory_;
    double now_ = 0;
    std::size_t eventCount_ = 0;
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> agenda_;
    std::vector<Crowd> crowds_;
    std::vector<int> restingCover_;
    std::vector<Gun> guns_;
    std::size_t nextPurchase_ = 0;
    bool waitingForGold_ = false;
    std::vector<Bullet> bullets_;
    std::vector<std::uint32_t> freeBullets_;
    std::vector<std::uint32_t> firstChaser_; ///< For each unit.
    std::deque<std::pair<UnitId, Wound>> wounds_;
    std::vector<UnitId> struck_;
    std::size_t markedBefore_ = 0;
    std::size_t marked_ = 0;
};

} // namespace waymark
