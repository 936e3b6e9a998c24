#include "editor/panels/badges.h"

#include "editor/document/readouts.h"
#include "editor/panels/widgets.h"

#include <QHBoxLayout>

namespace waymark {
namespace {

void say(QLabel *badge, const QString &text) {
    badge->setText(text);
    badge->setVisible(!text.isEmpty());
}

} // namespace

Badges::Badges(const Preview &preview, const Forecast &forecast, const Siting &siting, const Playtest &playtest) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *leaks = new PlainLabel({}, "badge", "forecast");
    auto *purse = new PlainLabel({}, "badge", "purse");
    auto *scale = new PlainLabel({}, "badge", "heatScale");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    for (QLabel *badge : {leaks, purse, scale}) {
        row->addWidget(badge);
        badge->hide();
    }
    row->addStretch();

    // A player must not see what is to come.
    const auto showLeaks = [&, leaks] {
        say(leaks, playtest.stage() == Playtest::Stage::Off ? forecast.text() : QString());
    };
    connect(&forecast, &Forecast::changed, this, showLeaks);
    connect(&playtest, &Playtest::stageChanged, this, showLeaks);
    connect(&preview, &Preview::frameChanged, this, [&, purse] {
        QStringList parts;
        if (const auto gold = preview.frame().gold)
            parts << tr("Gold %1").arg(figureText(std::floor(*gold + 1e-6), 0));
        if (const auto lives = preview.frame().lives)
            parts << tr("Lives %1").arg(std::max(0, *lives));
        say(purse, parts.join(" · "));
    });
    connect(&siting, &Siting::heatChanged, this, [&, scale] {
        const HeatMap *heat = siting.heat();
        say(scale, heat != nullptr && heat->most > 0 ? tr("Yellow: %1 of fire").arg(figureText(heat->most, 0, "s"))
                                                     : QString());
    });
}

} // namespace waymark
