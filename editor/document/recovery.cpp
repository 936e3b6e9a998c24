#include "editor/document/recovery.h"

#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace waymark {
namespace {

QDir draftFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Waymark/recovery";
}

} // namespace

Draft::Draft() : Draft(draftFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))) {}

Draft::Draft(const QString &stem) : stem_(stem), lock_(stem + ".lock") {}

std::vector<std::shared_ptr<Draft>> Draft::abandoned() {
    std::vector<std::shared_ptr<Draft>> drafts;
    for (const QFileInfo &file : draftFolder().entryInfoList({"*.waymark"}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<Draft> draft(new Draft(file.dir().filePath(file.completeBaseName())));
        if (draft->lock_.tryLock() && QFileInfo::exists(draft->levelPath()))
            drafts.push_back(draft);
    }
    return drafts;
}

LevelFile Draft::origin() const {
    QFile file(stem_ + ".origin");
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return {text.section(' ', 1), static_cast<std::size_t>(text.section(' ', 0, 0).toULongLong())};
}

QDateTime Draft::written() const {
    return QFileInfo(levelPath()).lastModified();
}

void Draft::write(const Level &level, const LevelFile &origin) {
    if (!lock_.isLocked()) {
        const QString folder = QFileInfo(stem_).path();
        QDir().mkpath(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock(); // where this fails, so do the writes, which can say why
    }
    writeFile(stem_ + ".origin", std::to_string(origin.digest) + ' ' + origin.path.toStdString());
    saveLevel(level, levelPath());
}

void Draft::remove() {
    QFile::remove(levelPath());
    QFile::remove(stem_ + ".origin");
    lock_.unlock();
}

Recovery::Recovery(Document &document) : document_(document) {
    worker_.setMaxThreadCount(1);
    soon_.setSingleShot(true);
    soon_.setInterval(std::chrono::seconds(1));
    connect(&soon_, &QTimer::timeout, this, &Recovery::keep);
    connect(&document, &Document::statusChanged, this, [this] {
        if (!document_.modified())
            discard();
        else if (!soon_.isActive()) // not restarted, or a long drag would never be kept
            soon_.start();
    });
}

void Recovery::resume(const std::shared_ptr<Draft> &draft) {
    document_.recover(loadLevel(draft->levelPath()), draft->origin());
    draft_ = draft;
    kept_.emplace(document_.level(), document_.file());
}

void Recovery::discard() {
    soon_.stop();
    if (std::exchange(kept_, std::nullopt))
        worker_.start([draft = draft_] { draft->remove(); });
}

void Recovery::keep() {
    if (worker_.activeThreadCount() > 0)
        return soon_.start();
    const std::pair now(document_.level(), document_.file());
    if (std::exchange(kept_, now) == now)
        return;
    worker_.start([this, draft = draft_, now] {
        try {
            draft->write(now.first, now.second);
            failing_ = false;
        } catch (const Error &fault) {
            if (!std::exchange(failing_, true))
                Q_EMIT failed(tr("Unsaved work is not safe from a crash: %1").arg(toQt(fault.what())));
        }
    });
}

} // namespace waymark
