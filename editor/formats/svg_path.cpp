#include "editor/formats/svg_path.h"

#include "core/level/edits.h"
#include "core/level/text.h"
#include "editor/formats/importing.h"

#include <utility>

namespace waymark {
namespace {

class PathReader {
public:
    PathReader(std::string_view data, const Element &element) : rest_(data), element_(element) {}

    [[nodiscard]] std::vector<Subpath> read() {
        for (char command = 0; skipSpace();) {
            if (const char letter = rest_.front();
                std::string_view("MLHVCSQTAZmlhvcsqtaz").find(letter) != std::string_view::npos) {
                command = letter;
                rest_.remove_prefix(1);
            } else if (command == 0 || command == 'Z' || command == 'z') {
                element_.refuse("expected a path command at " + inQuotes(rest_));
            }
            origin_ = command >= 'a' ? at_ : Vec2{};
            obey(command >= 'a' ? static_cast<char>(command - 'a' + 'A') : command);
            if (command == 'M' || command == 'm')
                --command; // further pairs are lines
        }
        std::erase_if(subpaths_, [](const Subpath &subpath) { return subpath.legs.empty(); });
        return std::move(subpaths_);
    }

private:
    bool skipSpace() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
        return !rest_.empty();
    }
    double number() {
        double value = 0;
        if (!takeNumber(rest_, value))
            element_.refuse("the path needs a number at " + (rest_.empty() ? "its end" : inQuotes(rest_)));
        return value;
    }
    Vec2 point() { return origin_ + Vec2{number(), number()}; }
    /// One digit, with perhaps no space after it.
    bool flag() {
        if (!skipSpace() || (rest_.front() != '0' && rest_.front() != '1'))
            element_.refuse("an arc needs a flag at " + inQuotes(rest_));
        return std::exchange(rest_, rest_.substr(1)).front() == '1';
    }
    void add(const Cubic &leg) {
        points_.add(1, element_.where);
        subpaths_.back().legs.push_back(leg);
        at_ = leg.to;
    }

    void obey(char command) {
        const Vec2 cubicControl = std::exchange(cubicControl_, std::nullopt).value_or(at_);
        const Vec2 quadraticControl = std::exchange(quadraticControl_, std::nullopt).value_or(at_);
        if (command == 'M' || command == 'Z')
            moves_.add(1, element_.where);
        if (command == 'M') {
            start_ = at_ = point();
            subpaths_.emplace_back();
        } else if (command == 'Z') {
            subpaths_.back().closed = true;
            subpaths_.emplace_back();
            at_ = start_;
        } else if (command == 'C' || command == 'S') {
            const Vec2 first = command == 'C' ? point() : at_ * 2 - cubicControl;
            const Vec2 second = *(cubicControl_ = point());
            const Vec2 to = point();
            add({at_, first - at_, second - to, to});
        } else if (command == 'Q' || command == 'T') {
            const Vec2 control = *(quadraticControl_ = command == 'Q' ? point() : at_ * 2 - quadraticControl);
            add(quadraticLeg(at_, control, point()));
        } else if (command == 'A') {
            arc();
        } else {
            add({at_,
                 {},
                 {},
                 command == 'L'
                     ? point()
                     : (command == 'H' ? Vec2{origin_.x + number(), at_.y} : Vec2{at_.x, origin_.y + number()})});
        }
    }

    void arc() {
        Vec2 radii{std::abs(number()), std::abs(number())};
        const double degrees = number();
        const bool large = flag();
        const bool positive = flag();
        const Vec2 to = point();
        if (to == at_)
            return;
        if (radii.x == 0 || radii.y == 0)
            return add({at_, {}, {}, to});
        // Worked out where the ellipse is the unit circle, and the chord's middle is the origin.
        const Vec2 turned = rotated((at_ - to) / 2, turnOf(-degrees));
        Vec2 half{turned.x / radii.x, turned.y / radii.y};
        radii = radii * std::max(1.0, length(half));
        half = half / std::max(1.0, length(half));
        const Vec2 centre =
            Vec2{half.y, -half.x} * (std::sqrt(std::max(0.0, 1 / dot(half, half) - 1)) * (large != positive ? 1 : -1));
        const Vec2 from = half - centre;
        double sweep = std::atan2(cross(from, -half - centre), dot(from, -half - centre));
        if (!std::isfinite(sweep))
            return add({at_, {}, {}, to});
        if ((sweep > 0) != positive)
            sweep += positive ? 2 * std::numbers::pi : -2 * std::numbers::pi;
        const Transform placing = Transform{.shift = centre}.then(
            {turnOf(degrees) * radii.x, turnOf(degrees + 90) * radii.y, {}, lerp(at_, to, 0.5)});
        for (const Cubic &leg : arcLegs(std::atan2(from.y, from.x), sweep))
            add(placing.of(leg));
        at_ = to;
    }

    std::string_view rest_;
    const Element &element_;
    std::vector<Subpath> subpaths_{1};
    Tally points_{limits::points, "points"};
    Tally moves_{limits::points, "subpaths"};
    Vec2 at_;
    Vec2 start_;
    Vec2 origin_;
    std::optional<Vec2> cubicControl_;
    std::optional<Vec2> quadraticControl_;
};

} // namespace

std::vector<Subpath> parseSvgPath(std::string_view data, const Element &element) {
    return PathReader(data, element).read();
}

} // namespace waymark
