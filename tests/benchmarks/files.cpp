#include "core/combat/simulate.h"
#include "editor/render/picture_export.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/scratch.h"

namespace waymark::bench {

void benchFiles(const QString &name, const Level &level) {
    const test::Scratch files;
    for (const Format &format : formats()) {
        const QString path = files.path(format.name + '.' + format.suffixes.front());
        try {
            if (format.write != nullptr)
                report("Write " + format.name + ", " + name, fastest([&] {
                           QFile::remove(path);
                           exportFile(level, path, format);
                       }),
                       "ms");
            if (format.write != nullptr && format.read != nullptr)
                report("Read " + format.name + ", " + name, fastest([&] { std::ignore = loadLevel(path); }), "ms");
        } catch (const Error &fault) {
            std::printf("  %s is refused: %s\n", qPrintable(format.name), fault.cause().c_str());
        }
    }

    const Run run = simulate(level, {.until = 12});
    for (const QString suffix : {"png", "svg", "gif"})
        report("Write " + suffix + (suffix == "gif" ? " of 2 s, " : ", ") + name,
               fastest([&] { exportPicture(run, {files.path("a." + suffix), 10, 12}, [](int, int) { return true; }); }),
               "ms");
}

} // namespace waymark::bench
