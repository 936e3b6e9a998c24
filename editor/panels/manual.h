#pragma once

#include <QWidget>

namespace waymark {

/// The pages of docs/, beside a list of them.
class Manual : public QWidget {
public:
    Manual();
};

} // namespace waymark
