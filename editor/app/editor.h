#pragma once

#include "editor/render/live_assets.h"
#include "editor/tools/freehand_tool.h"
#include "editor/tools/measure_tool.h"
#include "editor/tools/path_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/tower_tool.h"

namespace waymark {

/// All that one window works on, apart from its widgets.
struct Editor {
    Document document;
    Preview preview{document};
    LiveAssets assets;
    Workbench bench{document, preview};
    SelectTool selectTool{bench};
    PathTool pathTool{bench};
    FreehandTool freehandTool{bench};
    TowerTool towerTool{bench};
    MeasureTool measureTool{bench};
};

} // namespace waymark
