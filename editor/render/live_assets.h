#pragma once

#include "editor/formats/file_watch.h"
#include "editor/render/assets.h"

#include <QObject>

namespace waymark {

/// The assets of the open level, read again when a picture changes on disk or a missing one turns up.
class LiveAssets : public QObject {
    Q_OBJECT
public:
    LiveAssets();

    [[nodiscard]] Assets &assets() { return assets_; }
    void setLevel(const Level &level);

Q_SIGNALS:
    void changed();

private:
    Assets assets_;
    Level level_;
    FileWatch files_;
};

} // namespace waymark
