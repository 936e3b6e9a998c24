#include "core/geometry/fitting.h"
#include "core/level/route_shape.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

using namespace waymark;
using namespace waymark::test;

class TrackTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void stepScalesBySimilarTriangles() { CHECK_NEAR(stepToward({30, 20}, {10, 10}, 5), {25.5279, 17.7639}); }

    void stepNeverOvershootsAndIsSafeAtNoDistance() {
        QVERIFY(stepToward({0, 0}, {3, 4}, 50) == Vec2(3, 4));
        QVERIFY(stepToward({7, 7}, {7, 7}, 5) == Vec2(7, 7));
        QVERIFY(stepToward({7, 7}, {7, 7}, 0) == Vec2(7, 7));
    }

    void sectorsAre45DegreesWide() {
        for (int code = 0; code < directionCount; ++code)
            for (const double off : {-22.4, 0.0, 22.4})
                QCOMPARE(codeOf(directionOf(turnOf(45 * code - 90 + off))), code);
    }

    void aBorderBelongsToTheCardinalDirection() {
        const double tangent = std::tan(std::numbers::pi / 8);
        QCOMPARE(directionOf({1000, 1000 * tangent}), Direction::East);
        QCOMPARE(directionOf({-1000, -1000 * tangent}), Direction::West);
        QCOMPARE(directionOf({1, -std::tan(3 * std::numbers::pi / 8)}), Direction::North);
        QCOMPARE(directionOf({}), Direction::South);
    }

    void lengthAndPlacesMatchAFinePolyline() {
        Dice dice(1);
        for (int round = 0; round < 150; ++round) {
            // Every third curve lies on a line, where it doubles back through cusps.
            const double height = round % 3 == 0 ? 0 : 1;
            const auto handle = [&] {
                return dice.chance(0.15) ? Vec2{} : Vec2{dice.between(-500, 500), height * dice.between(-500, 500)};
            };
            const Cubic leg{{0, 0}, handle(), handle(), {dice.between(0, 400), height * dice.between(0, 400)}};
            const Track track(leg.from, std::span(&leg, 1));
            constexpr int pieces = 40'000;
            double along = 0;
            for (int i = 1; i <= pieces; ++i) {
                const Vec2 place = leg.at(static_cast<double>(i) / pieces);
                along += distance(leg.at(static_cast<double>(i - 1) / pieces), place);
                if (i % 100 == 0)
                    CHECK_WITHIN(0.002, track.at(along).position, place);
            }
            CHECK_WITHIN(0.001, track.length(), along);
        }
    }

    void unevenSpacingDoesNotDoubleBack() {
        CHECK_NEAR(trackOf({.points = {{0, 0}, {100, 0, true}, {110, 0, true}, {210, 0}}}).length(), 210);
    }

    void stretchesInACircleAreExactlyThoseInside() {
        Dice dice(2);
        for (int round = 0; round < 200; ++round) {
            const Track track = trackOf(randomRoute(dice));
            const Vec2 centre = dice.place(400);
            const double radius = dice.between(10, 250);
            const std::vector<Interval> stretches = track.within(centre, radius);
            for (int i = 0; i <= 300; ++i) {
                const double along = track.length() * i / 300;
                const double outside = distance(track.at(along).position, centre) - radius;
                const bool found = std::ranges::any_of(
                    stretches, [&](Interval s) { return s.begin - 1e-9 <= along && along <= s.end + 1e-9; });
                QVERIFY(std::abs(outside) < 0.001 || found == (outside < 0));
            }
        }
    }

    void aHugeCurveNeedsNoHugeTable() {
        const Cubic leg{{-9e6, 0}, {0, 9e6}, {0, -9e6}, {9e6, 0}};
        QVERIFY(Track(leg.from, std::span(&leg, 1)).tableBytes() < 200'000);
    }

    void aShakyStrokeIsFittedWithFewLegs() {
        Dice dice(3);
        std::vector<Vec2> stroke;
        for (int x = 0; x <= 600; x += 3)
            stroke.push_back(Vec2{1.0 * x, 80 * std::sin(x / 95.0)} + dice.place(1.5));
        const std::vector<Cubic> legs = fitStroke(stroke, 4);
        QVERIFY(!legs.empty() && legs.size() <= 5);
        for (const Vec2 point : stroke)
            QVERIFY(std::ranges::any_of(
                legs, [&](const Cubic &leg) { return distance(leg.at(leg.nearest(point)), point) < 5; }));
    }

    void aSharpTurnInAStrokeStaysACorner() {
        const std::vector<Cubic> legs = fitStroke(std::vector<Vec2>{{0, 0}, {200, 0}, {200, 150}}, 4);
        QCOMPARE(legs.size(), 2U);
        QVERIFY(legs[0].straight() && legs[1].straight());
        CHECK_WITHIN(3, legs[0].to, {200, 0});
    }

    void aStretchNeverRunsPastTheEnd() {
        const Track track = trackOf({.points = {{4, 40}, {69, 110, true}, {264, 77}}});
        QVERIFY(track.within({264, 227}, 150).back().end <= track.length());
    }
};

QTEST_GUILESS_MAIN(TrackTest)
#include "track_test.moc"
