#pragma once

#include "editor/formats/file_watch.h"
#include "editor/render/assets.h"

#include "editor/document/background_job.h"
#include <QObject>

namespace waymark {

/// The assets of the open level, read again when a picture changes on disk or a missing one turns up.
class LiveAssets : public QObject {
    Q_OBJECT
public:
    LiveAssets();

    [[nodiscard]] Assets &assets() { return assets_; }
    void setLevel(const Level &level);
    /// A large background is read off the window's thread, and changed() follows.
    [[nodiscard]] bool loading() const { return job_.running(); }

Q_SIGNALS:
    void changed();

private:
    void readBackground();
    void announce();

    Assets assets_;
    Level level_;
    FileWatch files_;
    BackgroundJob job_;
};

} // namespace waymark
