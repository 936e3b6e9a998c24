#include "editor/panels/theme.h"

#include "editor/formats/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QSvgRenderer>

namespace waymark {
namespace {

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }
    [[nodiscard]] QIconEngine *clone() const override { return new ThemedIcon(svg_); }

private:
    QByteArray svg_;
};

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: // a click on a slider goes straight there
            return Qt::LeftButton;
        case SH_ComboBox_AllowWheelScrolling: // scrolling the inspector must not edit the level
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette paletteOf(Theme theme) {
    struct Swatch {
        QPalette::ColorRole role;
        QRgb dark;
        QRgb light;
    };
    using enum QPalette::ColorRole;
    constexpr std::array<Swatch, 16> swatches{{{Window, 0x242833, 0xf1f3f7},
                                               {Base, 0x1b1e26, 0xffffff},
                                               {AlternateBase, 0x2c4e68, 0xcde6fa},
                                               {Button, 0x363c4a, 0xdde2ea},
                                               {Mid, 0x363c4a, 0xd5dae3},
                                               {Midlight, 0x2c313d, 0xe8ebf0},
                                               {Light, 0x566074, 0xa9b1c0},
                                               {Dark, 0x14171d, 0xc5cbd6},
                                               {WindowText, 0xe7eaf0, 0x1d2330},
                                               {Text, 0xe7eaf0, 0x1d2330},
                                               {ButtonText, 0xe7eaf0, 0x1d2330},
                                               {ToolTipText, 0xe7eaf0, 0x1d2330},
                                               {PlaceholderText, 0x9aa3b5, 0x5d6678},
                                               {Highlight, 0x2f9be0, 0x1a7fcb},
                                               {HighlightedText, 0xffffff, 0xffffff},
                                               {Link, 0x4cc2ff, 0x0f6cb3}}};
    QPalette palette;
    for (const Swatch &swatch : swatches)
        palette.setColor(swatch.role, QColor(theme == Theme::Dark ? swatch.dark : swatch.light));
    for (const QPalette::ColorRole text : {WindowText, Text, ButtonText})
        palette.setColor(QPalette::Disabled, text, QColor(theme == Theme::Dark ? 0x626b7d : 0x9aa3b3));
    return palette;
}

} // namespace

Theme lastTheme() {
    return QSettings().value("lightTheme").toBool() ? Theme::Light : Theme::Dark;
}

void applyTheme(Theme theme) {
    if (theme != lastTheme())
        QSettings().setValue("lightTheme", theme == Theme::Light);
    const QPalette palette = paletteOf(theme);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QFont font = QApplication::font();
    font.setPixelSize(12);
    QApplication::setFont(font);
    // Style sheets know every role of the palette but this one.
    qApp->setStyleSheet(QString::fromUtf8(readFile(":/style/widgets.qss"))
                            .replace("palette(placeholder-text)", palette.placeholderText().color().name()));
}

QIcon themedIcon(const QString &name) {
    return QIcon(new ThemedIcon(readFile(":/icons/" + name + ".svg")));
}

} // namespace waymark
