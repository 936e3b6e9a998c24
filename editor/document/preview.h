#pragma once

#include "core/combat/frame.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "editor/document/playback.h"

namespace waymark {

/// The level in motion: a new run after each edit, the frame under the playhead, and the unit that the panels follow.
class Preview : public QObject {
    Q_OBJECT
public:
    /// What the preview plays beyond the level itself.
    struct Staging {
        std::optional<Level> extras; ///< Routes and spawns to add.
        std::optional<Guidance> guided;
        std::optional<double> until;
    };

    explicit Preview(Document &document);

    void setStaging(Staging staging);

    [[nodiscard]] Playback &playback() { return playback_; }
    [[nodiscard]] const Playback &playback() const { return playback_; }

    /// The run on show. Index it with its own level, which lags the document's while it is not current.
    [[nodiscard]] const Run &run() const { return *shown_; }
    [[nodiscard]] const Frame &frame() const { return frame_; }
    /// The run of the level as it is now. Null while it is being made.
    [[nodiscard]] std::shared_ptr<const Run> current() const { return job_.running() ? nullptr : latest_; }
    /// The picture holds, because at its new speed the followed unit never gets to where it is.
    [[nodiscard]] bool holding() const { return shown_ != latest_; }

    /// The unit clicked, or else the first of the selected route or spawn. It may not be in the frame.
    [[nodiscard]] std::optional<UnitId> followed() const { return followed_; }
    [[nodiscard]] const UnitView *followedView() const { return followed_ ? frame_.find(*followed_) : nullptr; }
    /// In the document's level.
    [[nodiscard]] std::optional<std::size_t> followedType() const;
    /// The tower selected now or last, in the document's level.
    [[nodiscard]] std::optional<std::size_t> watchedTower() const;
    void follow(UnitId unit);

    /// While it plays, goes to `time`, so that what was just added is seen in action.
    void replayFrom(double time);

Q_SIGNALS:
    /// There is a new run, or the current one has become outdated.
    void runChanged();
    void followedChanged();
    void frameChanged();

private:
    void simulateAgain();
    void adopt(std::shared_ptr<const Run> run);
    [[nodiscard]] double timeWithoutJump(const Run &next, std::optional<UnitId> nextUnit) const;
    void noteSelection();
    [[nodiscard]] bool inFocus(const Unit &unit) const;
    void showFrame();

    Document &document_;
    Playback playback_;
    std::shared_ptr<const Run> shown_ = std::make_shared<const Run>();
    std::shared_ptr<const Run> latest_ = shown_;
    Frame frame_;
    Staging staging_;
    std::optional<double> wantedTime_;
    std::optional<UnitId> followed_;
    bool clicked_ = false;
    Selection focus_; ///< The last selection that held a route, a spawn or a unit type.
    std::size_t watchedTower_ = 0;
    BackgroundJob job_;
};

} // namespace waymark
