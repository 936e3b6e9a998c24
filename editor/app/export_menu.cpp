#include "editor/app/export_menu.h"

#include "core/combat/simulate.h"
#include "core/level/error.h"
#include "core/level/names.h"
#include "editor/app/menus.h"
#include "editor/formats/registry.h"
#include "editor/panels/export_dialog.h"
#include "editor/panels/message_bar.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace waymark {

ExportMenu::ExportMenu(MainWindow &window, QMenu *menu, QObject *parent)
    : QObject(parent), window_(window), engines_(menu->addMenu(tr("Export &To"))) {
    Actions &actions = window.commands();
    for (const Format &format : std::span(formats()).subspan(1))
        if (format.write != nullptr)
            actions.add(engines_, {"export " + format.name, translated(format.title) + "…"},
                        [this, &format] { askForEngine(format); });
    actions.add(menu, {"export", tr("&Export Picture or GIF…"), {"Ctrl+Shift+E"}}, [this] { askForPicture(); });
    actions.add(menu, {"exportAgain", tr("Export A&gain"), {"Ctrl+E"}}, [this] { exportAgain(); });
    connect(&window.document(), &Document::replaced, this, [this] { lastPicture_.reset(); });
}

void ExportMenu::askForEngine(const Format &format, const QString &suggested) {
    const QString suffix = format.suffixes.front();
    QFileDialog chooser(
        &window_, translated(format.title), suggested.isEmpty() ? window_.suggestedStem() + '.' + suffix : suggested,
        translated(format.title) + " (*." + suffix + (format.suffixes.contains("json") ? " *.json)" : ")"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(suffix);
    chooser.setOption(QFileDialog::DontConfirmOverwrite, format.read == readTiled); // a map is added to, not replaced
    if (chooser.exec() != QDialog::Accepted)
        return;
    window_.document().edit(tr("Set Export Target"), [&](Level &level, Selection &selection) {
        const Indexes routes = selection.touchedRoutes();
        level.exportTo = chooser.selectedFiles().front().toStdString();
        level.exportAs = format.name.toStdString();
        level.exportRoute = routes.empty() ? "" : level.routes[*routes.begin()].name;
    });
    lastPicture_.reset();
    chosenHere_ = chooser.selectedFiles().front();
    exportAgain();
}

void ExportMenu::askForPicture() {
    if (const auto job = askPictureJob(&window_, window_.document().level(), window_.editor().preview.playback(),
                                       window_.suggestedStem())) {
        lastPicture_ = job;
        exportAgain();
    }
}

void ExportMenu::exportAgain() {
    const Level level = window_.document().level();
    if (const auto picture = lastPicture_) {
        return start(
            picture->path, [level, job = *picture](const std::stop_token &stop, const ExportProgress &progress) {
                return exportPicture(
                    simulate(level, {.until = pictureFormatOf(job.path) == PictureFormat::Gif ? job.until : job.from,
                                     .stop = stop}),
                    job, progress);
            });
    }
    const QString path = toQt(level.exportTo);
    const Format *format = level.exportAs.empty() ? nullptr : formatToWrite(path, toQt(level.exportAs));
    if (format == nullptr)
        return engines_->popup(window_.mapToGlobal(window_.rect().center()));
    // The target may come from someone else's level, so a file that does not look like its own is confirmed once.
    const bool nearby = path.startsWith(QFileInfo(window_.document().path()).absolutePath() + '/');
    if (path != chosenHere_ &&
        (!format->suffixes.contains(QFileInfo(path).suffix().toLower()) || (!nearby && QFileInfo::exists(path))))
        return askForEngine(*format, path);
    start(path, [level, path, format](const std::stop_token &, const ExportProgress &) {
        return exportFile(level, path, *format, indexOf(level.routes, level.exportRoute) ? level.exportRoute : "");
    });
}

void ExportMenu::start(const QString &path,
                       std::function<std::vector<std::string>(const std::stop_token &, const ExportProgress &)> work) {
    delete window_.findChild<QProgressDialog *>();
    auto *progress = new QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, &window_);
    progress->setWindowTitle(tr("Export"));
    progress->setMinimumDuration(300);
    connect(progress, &QProgressDialog::canceled, &job_, &BackgroundJob::cancel);
    job_.start([this, path, progress, work = std::move(work)](const std::stop_token &stop) -> BackgroundJob::Delivery {
        const auto tell = [&](int done, int total) {
            job_.report(stop, [progress, percent = 99 * done / total] { progress->setValue(percent); });
            return !stop.stop_requested();
        };
        try {
            return [this, progress, path, notes = work(stop, tell)] {
                delete progress;
                window_.messages().showNotice(tr("Exported %1").arg(path), notes);
            };
        } catch (const Error &fault) {
            return [this, progress, text = toQt(fault.what())] {
                delete progress;
                window_.messages().showError(text);
            };
        }
    });
}

} // namespace waymark
