#include "editor/panels/widgets.h"

#include "editor/render/actor_painter.h"

#include <QPixmapCache>
#include <QStyle>

namespace waymark {
namespace {

template <class Draw>
QIcon drawnIcon(const QString &key, Draw draw) {
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(54, 54);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(27, 27);
        draw(painter);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace

PlainLabel::PlainLabel(const QString &text, const char *role, const QString &name) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setProperty("role", role);
    setObjectName(name);
}

QSize PlainLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

PlainLabel *PlainLabel::live() {
    ensurePolished();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height());
    return this;
}

void PlainLabel::paintEvent(QPaintEvent *event) {
    if (wordWrap() || fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
        return QLabel::paintEvent(event);
    QPainter painter(this);
    style()->drawItemText(&painter, contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine, palette(),
                          isEnabled(), fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
                          foregroundRole());
}

QWidget *horizontalRule() {
    auto *rule = new QWidget;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    return rule;
}

QIcon iconOf(TowerLook look) {
    return drawnIcon("tower " + QString::number(static_cast<int>(look)), [&](QPainter &painter) {
        Art art;
        painter.scale(1.15, 1.15);
        paintTower(painter, look, art);
    });
}

QIcon iconOf(const UnitType &type) {
    return drawnIcon("unit " + QString::number(figureOf(type)), [&](QPainter &painter) {
        painter.translate(0, 3);
        Art().drawFigure(painter, figureOf(type), Direction::South, Action::Stand, 0);
    });
}

QIcon iconOf(const QColor &color) {
    return drawnIcon("color " + color.name(), [&](QPainter &painter) {
        painter.setPen(QPen(color.darker(150), 3));
        painter.setBrush(color);
        painter.drawEllipse(QPointF(), 15, 15);
    });
}

} // namespace waymark
