#pragma once

#include "editor/formats/exporting.h"
#include "editor/formats/importing.h"

#include <QStringList>

// Every format, for Open, Import, Export, drag and drop and the commands alike.
namespace waymark {

struct Format {
    QString name;           ///< For `convert --to`.
    std::string_view title; ///< A phrase().

    QStringList suffixes;
    void (*read)(Import &) = nullptr;
    std::string (*write)(Export &) = nullptr;
    QString telltale; ///< A key by which it is known among the formats that end in .json.
};

[[nodiscard]] const std::vector<Format> &formats();
/// The one named, or without a name the one that the ending of `path` means. Null if that leaves none, or several.
[[nodiscard]] const Format *formatToWrite(const QString &path, const QString &name = {});

/// Reads any format into a valid level. Throws an Error that names the file, the place and the cause.
[[nodiscard]] Import importFile(const QString &path, const ImportOptions &options = {});
[[nodiscard]] inline Level loadLevel(const QString &path) {
    return importFile(path).level;
}

/// Writes all of the file or none. `route` names the one to write where the format holds only one.
/// Returns what the format could not keep. Throws an Error.
std::vector<std::string> exportFile(const Level &level, const QString &path, const Format &format,
                                    const std::string &route = {});

/// Whether its ending is that of another program's format, which Save must never write over.
[[nodiscard]] bool isForeign(const QString &path);

// The readers and writers, a file for each format.
void readTiled(Import &in);
void readLdtk(Import &in);
void readGodot(Import &in);
void readGameMaker(Import &in);
void readPhaser(Import &in);
void readSvg(Import &in);
void readCsv(Import &in);
[[nodiscard]] std::string writeTmx(Export &out);
[[nodiscard]] std::string writeTmj(Export &out);
[[nodiscard]] std::string writeGodot3(Export &out);
[[nodiscard]] std::string writeGodot4(Export &out);
[[nodiscard]] std::string writeGameMaker(Export &out);
[[nodiscard]] std::string writePhaser(Export &out);
[[nodiscard]] std::string writeKeyframes(Export &out);
[[nodiscard]] std::string writeCocos(Export &out);
[[nodiscard]] std::string writeWpf(Export &out);
[[nodiscard]] std::string writeCsv(Export &out);

} // namespace waymark
