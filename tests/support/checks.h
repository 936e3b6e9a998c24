#pragma once

#include "core/geometry/vec2.h"

#include <QTest>

namespace waymark::test {

[[nodiscard]] inline double gapBetween(double a, double b) {
    return a == b ? 0 : std::abs(a - b);
}
[[nodiscard]] inline double gapBetween(Vec2 a, Vec2 b) {
    return distance(a, b);
}
[[nodiscard]] inline QString shown(double value) {
    return QString::number(value, 'g', 12);
}
[[nodiscard]] inline QString shown(Vec2 value) {
    return shown(value.x) + ", " + shown(value.y);
}

template <class T>
bool isNear(T actual, std::type_identity_t<T> expected, double tolerance, const char *text, const char *file,
            int line) {
    return QTest::qVerify(gapBetween(actual, expected) <= tolerance, text,
                          qPrintable(shown(actual) + " is not " + shown(expected)), file, line);
}

} // namespace waymark::test

/// For numbers and places. The expected value comes last, so that it can be written as {x, y}.
#define CHECK_WITHIN(tolerance, actual, ...)                                                                           \
    do {                                                                                                               \
        if (!waymark::test::isNear(actual, __VA_ARGS__, tolerance, #actual, __FILE__, __LINE__))                       \
            return;                                                                                                    \
    } while (false)

/// To the accuracy that Waymark promises: 0.01 px and 1 ms.
#define CHECK_NEAR(...) CHECK_WITHIN(0.01, __VA_ARGS__)
#define CHECK_TIME(...) CHECK_WITHIN(0.001, __VA_ARGS__)
