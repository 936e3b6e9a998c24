#pragma once

#include "editor/formats/files.h"
#include "editor/formats/registry.h"

#include <QImage>
#include <QTemporaryDir>

namespace waymark::test {

/// A folder for one test's files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString &name) const { return folder_.filePath(name); }
    /// Single quotes stand for double ones, which keeps samples readable.
    QString write(const QString &name, QString text) const { // NOLINT(modernize-use-nodiscard)
        writeFile(path(name), text.replace('\'', '"').toStdString());
        return path(name);
    }
    [[nodiscard]] Import read(const QString &name, const QString &text) const { return importFile(write(name, text)); }
    [[nodiscard]] QString exported(const Level &level, const QString &name, const QString &format = {}) const {
        exportFile(level, path(name), *formatToWrite(name, format));
        return path(name);
    }
    /// Four tiles of 16 px, none like any other however it is flipped.
    void writeTiles() const {
        QImage tiles(64, 16, QImage::Format_RGB32);
        for (int y = 0; y < 16; ++y)
            for (int x = 0; x < 64; ++x)
                tiles.setPixel(x, y, qRgb(x % 16 * 16, y * 16, x / 16 * 80));
        tiles.save(path("tiles.png"));
    }

private:
    QTemporaryDir folder_;
};

} // namespace waymark::test
