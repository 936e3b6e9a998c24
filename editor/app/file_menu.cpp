#include "editor/app/file_menu.h"

#include "core/level/fragment.h"
#include "editor/app/export_menu.h"
#include "editor/app/menus.h"
#include "editor/formats/registry.h"
#include "editor/panels/import_dialog.h"
#include "editor/panels/message_bar.h"
#include "editor/render/picture.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace waymark {
namespace {

QString openFilter() {
    QStringList all;
    QStringList each;
    for (const Format &format : formats()) {
        if (format.read != nullptr) {
            all << "*." + format.suffixes.join(" *.");
            each << translated(format.title) + " (" + all.back() + ')';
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

FileMenu::FileMenu(MainWindow &window) : window_(window), document_(window.document()), safekeeping_(window) {
    connect(&safekeeping_, &Safekeeping::saved, this, remember);
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&File"));
    actions.add(menu, {"new", tr("&New"), {"Ctrl+N"}}, [this] { replace({}); });
    actions.add(menu, {"newWindow", tr("New &Window"), {"Ctrl+Shift+N"}}, [] { MainWindow::openAnother(); });
    actions.add(menu, {"open", tr("&Open…"), {"Ctrl+O"}}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Level"), folder(), openFilter());
            !path.isEmpty())
            open(path);
    });
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    addSamples(menu->addMenu(tr("Open Sa&mple")));
    menu->addSeparator();
    actions.add(menu, {"save", tr("&Save"), {"Ctrl+S"}}, [this] { safekeeping_.save(); });
    actions.add(menu, {"saveAs", tr("Save &As…"), {"Ctrl+Shift+S"}}, [this] { safekeeping_.saveAs(); });
    actions.add(
        menu, {"reload", tr("Re&load from Disk")}, [this] { safekeeping_.reload(); },
        [this] { return !document_.path().isEmpty(); });
    menu->addSeparator();
    actions.add(menu, {"import", tr("&Import into This Level…"), {"Ctrl+I"}}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Import"), folder(), openFilter());
            !path.isEmpty())
            import(path);
    });
    actions.add(menu, {"background", tr("Set &Background Picture…"), {"Ctrl+B"}}, [this] {
        const QString path = QFileDialog::getOpenFileName(&window_, tr("Choose a Background"), folder(),
                                                          tr("Pictures (%1)").arg(picturePatterns()));
        if (!path.isEmpty())
            setBackground(path);
    });
    new ExportMenu(window, menu, this);
    menu->addSeparator();
    actions.add(menu, {"close", tr("&Close Window"), {"Ctrl+W", "Ctrl+Q"}}, [this] { window_.close(); });
}

void FileMenu::addSamples(QMenu *menu) {
    for (const ActionSpec &sample : {ActionSpec{"first-steps", tr("First Steps")},
                                     {"tower-defence", tr("Tower Defence")},
                                     {"patrol", tr("Patrol")},
                                     {"dungeon", tr("Dungeon")}})
        window_.commands().add(menu, sample, [this, name = sample.name] { openSample(name); });
}

void FileMenu::fillRecent(QMenu *menu) {
    menu->clear();
    for (const QString &path : recentFiles())
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    if (menu->isEmpty())
        menu->addAction(tr("No recent files"))->setEnabled(false);
}

QString FileMenu::folder() const {
    return QFileInfo(window_.suggestedStem()).path();
}

void FileMenu::open(const QString &path) {
    window_.messages().attempt([&] {
        const auto found = askImport(&window_, path);
        if (!found ||
            !replace(found->level,
                     isForeign(path) ? LevelFile() : LevelFile{QFileInfo(path).absoluteFilePath(), found->digest}))
            return;
        remember(QFileInfo(path).absoluteFilePath());
        showNotes(path, found->notes);
    });
}

void FileMenu::import(const QString &path) {
    window_.messages().attempt([&] {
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
        showNotes(path, found->notes);
    });
}

void FileMenu::showNotes(const QString &path, std::vector<std::string> notes) {
    if (notes.empty())
        return;
    LiveAssets &assets = window_.editor().assets;
    if (assets.loading()) // or a missing picture's message would replace these
        connect(
            &assets, &LiveAssets::changed, this, [this, path, notes] { showNotes(path, notes); },
            Qt::SingleShotConnection);
    std::ranges::copy(assets.assets().faults(), std::back_inserter(notes));
    window_.messages().showNotice(tr("Not all of %1 could be carried over").arg(QFileInfo(path).fileName()), notes);
}

void FileMenu::openSample(const QString &name) {
    replace(loadLevel(":/samples/" + name + ".waymark"));
}

bool FileMenu::replace(Level level, LevelFile file) {
    const LevelFile before = document_.file();
    if (!safekeeping_.mayDiscard())
        return false;
    // The prompt may just have saved over the very file that is being opened.
    if (document_.file() != before && document_.path() == file.path) {
        level = document_.level();
        file = document_.file();
    }
    window_.messages().hide();
    document_.replace(std::move(level), std::move(file));
    return true;
}

void FileMenu::takeDropped(const QString &path) {
    if (isForeign(path) || QImageReader::imageFormat(path).isEmpty())
        open(path);
    else
        setBackground(path);
}

void FileMenu::setBackground(const QString &path) {
    window_.messages().attempt([&] {
        const QSize size = sizeOfPicture(path);
        document_.edit(tr("Set Background"), [&](Level &level, Selection &) {
            level.background = QFileInfo(path).absoluteFilePath().toStdString();
            level.size = {static_cast<double>(size.width()), static_cast<double>(size.height())};
        });
        window_.canvas().fitLevel();
    });
}

} // namespace waymark
