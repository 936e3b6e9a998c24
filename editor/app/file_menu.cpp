#include "editor/app/file_menu.h"

#include "core/level/error.h"
#include "core/level/fragment.h"
#include "editor/app/export_menu.h"
#include "editor/app/menus.h"
#include "editor/formats/registry.h"
#include "editor/panels/import_dialog.h"
#include "editor/panels/message_bar.h"
#include "editor/render/picture.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QSettings>
#include <QStatusBar>

namespace waymark {
namespace {

constexpr int noticeMilliseconds = 4000;

QString openFilter() {
    QStringList all;
    QStringList each;
    for (const Format &format : formats()) {
        if (format.read != nullptr) {
            all << "*." + format.suffixes.join(" *.");
            each << format.title + " (" + all.back() + ')';
        }
    }
    return FileMenu::tr("All that Waymark reads (%1);;%2;;All files (*)").arg(all.join(' '), each.join(";;"));
}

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
        if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Level"), folder(), openFilter());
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
    actions.add(menu, {"import", tr("&Import into This Level…"), {tr("Ctrl+I")}}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Import"), folder(), openFilter());
            !path.isEmpty())
            import(path);
    });
    actions.add(menu, {"background", tr("Set &Background Picture…")}, [this] {
        const QString path = QFileDialog::getOpenFileName(&window_, tr("Choose a Background"), folder(),
                                                          tr("Pictures (%1)").arg(picturePatterns()));
        if (!path.isEmpty())
            setBackground(path);
    });
    new ExportMenu(window, menu, this);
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
    attempt([&] {
        const auto found = askImport(&window_, path);
        if (found && replace(found->level, QFileInfo(path).absoluteFilePath()))
            showNotes(*found);
    });
}

void FileMenu::import(const QString &path) {
    attempt([&] {
        const auto found = askImport(&window_, path);
        if (!found)
            return;
        const Level &added = found->level;
        document_.edit(tr("Import"), [&](Level &level, Selection &selection) {
            selection = merge(level, added, {});
            if (!added.background.empty() || !added.grid.blocked.empty())
                level.size = added.size;
            if (!added.background.empty())
                level.background = added.background;
            if (!added.grid.blocked.empty())
                level.grid = added.grid;
        });
        window_.canvas().fitLevel();
        showNotes(*found);
    });
}

void FileMenu::showNotes(const Import &found) {
    std::vector<std::string> notes = window_.editor().assets.assets().faults();
    notes.insert(notes.begin(), found.notes.begin(), found.notes.end());
    if (!found.notes.empty())
        window_.messages().showNotice(tr("Not all of %1 could be carried over").arg(QFileInfo(found.path).fileName()),
                                      notes);
}

void FileMenu::openSample(const QString &name) {
    replace(loadLevel(":/samples/" + name + ".waymark"), {});
}

bool FileMenu::replace(Level level, const QString &path) {
    const bool wasModified = document_.modified();
    if (!mayDiscard())
        return false;
    // The prompt may just have saved over the very file that is being opened.
    if (wasModified && path == document_.path() && !path.isEmpty() && !document_.modified())
        level = loadLevel(path);
    window_.messages().hide();
    document_.replace(std::move(level), isForeign(path) ? QString() : path);
    if (!path.isEmpty())
        remember(path);
    return true;
}

void FileMenu::takeDropped(const QString &path) {
    if (isForeign(path) || QImageReader::imageFormat(path).isEmpty())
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
