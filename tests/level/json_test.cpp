#include "core/level/error.h"
#include "core/level/level_json.h"
#include "tests/level/json_samples.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

using namespace waymark;
using namespace waymark::test;

class JsonTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anyLevelReadsBackEqual() {
        Dice dice(7);
        for (int round = 0; round < 100; ++round) {
            const Level level = randomLevel(dice);
            QVERIFY(parseLevel(levelJson(level)) == level);
        }
    }

    void defaultsAreLeftOutAndEachPointHasALine() {
        QCOMPARE(QString::fromStdString(levelJson(parseLevel(good.toStdString()))), good);
    }

    void propertiesAreKeptAsTheyWere() {
        const Level level = parseLevel(levelWith(ownData));
        QCOMPARE(parseLevel(levelJson(level)).properties, ownData);
    }

    void aFileFromNotepadReadsTheSame() {
        const QString typed = QChar(0xFEFF) + QString(good).replace("\n", "\r\n").replace("lead", "Lead");
        QVERIFY(parseLevel(typed.toStdString()) == parseLevel(good.toStdString()));
    }

    void aFaultIsNamedWithItsPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *from, const QString &to, const char *message) {
            QTest::newRow(message) << QString(good).replace(from, to) << message;
        };
        QTest::newRow("empty") << " \n" << "the file is empty";
        QTest::newRow("cut short") << good.left(60) << "line 4, column 28: the file ends too early";
        QTest::newRow("no level") << "[]" << "expected a level";
        QTest::newRow("zero byte") << good + QChar(0) + "more" << "a zero byte";
        row("\"waymark\": 1", "\"later\": 0, \"waymark\": 99", "line 2, waymark: format version 99");
        row("\"aim\"", "\"aimm\"", "line 16, towerTypes[0].aimm: unknown key \"aimm\"; did you mean \"aim\"?");
        row("\"aim\"", "\"aim\": \"lead\", \"aim\"", "towerTypes[0].aim: the key \"aim\" is given twice");
        row("lead", "hoaming", "unknown word \"hoaming\"; did you mean \"homing\"?");
        row("\"route\": \"r\"", "\"route\": \"lane9\"", "line 13, spawns[0].route: there is no route named \"lane9\"");
        row("123456.75", "\"far\"", "line 6, routes[0].points[1].x: expected a number, found the text \"far\"");
        row("123456.75", "1e300", "line 6, routes[0].points[1].x: must be within the limit of 10,000,000 px");
        row("123456.75", "1e999", "not valid JSON: number overflow");
        row(", \"y\": 0.1", "", "routes[0].points[1]: the key \"y\" is missing");
        row("0.1}", "0.1},", "line 7, column 5: not valid JSON");
        row("\"aim\"", "\"bulletSpeed\": 0, \"aim\"", "bulletSpeed: must be above 0");
        row("\"aim\"", "\"reload\": 0, \"aim\"", "reload: must be at least 1 ms");
        row("\"unit\"", "\"count\": 1000000000000, \"unit\"", "count: must be within the limit of 1,000,000");
        row("\"unit\"", "\"count\": 1.5, \"unit\"", "count: must be a whole number");
        row("{\"name\": \"u\"}", "{\"name\": \"u\"}, {\"name\": \"u\"}",
            "unitTypes[1].name: the name \"u\" is already used");
        row("\"type\": \"k\"", "\"type\": \"k\", \"upgrades\": [3]",
            "upgrades[0]: the tower type \"k\" has no upgrade");
        row("123456.75", QString(200000, '['), "nested deeper than the limit of 100");
    }

    void aFaultIsNamedWithItsPlace() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        try {
            std::ignore = parseLevel(text.toStdString());
            QFAIL("it was accepted");
        } catch (const Error &fault) {
            QVERIFY2(QString(fault.what()).contains(message), fault.what());
        }
    }
};

QTEST_GUILESS_MAIN(JsonTest)
#include "json_test.moc"
