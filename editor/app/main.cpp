#include "editor/app/main_window.h"
#include "editor/cli/command_line.h"
#include "editor/panels/theme.h"

#include <QApplication>

#include "editor/app/language.h"
#include <cstdio>

namespace {

/// Qt aborts when it cannot open a display. Until it has one, this says what to do instead.
void explainNoDisplay(QtMsgType type, const QMessageLogContext & /*context*/, const QString & /*text*/) {
    if (type == QtFatalMsg) {
        std::fputs(qPrintable(waymark::noDisplayMessage()), stderr);
        std::_Exit(1);
    }
}

} // namespace

int main(int argc, char **argv) {
    if (const auto status = waymark::runCommandLine(argc, argv))
        return *status;

    const QtMessageHandler usual = qInstallMessageHandler(explainNoDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setOrganizationName("Waymark");
    QApplication::setApplicationName("Waymark");
    QApplication::setDesktopFileName("waymark");
    waymark::applyLanguage();
    waymark::applyTheme(waymark::lastTheme());

    waymark::MainWindow window;
    window.showFitting();
    window.start(QApplication::arguments().value(1));
    return QApplication::exec();
}
