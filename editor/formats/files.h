#pragma once

#include "core/level/error.h"

#include <QByteArray>
#include <QString>

#include <string_view>

// These throw an Error that names the file and the cause.
namespace waymark {

[[nodiscard]] QByteArray readFile(const QString &path);
/// For a file that another one names, which must be a plain file: a pipe or a device could keep us waiting for ever.
[[nodiscard]] QByteArray readLinkedFile(const QString &path);
/// Writes all of `bytes` or leaves the old file as it was.
void writeFile(const QString &path, std::string_view bytes);

/// A file that `from` links to. Links made on Windows work: they may have backslashes, and differ in letter case.
[[nodiscard]] QString linkedPath(const QString &from, std::string_view link);

/// For telling whether a file's bytes are still those that were read or written. Never 0.
[[nodiscard]] inline std::size_t digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes) | 1U;
}

/// Returns what `work` does, and adds the file's name to any Error that it throws.
template <class Work>
auto inFile(const QString &path, Work work) {
    try {
        return work();
    } catch (const Error &fault) {
        throw fault.file().empty() ? fault.inFile(path.toStdString()) : fault;
    }
}

[[nodiscard]] inline std::string_view viewOf(const QByteArray &bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace waymark
