#pragma once

#include "editor/render/painting.h"

#include <QImage>

#include "editor/render/blitting.h"
#include <bit>
#include <functional>
#include <unordered_map>

namespace waymark {

/// Rasterises each drawing once for the zoom in use, and then copies it to whole device pixels, which is many times
/// faster than painting vectors or scaling a picture.
class Stamps {
public:
    /// Which drawing it is. Callers choose the numbers.
    struct Key {
        int family = 0;
        int variant = 0;
        int pose = 0;
        double scale = 1; ///< Level pixels for each of the drawing's own.

        bool operator==(const Key &) const = default;
    };
    using Drawing = std::function<void(QPainter &)>;

    /// Stamps onto one painter, which must not be used for anything else while this lives.
    class Press {
    public:
        Press(Stamps &stamps, QPainter &painter);
        ~Press();
        Q_DISABLE_COPY_MOVE(Press)

        /// `drawing` paints within `reach` of the origin, and is called only if this key has no stamp yet.
        template <class Draw>
        void stamp(const Key &key, Vec2 place, double reach, const Draw &drawing) {
            if (const auto found = stamps_.stamps_.find(key); found != stamps_.stamps_.end() && !vectors_)
                copy(found->second, place);
            else
                make(key, place, reach, drawing);
        }
        void setOpacity(double opacity);

    private:
        void copy(const QImage &image, Vec2 place) {
            const QPoint at(qRound(place.x * toDevice_.m11() + toDevice_.dx()),
                            qRound(place.y * toDevice_.m22() + toDevice_.dy()));
            waiting_.push_back({&image, at + image.offset()});
        }
        void flush();
        void make(const Key &key, Vec2 place, double reach, const Drawing &drawing);

        Stamps &stamps_;
        QPainter &painter_;
        QTransform toDevice_;
        std::vector<Blit> waiting_;
        bool vectors_; ///< An SVG file takes the drawings themselves.
    };

    void clear();

private:
    struct Hash {
        std::size_t operator()(const Key &key) const {
            return std::bit_cast<std::uint64_t>(key.scale) +
                   ((key.family * std::size_t{1021} + key.variant) * 1021 + key.pose);
        }
    };

    std::unordered_map<Key, QImage, Hash> stamps_;
    double zoom_ = 0;
    qsizetype bytes_ = 0;
};

} // namespace waymark
