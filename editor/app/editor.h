#pragma once

#include "editor/document/forecast.h"
#include "editor/document/recovery.h"
#include "editor/panels/live_assets.h"
#include "editor/tools/freehand_tool.h"
#include "editor/tools/go_tool.h"
#include "editor/tools/measure_tool.h"
#include "editor/tools/path_tool.h"
#include "editor/tools/playtest_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/tower_tool.h"
#include "editor/tools/walls_tool.h"

namespace waymark {

/// All that one window works on, apart from its widgets.
struct Editor {
    Document document;
    Recovery recovery{document};
    Preview preview{document};
    LiveAssets assets;
    Forecast forecast{document, preview};
    Siting siting{document, preview};
    Playtest playtest{document, preview};
    Orders orders{document, preview};
    Workbench bench{document, preview, siting};
    SelectTool selectTool{bench};
    PathTool pathTool{bench};
    FreehandTool freehandTool{bench};
    TowerTool towerTool{bench};
    WallsTool wallsTool{bench};
    GoTool goTool{bench, orders};
    MeasureTool measureTool{bench};
    PlaytestTool playtestTool{bench, playtest};
};

} // namespace waymark
