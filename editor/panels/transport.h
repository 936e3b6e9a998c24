#pragma once

#include "editor/document/playback.h"

#include <QWidget>

namespace waymark {

class PlainLabel;

/// The playback buttons, the time and the playback rate.
class Transport : public QWidget {
    Q_OBJECT
public:
    /// Each action becomes a button.
    Transport(Playback &playback, const QList<QAction *> &buttons);

    void showTime();

private:
    Playback &playback_;
    PlainLabel *time_;
    PlainLabel *duration_;
};

} // namespace waymark
