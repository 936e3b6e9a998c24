#include "editor/app/menus.h"
#include "editor/panels/theme.h"

namespace waymark {

void addPreviewMenu(MainWindow &window) {
    Playback &playback = window.editor().preview.playback();
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&Preview"));
    QAction *play = actions.add(menu, {"play", tr("&Play or Pause"), {"Space"}, "play"},
                                [&] { playback.setPlaying(!playback.playing()); });
    actions.add(menu, {"frameBack", tr("A Frame &Back"), {","}, "back"}, [&] { playback.step(-1); });
    actions.add(menu, {"frameOn", tr("A Frame &On"), {"."}, "forward"}, [&] { playback.step(1); });
    actions.add(menu, {"toStart", tr("To the &Start"), {"Home"}, "start"}, [&] { playback.seek(0); });
    actions.add(menu, {"toEnd", tr("To the &End"), {"End"}}, [&] { playback.seek(playback.duration()); });
    menu->addSeparator();
    actions.add(menu, {"slower", tr("S&lower"), {"["}}, [&] { playback.setRate(playback.rate() / 2); });
    actions.add(menu, {"faster", tr("&Faster"), {"]"}}, [&] { playback.setRate(playback.rate() * 2); });
    menu->addSeparator();

    constexpr double firstLoopSeconds = 3;
    const auto loop = [&] { return playback.loop().value_or(Interval{0, playback.duration()}); };
    actions.addToggle(
        menu, {"loop", tr("Loop a &Range"), {"L"}, "loop"}, [&] { return playback.loop().has_value(); },
        [&](bool on) {
            const double begin = std::max(0.0, std::min(playback.time(), playback.duration() - firstLoopSeconds));
            playback.setLoop(on ? std::optional(Interval{begin, begin + firstLoopSeconds}) : std::nullopt);
        });
    actions.add(menu, {"loopFrom", tr("Loop Fro&m Here"), {"I"}},
                [&playback, loop] { playback.setLoop(Interval{playback.time(), loop().end}); });
    actions.add(menu, {"loopTo", tr("Loop &To Here"), {"O"}},
                [&playback, loop] { playback.setLoop(Interval{loop().begin, playback.time()}); });

    menu->addSeparator();
    Playtest &playtest = window.editor().playtest;
    const auto inGame = [&] { return playtest.stage() != Playtest::Stage::Off; };
    actions.addToggle(
        menu, {"playtest", tr("Pla&ytest"), {"F5"}, "playtest"}, inGame,
        [&](bool on) {
            if (on)
                playtest.begin();
            else if (playtest.stage() == Playtest::Stage::Playing)
                playtest.stop();
            else
                playtest.discard();
        },
        [&] { return std::ranges::count(window.document().level().spawns, EndAction::Leak, &Spawn::end) > 0; });

    QObject::connect(&playback, &Playback::settingsChanged, play, [&, play] {
        play->setIcon(themedIcon(playback.playing() ? "pause" : "play"));
        actions.refresh();
    });
}

} // namespace waymark
