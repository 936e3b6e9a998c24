#pragma once

#include "editor/document/playtest.h"

#include <QWidget>

class QPushButton;

namespace waymark {

class PlainLabel;

/// The player's shop during a playtest, and afterwards the result with the choice to keep the build order.
class PlaytestPanel : public QWidget {
    Q_OBJECT
public:
    /// `chosenType` is the tower that a click buys.
    PlaytestPanel(Playtest &playtest, Preview &preview, std::string &chosenType);

private:
    void fillShop();
    void showStage();
    void showStatus();

    Playtest &playtest_;
    Preview &preview_;
    std::string &chosenType_;
    PlainLabel *headline_;
    PlainLabel *detail_;
    QWidget *shop_;
    QPushButton *start_;
    QPushButton *stop_;
    QWidget *afterwards_;
};

} // namespace waymark
