#include "editor/panels/playtest_panel.h"

#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace waymark {

PlaytestPanel::PlaytestPanel(Playtest &playtest, Preview &preview, std::string &chosenType)
    : playtest_(playtest), preview_(preview), chosenType_(chosenType),
      headline_((new PlainLabel({}, "figure", "playtestHeadline"))->live()),
      detail_((new PlainLabel({}, "label"))->live()), shop_(new QWidget), afterwards_(new QWidget) {
    const auto addButton = [this](QLayout *row, const QString &name, const QString &text, auto act) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    (new QHBoxLayout(shop_))->setContentsMargins({});
    auto *choices = new QHBoxLayout(afterwards_);
    choices->setContentsMargins({});
    addButton(choices, "keepBuild", tr("Keep This Build Order"), [&playtest] { playtest.keep(); })
        ->setToolTip(
            tr("The towers that you bought replace the level's own, with their times. Undo brings the old ones back."));
    addButton(choices, "discardBuild", tr("Discard It"), [&playtest] { playtest.discard(); });
    addButton(choices, "playAgain", tr("Play Again"), [&playtest] { playtest.begin(); });

    auto *row = new QHBoxLayout;
    row->addWidget(shop_);
    row->addWidget(afterwards_);
    row->addStretch();
    start_ = addButton(row, "sendWaves", tr("Send the Waves"), [&preview] { preview.playback().setPlaying(true); });
    stop_ = addButton(row, "endGame", tr("End the Game"), [&playtest] { playtest.stop(); });
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 8);
    column->addWidget(headline_);
    column->addWidget(detail_);
    column->addLayout(row, 1);

    connect(&playtest, &Playtest::stageChanged, this, &PlaytestPanel::showStage);
    connect(&preview, &Preview::frameChanged, this, &PlaytestPanel::showStatus);
}

void PlaytestPanel::fillShop() {
    qDeleteAll(shop_->findChildren<QToolButton *>());
    for (const TowerType &type : playtest_.shop()) {
        auto *button = new QToolButton;
        button->setObjectName("buy " + toQt(type.name));
        button->setText(toQt(type.name).replace('&', "&&") + '\n' + figureText(type.cost, 0, tr("gold")));
        button->setIcon(iconOf(type.look));
        button->setIconSize({40, 40});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        shop_->layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, name = type.name] { chosenType_ = name; });
        if (shop_->layout()->count() == 1)
            button->click();
    }
}

void PlaytestPanel::showStage() {
    const bool playing = playtest_.stage() == Playtest::Stage::Playing;
    if (playing)
        fillShop();
    shop_->setVisible(playing);
    stop_->setVisible(playing);
    afterwards_->setVisible(!playing);
    showStatus();
}

void PlaytestPanel::showStatus() {
    using enum Playtest::Stage;
    const Playtest::Stage stage = playtest_.stage();
    if (stage == Off)
        return;
    const Frame &frame = preview_.frame();
    start_->setVisible(stage == Playing && frame.time == 0);
    const QString tally = tr("%1 killed · %2 leaked").arg(frame.killed).arg(frame.leaked);
    if (stage != Playing) {
        headline_->setText(
            stage == Won ? tr("You win, with %1 of %2 lives left")
                               .arg(frame.lives.value_or(0))
                               .arg(preview_.run().level.lives.value_or(0))
                         : (stage == Lost ? tr("You lose at %1") : tr("Stopped at %1")).arg(clockText(frame.time, 0)));
        detail_->setText(tally);
        return;
    }
    const Spawn *next = nullptr;
    for (const Spawn &spawn : preview_.run().level.spawns)
        if (spawn.end == EndAction::Leak && spawn.start >= frame.time && (next == nullptr || spawn.start < next->start))
            next = &spawn;
    headline_->setText(next != nullptr ? tr("Next: %1 on %2, in %3")
                                             .arg(spawnTitle(*next), toQt(next->route),
                                                  figureText(std::ceil(next->start - frame.time), 0, "s"))
                                       : tr("The last wave is on its way"));
    detail_->setText(frame.time == 0 ? tr("Pick a tower and click beside a route to buy it, then send the waves.")
                                     : tally);
}

} // namespace waymark
