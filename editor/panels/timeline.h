#pragma once

#include "editor/document/preview.h"
#include "editor/panels/timeline_chart.h"

#include <QWidget>

namespace waymark {

/// Scrubs, zooms and loops the preview, and moves spawns in time.
class Timeline : public QWidget {
    Q_OBJECT
public:
    Timeline(Document &document, Preview &preview);

    [[nodiscard]] TimelineChart chart() const { return {document_.level(), size(), shown()}; }

    [[nodiscard]] bool showsKeyframes() const { return keyframes_; }
    void setShowsKeyframes(bool shows);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Drag : std::uint8_t { None, Scrub, Loop, Pan, Spawn };

    [[nodiscard]] Interval shown() const;
    void showSpan(double begin, double seconds);
    void followPlayhead();
    void redraw();
    void drawChart(const TimelineChart &drawn);

    Document &document_;
    Preview &preview_;
    Playback &playback_;
    Gesture gesture_;
    std::optional<Interval> zoomed_;
    std::optional<Interval> frozen_; ///< Dragging a spawn changes the run's length, but must not change the scale.
    Drag drag_ = Drag::None;
    double pressedTime_ = 0;
    std::size_t spawn_ = 0;
    bool resumes_ = false;
    bool keyframes_ = false;
    QPixmap picture_;
};

} // namespace waymark
