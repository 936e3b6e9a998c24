#include "editor/panels/transport.h"

#include "core/level/text.h"
#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/widgets.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace waymark {
namespace {

constexpr std::array rates{Playback::slowestRate, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0, Playback::fastestRate};

} // namespace

Transport::Transport(Playback &playback, const QList<QAction *> &buttons)
    : playback_(playback), time_((new PlainLabel({}, "figure", "time"))->live()),
      duration_((new PlainLabel({}, "label", "duration"))->live()) {
    auto *buttonRow = new QHBoxLayout;
    buttonRow->setSpacing(0);
    for (QAction *action : buttons) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::TabFocus);
        buttonRow->addWidget(button);
    }
    buttonRow->addStretch();

    auto *clock = new QHBoxLayout;
    clock->addWidget(time_, 5);
    clock->addWidget(duration_, 4);
    PlainLabel *rateLabel = (new PlainLabel({}, "label"))->live();
    auto *rate = new QSlider(Qt::Horizontal);
    rate->setObjectName("rate");
    rate->setAccessibleName(tr("Playback rate"));
    rate->setRange(0, rates.size() - 1);
    rate->setPageStep(1);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 10, 8);
    column->addLayout(buttonRow);
    column->addLayout(clock);
    column->addSpacing(4);
    column->addWidget(rateLabel);
    column->addWidget(rate);
    column->addStretch();

    const auto showRate = [this, rate, rateLabel] {
        const QSignalBlocker quiet(rate);
        rate->setValue(static_cast<int>(std::ranges::lower_bound(rates, playback_.rate()) - rates.begin()));
        rateLabel->setText(tr("Playback %1×").arg(toQt(exactText(playback_.rate()))));
    };
    connect(&playback, &Playback::settingsChanged, this, showRate);
    connect(rate, &QSlider::valueChanged, this, [this](int index) { playback_.setRate(rates[index]); });
    showRate();
    showTime();
}

void Transport::showTime() {
    time_->setText(clockText(playback_.time(), 2));
    duration_->setText("/ " + clockText(playback_.duration(), 2));
}

} // namespace waymark
