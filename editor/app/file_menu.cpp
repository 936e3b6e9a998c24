#include "editor/app/file_menu.h"

#include "core/combat/simulate.h"
#include "core/level/error.h"
#include "editor/app/menus.h"
#include "editor/formats/level_file.h"
#include "editor/panels/export_dialog.h"
#include "editor/panels/message_bar.h"
#include "editor/render/picture.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QStatusBar>

namespace waymark {
namespace {

constexpr int noticeMilliseconds = 4000;

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void remember(const QString &path) {
    constexpr int mostRecent = 10;
    QStringList recent = QStringList{path} + recentFiles();
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
}

} // namespace

FileMenu::FileMenu(MainWindow &window) : window_(window), document_(window.document()) {
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&File"));
    actions.add(menu, {"new", tr("&New"), {tr("Ctrl+N")}}, [this] { replace({}, {}); });
    actions.add(menu, {"newWindow", tr("New &Window"), {tr("Ctrl+Shift+N")}}, [] {
        auto *other = new MainWindow;
        other->setAttribute(Qt::WA_DeleteOnClose);
        other->editor().preview.playback().setPlaying(true);
        other->show();
    });
    actions.add(menu, {"open", tr("&Open…"), {tr("Ctrl+O")}}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Level"), folder(),
                                                              tr("Levels and maps (*.waymark *.map);;All files (*)"));
            !path.isEmpty())
            open(path);
    });
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    addSamples(menu->addMenu(tr("Open Sa&mple")));
    menu->addSeparator();
    actions.add(menu, {"save", tr("&Save"), {tr("Ctrl+S")}}, [this] { save(); });
    actions.add(menu, {"saveAs", tr("Save &As…"), {tr("Ctrl+Shift+S")}}, [this] { saveAs(); });
    menu->addSeparator();
    actions.add(menu, {"background", tr("Set &Background Picture…")}, [this] {
        const QString path = QFileDialog::getOpenFileName(&window_, tr("Choose a Background"), folder(),
                                                          tr("Pictures (%1)").arg(picturePatterns()));
        if (!path.isEmpty())
            setBackground(path);
    });
    const auto askAndExport = [this] {
        const QString stem = document_.path().isEmpty() ? tr("level") : QFileInfo(document_.path()).completeBaseName();
        if (const auto job = askPictureJob(&window_, document_.level(), window_.editor().preview.playback(),
                                           QDir(folder()).filePath(stem)))
            exportTo(*job);
    };
    actions.add(menu, {"export", tr("&Export Picture or GIF…"), {tr("Ctrl+Shift+E")}}, askAndExport);
    actions.add(menu, {"exportAgain", tr("Export A&gain"), {tr("Ctrl+E")}}, [this, askAndExport] {
        if (lastExport_)
            exportTo(PictureJob(*lastExport_));
        else
            askAndExport();
    });
    menu->addSeparator();
    actions.add(menu, {"close", tr("&Close Window"), {tr("Ctrl+W"), tr("Ctrl+Q")}}, [this] { window_.close(); });
}

void FileMenu::addSamples(QMenu *menu) {
    for (const QFileInfo &sample : QDir(":/samples").entryInfoList()) {
        const QString name = sample.completeBaseName();
        const QString title = name.front().toUpper() + name.mid(1).replace('-', ' ');
        window_.commands().add(menu, {name, title}, [this, name] { openSample(name); });
    }
}

void FileMenu::fillRecent(QMenu *menu) {
    menu->clear();
    for (const QString &path : recentFiles())
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    if (menu->isEmpty())
        menu->addAction(tr("No recent files"))->setEnabled(false);
}

QString FileMenu::folder() const {
    return document_.path().isEmpty() ? QDir::currentPath() : QFileInfo(document_.path()).absolutePath();
}

void FileMenu::open(const QString &path) {
    attempt([&] { replace(loadLevel(path), QFileInfo(path).absoluteFilePath()); });
}

void FileMenu::openSample(const QString &name) {
    replace(loadLevel(":/samples/" + name + ".waymark"), {});
}

void FileMenu::replace(Level level, const QString &path) {
    const bool wasModified = document_.modified();
    if (!mayDiscard())
        return;
    // The prompt may just have saved over the very file that is being opened.
    if (wasModified && !path.isEmpty() && !document_.modified())
        level = loadLevel(path);
    window_.messages().hide();
    lastExport_.reset();
    document_.replace(std::move(level), isForeign(path) ? QString() : path);
    if (!path.isEmpty())
        remember(path);
}

void FileMenu::takeDropped(const QString &path) {
    if (QImageReader::imageFormat(path).isEmpty())
        open(path);
    else
        setBackground(path);
}

bool FileMenu::mayDiscard() {
    if (!document_.modified())
        return true;
    const QString name = document_.path().isEmpty() ? tr("this level") : QFileInfo(document_.path()).fileName();
    QMessageBox prompt(QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to %1?").arg(name),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    prompt.setTextFormat(Qt::PlainText);
    prompt.setDefaultButton(QMessageBox::Save);
    const int answer = prompt.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileMenu::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileMenu::saveAs() {
    QFileDialog chooser(&window_, tr("Save Level"),
                        document_.path().isEmpty() ? QDir(folder()).filePath(tr("level.waymark")) : document_.path(),
                        tr("Waymark levels (*.waymark)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("waymark");
    return chooser.exec() == QDialog::Accepted && saveTo(chooser.selectedFiles().front());
}

bool FileMenu::saveTo(const QString &path) {
    // A number that is typed but not yet entered is part of the work.
    window_.canvas().setFocus();
    return attempt([&] {
        document_.saveAs(path);
        remember(document_.path());
        window_.statusBar()->showMessage(tr("Saved %1").arg(path), noticeMilliseconds);
    });
}

void FileMenu::setBackground(const QString &path) {
    attempt([&] {
        const QSize size = loadPicture(path).size();
        document_.edit(tr("Set Background"), [&](Level &level, Selection &) {
            level.background = QFileInfo(path).absoluteFilePath().toStdString();
            level.size = {static_cast<double>(size.width()), static_cast<double>(size.height())};
        });
        window_.canvas().fitLevel();
    });
}

void FileMenu::exportTo(const PictureJob &job) {
    lastExport_ = job;
    delete window_.findChild<QProgressDialog *>();
    auto *progress = new QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, &window_);
    progress->setWindowTitle(tr("Export Picture"));
    progress->setMinimumDuration(300);
    connect(progress, &QProgressDialog::canceled, &export_, &BackgroundJob::cancel);
    export_.start(
        [this, job, progress, level = document_.level()](const std::stop_token &stop) -> BackgroundJob::Delivery {
            QString fault;
            try {
                const bool moving = pictureFormatOf(job.path) == PictureFormat::Gif;
                const Run run = simulate(level, {.until = moving ? job.until : job.from, .stop = stop});
                exportPicture(run, job, [&](int done, int total) {
                    export_.report(stop, [progress, percent = 99 * done / total] { progress->setValue(percent); });
                    return !stop.stop_requested();
                });
            } catch (const Error &error) {
                fault = toQt(error.what());
            }
            return [this, progress, fault, path = job.path] {
                delete progress;
                if (fault.isEmpty())
                    window_.statusBar()->showMessage(tr("Exported %1").arg(path), noticeMilliseconds);
                else
                    window_.messages().showError(fault);
            };
        });
}

bool FileMenu::attempt(const std::function<void()> &work) {
    try {
        work();
        return true;
    } catch (const Error &fault) {
        window_.messages().showError(toQt(fault.what()));
        return false;
    }
}

} // namespace waymark
