#pragma once

#include <QJsonDocument>
#include <QMap>
#include <QProcessEnvironment>
#include <QTest>
#include <sys/resource.h>

namespace waymark::test {

struct Outcome {
    int status = 0; ///< -1 if it was killed.
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

struct Machine {
    QMap<QString, QString> environment; ///< In addition to ours, which is without its display.
    rlim_t diskBytes = RLIM_INFINITY;
    bool killedWhenFull = false;
    rlim_t memoryBytes = RLIM_INFINITY;
};

/// Its settings go in a folder of their own, in which Tiled is told not to look for news or updates.
[[nodiscard]] QProcessEnvironment environmentFor(const QString &program, const Machine &machine = {});

Outcome runProgram(const QString &program, const QStringList &arguments, const Machine &machine = {});
inline Outcome runWaymark(const QStringList &arguments, const Machine &machine = {}) {
    return runProgram(WAYMARK_PROGRAM, arguments, machine);
}
/// What it printed. A failure is logged.
QByteArray outputOf(const QString &program, const QStringList &arguments);
[[nodiscard]] bool isInstalled(const QString &program);

} // namespace waymark::test

/// For tests that need other programs. CI installs them all, and there a missing one is a failure.
#define NEED(present)                                                                                                  \
    do {                                                                                                               \
        QVERIFY((present) || !qEnvironmentVariableIsSet("WAYMARK_NEED_PEERS"));                                        \
        if (!(present))                                                                                                \
            QSKIP("the program that it needs is not installed");                                                       \
    } while (false)
