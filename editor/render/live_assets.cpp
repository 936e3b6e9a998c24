#include "editor/render/live_assets.h"

namespace waymark {

LiveAssets::LiveAssets()
    : files_([this] {
          assets_.forget();
          setLevel(level_);
      }) {}

void LiveAssets::setLevel(const Level &level) {
    level_ = level;
    if (!assets_.load(level))
        return;
    files_.watch(assets_.files());
    Q_EMIT changed();
}

} // namespace waymark
