#pragma once

#include "core/level/level.h"
#include "editor/panels/live_assets.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace waymark {

class FieldEditor;
class PlainLabel;

/// Sets up a unit type's own sprite sheet, with all eight facings moving as the choices are made.
class SpriteDialog : public QDialog {
    Q_OBJECT
public:
    SpriteDialog(UnitType type, QWidget *parent);

    [[nodiscard]] const UnitType &type() const { return type_; }
    /// Takes a picture or an Aseprite file, and guesses its layout.
    void useFile(const QString &path);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void applyPreset(int preset);
    void refresh();

    UnitType type_;
    LiveAssets assets_;
    QFormLayout *form_;
    QPushButton *file_;
    QComboBox *presets_;
    PlainLabel *note_;
    std::vector<FieldEditor *> editors_;
    QPushButton *ok_ = nullptr;
};

} // namespace waymark
