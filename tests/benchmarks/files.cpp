#include "core/combat/simulate.h"
#include "editor/render/picture_export.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/scratch.h"

namespace waymark::bench {

void benchFiles(const QString &name, const Level &level) {
    const test::Scratch files;
    for (const Format &format : formats()) {
        if (format.write == nullptr)
            continue;
        const QString path = files.path(format.name + '.' + format.suffixes.front());
        report("Write " + format.name + ", " + name, fastest([&] {
                   QFile::remove(path);
                   exportFile(level, path, format);
               }),
               "ms");
        if (format.read != nullptr)
            report("Read " + format.name + ", " + name, fastest([&] { std::ignore = loadLevel(path); }), "ms");
    }

    const Run run = simulate(level, {.until = 12});
    for (const QString suffix : {"png", "svg", "gif"})
        report("Write " + suffix + (suffix == "gif" ? " of 2 s, " : ", ") + name,
               fastest([&] { exportPicture(run, {files.path("a." + suffix), 10, 12}, [](int, int) { return true; }); }),
               "ms");
}

} // namespace waymark::bench
