#include "editor/app/main_window.h"

#include "editor/app/bottom_panel.h"
#include "editor/app/file_menu.h"
#include "editor/app/menus.h"
#include "editor/app/tool_options.h"
#include "editor/document/readouts.h"
#include "editor/panels/badges.h"
#include "editor/panels/inspector.h"
#include "editor/panels/live_panel.h"
#include "editor/panels/message_bar.h"
#include "editor/panels/outline.h"
#include "editor/panels/speeds_panel.h"
#include "editor/panels/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>

namespace waymark {
namespace {

constexpr int outlineWidth = 190;

/// The pane at `stretches` takes whatever the other's `size` leaves, until the designer has moved the divider.
QSplitter *split(const QString &name, Qt::Orientation orientation, QWidget *first, QWidget *second, int stretches,
                 int size) {
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(stretches, 1);
    splitter->setSizes(stretches == 0 ? QList{1, size} : QList{size, 1});
    splitter->setObjectName(name);
    splitter->restoreState(QSettings().value("layout/" + name).toByteArray());
    return splitter;
}

QString droppedFile(const QDropEvent &event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : actions_(*this, editor_.document),
      canvas_(new Canvas(editor_.bench, editor_.assets.assets(), editor_.selectTool)), messages_(new MessageBar),
      files_(new FileMenu(*this)) {
    for (const auto addMenu :
         {addEditMenu, addToolsMenu, addRouteMenu, addUnitsMenu, addViewMenu, addPreviewMenu, addHelpMenu, addTopBar})
        addMenu(*this);
    layOut();
    addStatusBar();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowIcon(QIcon(":/icons/waymark.svg"));
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1480, 880).boundedTo(screen()->availableSize()));

    connect(&document(), &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&document(), &Document::refused, messages_, &MessageBar::showBriefly);
    connect(&document(), &Document::changed, this, [this] { editor_.assets.setLevel(document().level()); });
    connect(&editor_.assets, &LiveAssets::changed, this, &MainWindow::showAssets);
    connect(&editor_.playtest, &Playtest::stageChanged, this, &MainWindow::showPlaytest);
    connect(canvas_, &Canvas::menuRequested, this, [this](QPoint at) { showContextMenu(*this, at); });
    showTitle();
    actions_.refresh();
    canvas_->fitLevel();
    canvas_->setFocus();
}

// The widgets refer to the editor, so they must go before it does.
MainWindow::~MainWindow() {
    document().blockSignals(true);
    delete takeCentralWidget();
    delete files_;
}

void MainWindow::showFitting() {
    // Its title bar comes on top of its size, and would push the status bar off a small screen.
    constexpr int titleBar = 40;
    if (height() + titleBar > screen()->availableSize().height())
        showMaximized();
    else
        show();
}

void MainWindow::start(const QString &path) {
    if (path.isEmpty())
        files_->openSample("first-steps");
    else
        files_->open(path);
    editor_.preview.playback().setPlaying(true);
    QMetaObject::invokeMethod(&files_->safekeeping(), &Safekeeping::offerRecovery, Qt::QueuedConnection);
}

MainWindow &MainWindow::openAnother() {
    auto *other = new MainWindow;
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->editor().preview.playback().setPlaying(true);
    other->showFitting();
    return *other;
}

QString MainWindow::suggestedStem() const {
    const Document &open = editor_.document;
    const QFileInfo file(open.path().isEmpty() ? toQt(open.level().map) : open.path());
    return file.fileName().isEmpty() ? QDir::current().filePath(tr("level"))
                                     : file.absoluteDir().filePath(file.completeBaseName());
}

void MainWindow::showPanel(QWidget *panel) {
    bottom_->bringToFront(panel);
}

void MainWindow::layOut() {
    auto *overCanvas = new QVBoxLayout(canvas_);
    overCanvas->addWidget(new Badges(editor_.preview, editor_.forecast, editor_.siting, editor_.playtest));
    overCanvas->addStretch();
    overCanvas->addWidget(makeWallsOptions(*this), 0, Qt::AlignHCenter);
    overCanvas->addWidget(makeGoOptions(*this), 0, Qt::AlignHCenter);
    overCanvas->addWidget(messages_);

    auto *outline = new Outline(document());
    outline->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(outline, &QWidget::customContextMenuRequested, this,
            [this, outline](QPoint at) { showContextMenu(*this, outline->mapToGlobal(at)); });
    QSplitter *top = split("outlineDivider", Qt::Horizontal, outline, canvas_, 1, outlineWidth);
    bottom_ = new BottomPanel(editor_, actions_, outlineWidth);
    QSplitter *left = split("timelineDivider", Qt::Vertical, top, bottom_, 0, 164);
    setCentralWidget(split("sideDivider", Qt::Horizontal, left, makeSidePanel(), 0, 316));
}

QWidget *MainWindow::makeSidePanel() {
    auto *inspector = new Inspector(document());
    connect(inspector, &Inspector::backgroundRequested, actions_["background"], &QAction::trigger);
    connect(
        inspector, &Inspector::spriteSheetRequested, this, [this](std::size_t type) { setUpSpriteSheet(*this, type); },
        Qt::QueuedConnection);
    auto *panel = new QWidget;
    panel->setMinimumWidth(290);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LivePanel(document(), editor_.preview));
    column->addWidget(horizontalRule());
    column->addWidget(new SpeedsPanel(document(), editor_.preview));
    column->addWidget(horizontalRule());
    column->addWidget(inspector, 1);
    return panel;
}

void MainWindow::addStatusBar() {
    auto *hint = (new PlainLabel({}, "", "hint"))->live();
    auto *place = new PlainLabel({}, "", "pointerPlace");
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setFixedWidth(230);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(place);
    const auto show = [this, hint, place] {
        hint->setText(canvas_->tool().hint());
        const auto pointer = canvas_->pointer();
        const auto whole = [](double value) { return QString::number(std::floor(value), 'f', 0); };
        const double cell = document().level().grid.cell;
        place->setText(pointer ? tr("x %1  y %2 · cell %3, %4")
                                     .arg(whole(pointer->at.x), whole(pointer->at.y), whole(pointer->at.x / cell),
                                          whole(pointer->at.y / cell))
                               : QString());
    };
    connect(canvas_, &Canvas::toolChanged, this, show);
    show();
}

void MainWindow::showTitle() {
    const QString &path = document().path();
    const Level &level = document().level();
    const QString name = level.name.empty() ? QFileInfo(toQt(level.map)).completeBaseName() : toQt(level.name);
    const QString untitled = name.isEmpty() ? tr("Untitled") : name;
    setWindowTitle(QString(path.isEmpty() ? untitled : QFileInfo(path).fileName()).replace("[*]", "[*][*]") +
                   "[*] – Waymark");
    setWindowModified(document().modified());
}

void MainWindow::showAssets() {
    canvas_->repaintBackdrop();
    messages_->withdraw(assetFaults_);
    QStringList faults;
    for (const std::string &fault : editor_.assets.assets().faults())
        faults << toQt(fault);
    assetFaults_ = faults.join('\n');
    if (!faults.empty())
        messages_->showError(assetFaults_);
}

/// Any edit would end the game, so while it lasts only the player's controls work.
void MainWindow::showPlaytest() {
    const bool designing = editor_.playtest.stage() == Playtest::Stage::Off;
    for (QWidget *panel :
         std::initializer_list<QWidget *>{findChild<Outline *>(), findChild<SpeedsPanel *>(), findChild<Inspector *>(),
                                          findChild<QWidget *>("towerType"), findChild<QWidget *>("recent")})
        panel->setEnabled(designing);
    setAcceptDrops(designing);
    canvas_->setTool(designing ? static_cast<Tool &>(editor_.selectTool) : editor_.playtestTool);
    canvas_->setFocus();
    actions_.allowOnly(designing ? QStringList()
                                 : QStringList{"play", "slower", "faster", "playtest", "escape", "close", "zoomIn",
                                               "zoomOut", "fit", "grid", "manual", "shortcuts"});
}

void MainWindow::closeEvent(QCloseEvent *event) {
    editor_.playtest.discard();
    if (!files_->safekeeping().mayDiscard())
        return event->ignore();
    editor_.recovery.discard();
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter *splitter : findChildren<QSplitter *>())
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void MainWindow::keyPressEvent(QKeyEvent *event) {
    // Enter in a box has been taken by the box. The keys then go back to the canvas, and its shortcuts work again.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        canvas_->setFocus();
    QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event) {
    // Later, so that a prompt does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        files_, [this, path = droppedFile(*event)] { files_->takeDropped(path); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace waymark
