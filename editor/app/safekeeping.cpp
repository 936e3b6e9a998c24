#include "editor/app/safekeeping.h"

#include "editor/app/main_window.h"
#include "editor/panels/message_bar.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>

namespace waymark {
namespace {

class Prompt : public QMessageBox {
public:
    Prompt(QWidget &window, const QString &title, const QString &text, StandardButtons buttons)
        : QMessageBox(Question, title, text, buttons, &window) {
        setTextFormat(Qt::PlainText);
    }
};

QString nameOf(const LevelFile &file) {
    return QFileInfo(file.path).fileName();
}

} // namespace

Safekeeping::Safekeeping(MainWindow &window)
    : window_(window), document_(window.document()), watch_([this] { noteChangeOnDisk(); }) {
    connect(&document_, &Document::statusChanged, this, [this] {
        if (std::exchange(watched_, document_.file()) == document_.file())
            return;
        watch_.watch(watched_.path.isEmpty() ? QStringList() : QStringList{watched_.path});
        window_.messages().withdraw(warning_);
    });
    connect(&window.editor().recovery, &Recovery::failed, &window.messages(), &MessageBar::showError);
}

bool Safekeeping::mayDiscard() {
    if (!document_.modified())
        return true;
    Prompt prompt(window_, tr("Unsaved Changes"),
                  document_.path().isEmpty() ? tr("Save the changes to this level?")
                                             : tr("Save the changes to %1?").arg(nameOf(document_.file())),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    prompt.setDefaultButton(QMessageBox::Save);
    const int answer = prompt.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Safekeeping::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool Safekeeping::saveAs() {
    QFileDialog chooser(&window_, tr("Save Level"),
                        document_.path().isEmpty() ? window_.suggestedStem() + ".waymark" : document_.path(),
                        tr("Waymark levels (*.waymark)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("waymark");
    return chooser.exec() == QDialog::Accepted && saveTo(chooser.selectedFiles().front());
}

bool Safekeeping::saveTo(const QString &path) {
    // A number that is typed but not yet entered is part of the work.
    window_.canvas().setFocus();
    if (const LevelFile &file = document_.file();
        QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(file.path) && file.digestOnDisk() != file.digest) {
        Prompt prompt(window_, tr("Changed on Disk"),
                      tr("Another program has changed %1. Saving here would replace its changes with this level.")
                          .arg(nameOf(file)),
                      QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel);
        prompt.button(QMessageBox::Save)->setText(tr("Save &As…"));
        prompt.button(QMessageBox::Yes)->setText(tr("&Overwrite"));
        prompt.setDefaultButton(QMessageBox::Save);
        if (const int answer = prompt.exec(); answer != QMessageBox::Yes)
            return answer == QMessageBox::Save && saveAs();
    }
    return window_.messages().attempt([&] {
        constexpr int noticeMilliseconds = 4000;
        document_.saveAs(path);
        window_.statusBar()->showMessage(tr("Saved %1").arg(path), noticeMilliseconds);
        Q_EMIT saved(document_.path());
    });
}

void Safekeeping::reload() {
    window_.messages().attempt([&] {
        document_.reload();
        window_.messages().showNotice(tr("Reloaded %1. Undo brings back what was here.").arg(nameOf(document_.file())),
                                      {});
    });
}

void Safekeeping::noteChangeOnDisk() {
    MessageBar &messages = window_.messages();
    const std::size_t digest = document_.file().digestOnDisk();
    document_.setFileDiffers(digest != document_.file().digest);
    messages.withdraw(warning_);
    if (digest == document_.file().digest)
        return;
    if (digest == 0) {
        warning_ =
            tr("%1 has been deleted, or can no longer be read. Save to keep this level.").arg(nameOf(document_.file()));
        messages.showError(warning_);
    } else if (document_.edited() || document_.inGesture()) {
        warning_ =
            tr("Another program has changed %1. Reload it in place of your edits?").arg(nameOf(document_.file()));
        messages.showOffer(warning_, tr("Reload", "a file"), [this] { reload(); });
    } else {
        reload();
        warning_ = document_.modified() ? messages.text() : QString();
    }
}

void Safekeeping::offerRecovery() {
    for (const std::shared_ptr<Draft> &draft : Draft::abandoned())
        offer(draft);
}

void Safekeeping::offer(const std::shared_ptr<Draft> &draft) {
    const LevelFile origin = draft->origin();
    const QString when = QLocale().toString(draft->written(), QLocale::ShortFormat);
    Prompt prompt(window_, tr("Recover Unsaved Work"),
                  origin.path.isEmpty()
                      ? tr("Waymark did not close properly. It has kept an untitled level, last edited %1.").arg(when)
                      : tr("Waymark did not close properly. It has kept your changes to %1, last edited %2.")
                            .arg(QDir::toNativeSeparators(origin.path), when),
                  QMessageBox::Ok | QMessageBox::Discard | QMessageBox::Cancel);
    prompt.button(QMessageBox::Ok)->setText(tr("&Recover"));
    prompt.button(QMessageBox::Discard)->setText(tr("&Discard"));
    prompt.button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
    prompt.setDefaultButton(QMessageBox::Ok);
    const int answer = prompt.exec();
    if (answer == QMessageBox::Discard)
        draft->remove();
    if (answer != QMessageBox::Ok)
        return;
    const bool roomHere = !document_.modified() && (document_.path().isEmpty() || document_.path() == origin.path);
    MainWindow &home = roomHere ? window_ : MainWindow::openAnother();
    home.messages().attempt([&] { home.editor().recovery.resume(draft); });
}

} // namespace waymark
