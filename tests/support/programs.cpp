#include "tests/support/programs.h"
#include "editor/formats/files.h"
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <csignal>

namespace waymark::test {

QProcessEnvironment environmentFor(const QString &program, const Machine &machine) {
    static const QTemporaryDir home;
    if (QDir(home.path()).mkdir("mapeditor.org"))
        writeFile(home.filePath("mapeditor.org/tiled.conf"), "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *display : {"DISPLAY", "WAYLAND_DISPLAY"})
        environment.remove(display);
    if (program.endsWith("/waymark"))
        environment.remove("QT_QPA_PLATFORM");
    for (const char *folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(folder, home.path());
    for (const auto &[name, value] : machine.environment.asKeyValueRange())
        environment.insert(name, value);

    return environment;
}

Outcome runProgram(const QString &program, const QStringList &arguments, const Machine &machine) {
    QProcess process;
    process.setProcessEnvironment(environmentFor(program, machine));
    process.setChildProcessModifier([&machine] {
        std::signal(SIGXFSZ, machine.killedWhenFull ? SIG_DFL : SIG_IGN);
        const auto cap = [](auto resource, rlim_t bytes) {
            const rlimit limit{bytes, bytes};
            setrlimit(resource, &limit);
        };
        cap(RLIMIT_FSIZE, machine.diskBytes);
        cap(RLIMIT_AS, machine.memoryBytes);
        cap(RLIMIT_CORE, 0);
    });
    process.start(program, arguments);
    const bool ended = process.waitForFinished(500'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray outputOf(const QString &program, const QStringList &arguments) {
    const Outcome outcome = runProgram(program, arguments);
    if (outcome.status != 0)
        qWarning() << program << outcome.out.right(500) << outcome.err;
    return outcome.out;
}

bool isInstalled(const QString &program) {
    return !QStandardPaths::findExecutable(program).isEmpty();
}

} // namespace waymark::test
