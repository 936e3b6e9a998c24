#include "editor/panels/live_assets.h"

namespace waymark {

LiveAssets::LiveAssets()
    : files_([this] {
          assets_.loadSheets({});
          assets_.loadSheets(level_);
          readBackground();
      }) {}

void LiveAssets::setLevel(const Level &level) {
    const bool relinked = std::exchange(level_, level).background != level.background;
    const bool dressed = assets_.loadSheets(level);
    if (relinked) {
        assets_.background = {};
        readBackground();
    }
    if (dressed || (relinked && loading()))
        announce();
}

void LiveAssets::readBackground() {
    using namespace std::chrono_literals;
    job_.cancel();
    if (level_.background.empty())
        return announce();
    const auto work = [this, link = toQt(level_.background)](const std::stop_token &) -> BackgroundJob::Delivery {
        Background background = loadBackground(link);
        background.pictureFor(0);
        return [this, background] {
            assets_.background = background;
            announce();
        };
    };
    job_.start(work, 4ms);
}

void LiveAssets::announce() {
    files_.watch(assets_.files());
    Q_EMIT changed();
}

} // namespace waymark
