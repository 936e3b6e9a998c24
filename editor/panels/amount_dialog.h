#pragma once

#include "editor/document/document.h"

class QWidget;

namespace waymark {

struct AmountQuestion {
    QString title; ///< Also the name of the undo step.
    QString label;
    QString unit;
    double start = 0;
    int least = 0;
    int most = 100;
};

/// Asks for the amount of an edit, which shows on the canvas as it is chosen.
void askAmount(QWidget *parent, Document &document, const AmountQuestion &question,
               std::function<void(Level &, Selection &, double)> edit);

} // namespace waymark
