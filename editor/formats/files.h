#pragma once

#include "core/level/error.h"

#include <QByteArray>
#include <QString>

#include <string_view>

// Both throw an Error that names the file and the cause.
namespace waymark {

[[nodiscard]] QByteArray readFile(const QString &path);
/// Writes all of `bytes` or leaves the old file as it was.
void writeFile(const QString &path, std::string_view bytes);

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
