#include "editor/app/language.h"
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace waymark {

namespace {

/// All our words are in one context, so that each is translated once.
class Catalogue : public QTranslator {
public:
    [[nodiscard]] QString translate(const char * /*context*/, const char *english, const char *meaning,
                                    int count) const override {
        return QTranslator::translate("waymark", english, meaning, count);
    }
};

} // namespace

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString &code) {
    QSettings().setValue("language", code);
}

void applyLanguage() {
    qDeleteAll(qApp->findChildren<QTranslator *>());
    // Only the system's first language, or someone who prefers English to Chinese would get Chinese.
    const QLocale locale(chosenLanguage().isEmpty() ? QLocale::system().uiLanguages().value(0) : chosenLanguage());
    auto ours = std::make_unique<Catalogue>();
    if (!ours->load(locale, "waymark", "_", ":/translations"))
        return;
    ours->setParent(qApp);
    QCoreApplication::installTranslator(ours.release());
    auto *qts = new QTranslator(qApp);
    if (qts->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

} // namespace waymark
