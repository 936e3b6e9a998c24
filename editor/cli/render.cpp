#include "editor/cli/command.h"
#include "editor/cli/progress_line.h"
#include "editor/render/picture_export.h"

#include <cstdio>

namespace waymark {
namespace {

int render(const Call &call) {
    const QString path = call.files().front();
    PictureJob job{.path = call.files().back(), .from = call.time("at").value_or(0), .until = call.time("until")};
    const auto format = pictureFormatOf(job.path);
    if (!format)
        throw WrongCall("OUT must end in .png, .svg or .gif");
    if (call.has("size")) {
        const std::vector<double> size = call.numbers("size", 'x', 1, largestPictureSide);
        if (size.size() != 2)
            throw WrongCall("--size takes a width and a height, as in 640x360");
        job.size = QSize(static_cast<int>(size[0]), static_cast<int>(size[1]));
    }
    const bool moving = format == PictureFormat::Gif;
    if (moving && job.until && *job.until < job.from)
        throw WrongCall("--until is before --at");
    // A still needs the run only as far as its own moment, even where that is past the level's end.
    const Run run = simulateWhole(call.level(), path, {.until = moving ? job.until : job.from});

    ProgressLine progress("Frame");
    const std::vector<std::string> warnings = exportPicture(run, job, [&](int done, int total) {
        progress.show(done, total);
        return true;
    });
    for (const std::string &warning : warnings)
        std::fprintf(stderr, "waymark: warning: %s\n", warning.c_str());
    return 0;
}

} // namespace

Command renderCommand() {
    return {"render",
            "Draw a level as PNG or SVG, or play it into a looping GIF.",
            {"FILE", "OUT"},
            {{"at", "The moment to draw, or a GIF's first.", "T"},
             {"until", "A GIF's last moment, if not the end of the run.", "T"},
             {"size", "The picture's size, if not the level's.", "WxH"}},
            render,
            true};
}

} // namespace waymark
