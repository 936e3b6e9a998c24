#pragma once

#include "core/combat/simulate.h"
#include "editor/formats/importing.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace waymark {

/// The command line itself is at fault, not a file: exit status 2.
class WrongCall : public std::runtime_error {
public:
    explicit WrongCall(const QString &cause) : std::runtime_error(cause.toStdString()) {}
};

/// One command's arguments. A value that makes no sense throws WrongCall.
class Call {
public:
    explicit Call(const QCommandLineParser &parser) : parser_(parser) {}

    [[nodiscard]] QStringList files() const { return parser_.positionalArguments(); }
    [[nodiscard]] ImportOptions importOptions() const { return {.level = texts("level").value(0).toStdString()}; }
    /// Reads a file in any format, and lists on standard error what could not be carried over.
    [[nodiscard]] Level level(const QString &path) const;
    [[nodiscard]] Level level() const { return level(files().front()); }
    [[nodiscard]] bool has(const QString &option) const { return parser_.isSet(option); }
    [[nodiscard]] QStringList texts(const QString &option) const { return parser_.values(option); }
    /// The numbers between `separator`s in an option's value, each from `min` to `max`.
    [[nodiscard]] std::vector<double> numbers(const QString &option, QChar separator, double min, double max) const;
    [[nodiscard]] std::optional<double> number(const QString &option, double min, double max) const;
    [[nodiscard]] std::optional<std::size_t> whole(const QString &option) const;
    [[nodiscard]] std::optional<double> time(const QString &option) const;

private:
    const QCommandLineParser &parser_;
};

struct Command {
    QString name;
    QString summary;
    QStringList files; ///< Their names in the usage line. A last one that ends in "..." may be repeated.
    QList<QCommandLineOption> options;
    int (*run)(const Call &call) = nullptr; ///< Returns the exit status.
    bool paints = false;                    ///< Painting needs a QGuiApplication, which is slower to start.
};

[[nodiscard]] Command infoCommand();
[[nodiscard]] Command sampleCommand();
[[nodiscard]] Command simulateCommand();
[[nodiscard]] Command bakeCommand();
[[nodiscard]] Command pathCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command sweepCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command schemaCommand();

[[nodiscard]] QCommandLineOption jsonOption();
[[nodiscard]] QCommandLineOption spawnOption();
/// That of the spawn which the call names. If the `wholeTrip` is needed, it must be within the limit.
[[nodiscard]] Journey chosenJourney(const Call &call, bool wholeTrip);
/// Throws an Error that names `path` if the run passes a limit.
[[nodiscard]] Run simulateWhole(const Level &level, const QString &path, const RunOptions &options);

} // namespace waymark
