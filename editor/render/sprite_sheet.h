#pragma once

#include "core/motion/course.h"

#include <QImage>
#include <QStringList>

namespace waymark {

/// A designer's own character: a cycle of frames for each action and facing.
class SpriteSheet {
public:
    static constexpr std::size_t mostFrames = 10'000;

    struct Cel {
        QRect source;
        QPointF offset; ///< Of its top left from the unit's centre.
        double seconds = 0.15;
    };
    struct Cycle {
        std::vector<int> cels; ///< Indexes of cels.
        bool flipped = false;
    };
    /// The cycles that the art has. Those of the last "direction" are drawn for no direction in particular.
    using Cycles = std::array<std::array<Cycle, directionCount + 1>, 3>;
    struct Pose {
        int cel = 0;
        bool flipped = false;
    };

    /// Reads a plain grid, or Aseprite JSON and its picture. Throws an Error that names the file and the cause.
    /// `filesRead` gets each file that it tried, so that they can be watched even if it fails.
    SpriteSheet(const QString &path, const Sheet &layout, QStringList &filesRead);

    /// Steps follow the distance walked, so feet never slide. Only standing follows the time.
    [[nodiscard]] Pose poseOf(Direction direction, Action action, double walked, double time) const;
    /// Paints round the origin in the sheet's own pixels, within reach() of it.
    void draw(QPainter &painter, Pose pose) const;
    [[nodiscard]] double reach() const { return reach_; }
    [[nodiscard]] QSize pictureSize() const { return picture_.size(); }
    [[nodiscard]] const QStringList &tags() const { return tags_; }

private:
    void readGrid(const Sheet &layout);
    void readAseprite(const QString &path, const Sheet &layout, QStringList &filesRead);
    void fillGaps(bool facesLeft);

    QImage picture_;
    std::vector<Cel> cels_;
    Cycles cycles_;
    QStringList tags_;
    double stride_;
    double reach_ = 0;
};

[[nodiscard]] bool isAseprite(const QString &path);

/// The direction that a word such as "SW", "down-left" or "5" stands for.
[[nodiscard]] std::optional<Direction> directionNamed(const QString &word);

} // namespace waymark
