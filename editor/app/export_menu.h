#pragma once

#include "editor/document/background_job.h"
#include "editor/render/picture_export.h"

class QMenu;

namespace waymark {

class MainWindow;
struct Format;

/// Exports to engines and as pictures, in the background. The level remembers the engine's file, for Export Again.
class ExportMenu : public QObject {
    Q_OBJECT
public:
    ExportMenu(MainWindow &window, QMenu *menu, QObject *parent);

private:
    void askForEngine(const Format &format, const QString &suggested = {});
    void askForPicture();
    void exportAgain();
    /// `work` returns what could not be kept, or throws an Error.
    void start(const QString &path,
               std::function<std::vector<std::string>(const std::stop_token &, const ExportProgress &)> work);

    MainWindow &window_;
    QMenu *engines_;
    QString chosenHere_;
    std::optional<PictureJob> lastPicture_; ///< Set while a picture was exported later than any engine's file.
    BackgroundJob job_;
};

} // namespace waymark
