#include "tests/support/programs.h"
#include "tests/support/scratch.h"

#include <QDir>

using namespace waymark;
using namespace waymark::test;

namespace {

const QString project = WAYMARK_TESTS_DIR "/..";

} // namespace

class InstallTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { outputOf("cmake", {"--install", WAYMARK_BUILD_DIR, "--prefix", files_.path("usr")}); }

    /// Each indented line of that page that calls the program.
    void theInstalledProgramRunsEveryCommandOfTheManual() {
        QVERIFY(QDir::setCurrent(files_.path("usr/share/waymark/samples")));
        QSet<QString> commands;
        for (const QString &line :
             QString::fromUtf8(readFile(files_.path("usr/share/doc/waymark/commands.md"))).split('\n')) {
            if (!line.startsWith("    waymark "))
                continue;
            const QStringList arguments = line.simplified().split(' ').mid(1);
            const Outcome outcome = runProgram(files_.path("usr/bin/waymark"), arguments);
            QVERIFY2(outcome.status == 0, qPrintable(line + outcome.out + outcome.err));
            commands << arguments[0];
        }
        QCOMPARE(commands.size(), 10);
    }

    void thePackageHasWhatADesktopNeeds() {
        NEED(isInstalled("dpkg-shlibdeps") && isInstalled("desktop-file-validate"));
        outputOf("cpack", {"--config", WAYMARK_BUILD_DIR "/CPackConfig.cmake", "-B", files_.path("package")});
        const QString package = QDir(files_.path("package")).entryInfoList({"*.deb"}).value(0).filePath();
        const QByteArray depends = outputOf("dpkg-deb", {"--field", package, "Depends"});
        for (const char *needed : {"libqt6widgets6", "libqt6svg6", "libcgif0", "qt6-qpa-plugins"})
            QVERIFY2(depends.contains(needed), needed);
        const QByteArray contents = outputOf("dpkg-deb", {"--contents", package});
        for (const char *file : {"usr/bin/waymark", "applications/waymark.desktop", "apps/waymark.svg",
                                 "mime/packages/waymark.xml", "waymark.schema.json"})
            QVERIFY2(contents.contains(file), file);
        QCOMPARE(outputOf("desktop-file-validate", {files_.path("usr/share/applications/waymark.desktop")}), "");
    }

    void aGameFindsTheInstalledCore() {
        QVERIFY(playGame(project + "/docs/example", "-DCMAKE_PREFIX_PATH=" + files_.path("usr")).contains("point 1"));
    }

    void aGameFetchesTheCoreWithoutQt() {
        files_.write(
            "CMakeLists.txt",
            QString("cmake_minimum_required(VERSION 3.25)\nproject(Game CXX)\ninclude(FetchContent)\n"
                    "FetchContent_Declare(Waymark SOURCE_DIR '%1')\nFetchContent_MakeAvailable(Waymark)\n"
                    "add_executable(walk '%1/docs/example/walk.cpp')\ntarget_link_libraries(walk Waymark::core)\n")
                .arg(project));
        QVERIFY(playGame(files_.path(""), "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON").contains("point 1"));
    }

private:
    static QByteArray playGame(const QString &source, const QString &setting) {
        const QTemporaryDir built;
        outputOf("cmake", {"-S", source, "-B", built.path(), "-G", "Ninja", setting});
        outputOf("cmake", {"--build", built.path()});
        return outputOf(built.filePath("walk"), {project + "/tests/level/version-1.waymark"});
    }

    Scratch files_;
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
