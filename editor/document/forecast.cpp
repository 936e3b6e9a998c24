#include "editor/document/forecast.h"

namespace waymark {

Forecast::Forecast(const Document &document, const Preview &preview) : preview_(preview) {
    connect(&preview, &Preview::runChanged, this, [this, &document] {
        const auto run = preview_.current();
        now_ = run ? std::optional(leakCount(*run)) : std::nullopt;
        was_ = settled_;
        if (run && !document.inGesture())
            settled_ = now_;
        Q_EMIT changed();
    });
    connect(&document, &Document::settled, this, [this] {
        if (now_)
            settled_ = now_;
    });
    connect(&document, &Document::replaced, this, [this] {
        was_ = settled_ = std::nullopt;
        Q_EMIT changed();
    });
}

QString Forecast::text() const {
    const auto run = preview_.current();
    if (!run)
        return tr("Simulating…");
    if (preview_.holding())
        return tr("Holding: at this speed the unit never gets this far");
    if (run->limitPassed)
        return tr("Cut short: %1").arg(QString::fromStdString(*run->limitPassed));
    if (!now_ || now_->outOf == 0)
        return {};
    const QString figure = tr("%1 of %2 leak").arg(now_->leaked).arg(now_->outOf);
    return was_ && was_->outOf > 0 && was_->leaked != now_->leaked ? tr("%1 (was %2)").arg(figure).arg(was_->leaked)
                                                                   : figure;
}

} // namespace waymark
