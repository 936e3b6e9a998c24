#include "editor/formats/files.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "editor/formats/qt_values.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace waymark {

namespace {

QString spelledAsOnDisk(const QString &path) {
    constexpr qsizetype longestPath = 4096;
    const QFileInfo file(path);
    if (file.exists() || file.fileName().isEmpty() || path.size() > longestPath)
        return path;
    const QDir folder(spelledAsOnDisk(file.path()));
    QStringList alike = folder.entryList(QDir::AllEntries | QDir::Hidden, QDir::NoSort);
    alike.removeIf([&](const QString &name) { return name.compare(file.fileName(), Qt::CaseInsensitive) != 0; });
    return folder.filePath(alike.size() == 1 ? alike.front() : file.fileName());
}

} // namespace

QByteArray readFile(const QString &path) {
    const auto refuse = [&](const QString &cause) { return Error(path.toStdString(), "", cause.toStdString()); };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw refuse("cannot be read: " + (QFileInfo(path).isDir() ? "it is a folder" : file.errorString()));

    // A pipe has no size, so the limit is also kept while reading.
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(std::max<qint64>(file.size() - bytes.size(), 1 << 16));
        if (file.error() != QFile::NoError)
            throw refuse("cannot be read: " + file.errorString());
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw refuse("the file is larger than the limit of 256 MB");
}

QByteArray readLinkedFile(const QString &path) {
    if (!QFileInfo(path).isFile())
        throw Error(path.toStdString(), "", "the file is missing");
    return readFile(path);
}

void writeFile(const QString &path, std::string_view bytes) {
    QSaveFile file(path);
    // Unbuffered and to the end, as Qt gives no cause for a short write or a failed flush, only for the write after it.
    bool failed = !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (!failed && !bytes.empty()) {
        const qint64 written = file.write(QByteArrayView(bytes).data(), std::ssize(bytes));
        failed = written <= 0;
        bytes.remove_prefix(failed ? 0 : written);
    }
    if (failed || !file.commit())
        throw Error(path.toStdString(), "", "cannot be written: " + file.errorString().toStdString());
}

QString linkedPath(const QString &from, std::string_view link) {
    return spelledAsOnDisk(
        QDir::cleanPath(QFileInfo(from).absoluteDir().absoluteFilePath(toQt(link).replace('\\', '/'))));
}

} // namespace waymark
