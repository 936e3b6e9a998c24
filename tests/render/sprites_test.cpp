#include "core/level/error.h"
#include "editor/formats/files.h"
#include "editor/render/art.h"
#include "editor/render/sprite_sheet.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

#include "editor/render/blitting.h"
#include <QDialogButtonBox>

using namespace waymark;
using namespace waymark::test;

namespace {

using enum Direction;

QImage drawn(int side, const std::function<void(QPainter &)> &draw) {
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(side / 2.0, side / 2.0);
    draw(painter);
    painter.end();
    return picture;
}

SpriteSheet load(const QString &path, const Sheet &layout) {
    QStringList files;
    return {path, layout, files};
}

QPoint cellOf(const SpriteSheet &sheet, Direction direction, Action action, double walked = 0) {
    const QRgb color =
        drawn(8, [&](QPainter &p) { sheet.draw(p, sheet.poseOf(direction, action, walked, 0)); }).pixel(4, 4);
    return {qRed(color), qGreen(color)};
}

} // namespace

class SpritesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void ourFiguresLookDifferentEveryWay() {
        Art art;
        for (std::size_t figure = 0; figure < 4; ++figure) {
            std::vector<QImage> seen;
            for (int code = 0; code < directionCount; ++code) {
                for (const Action action : {Action::Stand, Action::Walk, Action::Run}) {
                    const QImage picture = drawn(
                        64, [&](QPainter &p) { art.drawFigure(p, figure, static_cast<Direction>(code), action, 2); });
                    QVERIFY(std::ranges::find(seen, picture) == seen.end());
                    seen.push_back(picture);
                }
            }
        }
    }

    void aGridIsReadInAnyRowOrder() {
        const SpriteSheet sheet =
            load(grid(3, 4), {.frame = {8, 8}, .rows = "down, left, right, up", .stand = "1", .walk = "0 1 2 1"});
        QCOMPARE(cellOf(sheet, North, Action::Stand), QPoint(1, 3));
        QCOMPARE(cellOf(sheet, SouthWest, Action::Stand), QPoint(1, 1));
        QCOMPARE(cellOf(sheet, NorthEast, Action::Run, 0), QPoint(0, 2));
    }

    void stepsKeepPaceWithTheDistance() {
        const SpriteSheet sheet =
            load(grid(9, 12), {.frame = {8, 8}, .origin = {0, 8}, .rows = "N W S E", .walk = "1-8", .stride = 80});
        for (int step = 0; step < 20; ++step)
            QCOMPARE(cellOf(sheet, South, Action::Walk, 10 * step + 5), QPoint(1 + step % 8, 10));
    }

    void aMissingSideIsMirrored() {
        const SpriteSheet sheet = load(grid(1, 5), {.frame = {8, 8}, .rows = "N NE E SE S"});
        QCOMPARE(cellOf(sheet, NorthWest, Action::Walk), QPoint(0, 1));
        QVERIFY(sheet.poseOf(NorthWest, Action::Walk, 0, 0).flipped);
        QVERIFY(!sheet.poseOf(NorthEast, Action::Walk, 0, 0).flipped);
    }

    void asepriteTagsGiveActionsAndDirections() {
        grid(12, 1);
        // Keyed by name, where "10" would sort before "2".
        std::string frames;
        for (int i = 0; i < 12; ++i)
            frames += QString("%1'%2': {'frame': {'x': %3, 'y': 0, 'w': 8, 'h': 8}, 'duration': 100}")
                          .arg(i > 0 ? "," : "")
                          .arg(i)
                          .arg(8 * i)
                          .toStdString();
        std::string json =
            "{'frames': {" + frames +
            "}, 'meta': {'image': 'C:/art/sheet.png', 'frameTags': ["
            "{'name': 'Idle', 'from': 0, 'to': 1}, {'name': 'walk_left', 'from': 2, 'to': 4, 'direction': 'pingpong'},"
            "{'name': 'WalkUp', 'from': 10, 'to': 11, 'direction': 'reverse'}]}}";
        std::ranges::replace(json, '\'', '"');
        writeFile(folder_.filePath("sheet.json"), json);
        const SpriteSheet sheet = load(folder_.filePath("sheet.json"), {});
        QCOMPARE(sheet.poseOf(East, Action::Stand, 0, 0.15).cel, 1);
        QCOMPARE(cellOf(sheet, East, Action::Walk, 56), QPoint(3, 0));
        QVERIFY(sheet.poseOf(East, Action::Walk, 0, 0).flipped);
        QCOMPARE(cellOf(sheet, North, Action::Run, 1), QPoint(11, 0));
        QVERIFY_THROWS_EXCEPTION(Error, load(folder_.filePath("sheet.json"), {.walk = "fly"}));
    }

    void aLayoutThatDoesNotFitIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, load(grid(3, 2), {.frame = {8, 8}, .rows = "S W E N"}));
        QVERIFY_THROWS_EXCEPTION(Error, load(grid(3, 2), {.frame = {8, 8}, .walk = "0-3"}));
        QVERIFY_THROWS_EXCEPTION(Error, load(grid(3, 2), {.frame = {8, 8}, .rows = "S sideways"}));
    }

    void theDialogGuessesALayoutAndDressesTheUnit() {
        Level level = walker({{100, 100}, {400, 100}});
        level.size = {700, 420};
        Driver ui(level);
        ui.answer([](QWidget *dialog) { QTest::mouseClick(dialog->findChild<QWidget *>("file"), Qt::LeftButton); });
        ui.answerFile(grid(3, 4));
        ui.answerButton(QDialogButtonBox::Ok);
        ui.choose("spriteSheet");
        QCOMPARE(ui.level().unitTypes[0].sheet.rows, "S W E N");
        ui.playback().seek(0.7);
        const QColor shown =
            ui.window.canvas().grab().toImage().pixelColor(ui.window.canvas().screenAt({170, 100}).toPoint());
        QCOMPARE(shown, QColor(0, 2, 255));
    }

private:
    /// A sheet whose cells have their column in red and their row in green.
    QString grid(int columns, int rows) {
        QImage picture(8 * columns, 8 * rows, QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixel(x, y, qRgb(x / 8, y / 8, 255));
        picture.save(folder_.filePath("sheet.png"));
        return folder_.filePath("sheet.png");
    }

    QTemporaryDir folder_;

    void aCrowdPaintedInBandsLooksTheSame() {
        QImage figure(21, 30, QImage::Format_ARGB32_Premultiplied);
        figure.fill(QColor(200, 90, 30, 60));
        Dice dice(1);
        std::vector<Blit> blits(3000);
        for (Blit &blit : blits)
            blit = {&figure, toQt(dice.place(400)).toPoint()};
        const auto painted = [&](std::size_t atATime) {
            QImage picture(380, 360, QImage::Format_RGB32);
            picture.fill(Qt::darkGreen);
            QPainter painter(&picture);
            painter.translate(-7, -9);
            for (std::size_t first = 0; first < blits.size(); first += atATime)
                blitAll(painter, std::span(blits).subspan(first, atATime));
            painter.end();
            return picture;
        };
        QCOMPARE(painted(blits.size()), painted(1));
    }
};

QTEST_MAIN(SpritesTest)
#include "sprites_test.moc"
