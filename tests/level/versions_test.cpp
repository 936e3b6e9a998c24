#include "core/combat/simulate.h"
#include "core/level/level_json.h"
#include "core/level/schema.h"
#include "tests/support/levels.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

#include <QJsonObject>

using namespace waymark;
using namespace waymark::test;

namespace {

/// Never edited: a file that a released version wrote has to open whole in every later one.
const QString frozen = WAYMARK_TESTS_DIR "/level/version-1.waymark";
const QString published = WAYMARK_TESTS_DIR "/../resources/schema/waymark.schema.json";

/// Every key that a schema allows, as a path such as "/routes/points/x".
QSet<QString> keysAllowed(const QJsonValue &schema, const QString &path = {}) {
    QSet<QString> keys = schema["items"].isObject() ? keysAllowed(schema["items"], path) : QSet<QString>();
    for (const QString &key : schema["properties"].toObject().keys())
        keys += keysAllowed(schema["properties"][key], path + '/' + key) << path + '/' + key;
    return keys;
}

QSet<QString> keysUsed(const QJsonValue &value, const QString &path = {}) {
    QSet<QString> keys;
    for (qsizetype i = 0; !value[i].isUndefined(); ++i)
        keys += keysUsed(value[i], path);
    for (const QString &key : value.toObject().keys())
        keys += keysUsed(value[key], path + '/' + key) << path + '/' + key;
    return keys;
}

} // namespace

class VersionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aVersionOneFileOpensWhole() {
        const Level level = parseLevel(viewOf(readFile(frozen)));
        QCOMPARE(QByteArray::fromStdString(levelJson(level)), readFile(frozen));
        QCOMPARE(level.towerTypes[0].target, Targeting::Weakest);
        QCOMPARE(level.routes[0].points[2].face, Direction::West);
        QCOMPARE(simulate(level).units.size(), 7U);
    }

    void thatFileUsesEveryKey() {
        const auto json = [](const QString &path) { return QJsonDocument::fromJson(readFile(path)).object(); };
        QVERIFY(keysAllowed(json(published)).contains("/unitTypes/sheet/stride"));
        QCOMPARE((keysAllowed(json(published)) - keysUsed(json(frozen))).values(), QStringList());
    }

    void thePublishedSchemaIsUpToDate() {
        QVERIFY2(readFile(published).toStdString() == levelSchema(), "write it again with `waymark schema`");
    }

    void theSchemaTellsGoodLevelsFromBad() {
        const auto status = [](const QStringList &files) {
            QStringList arguments{"-m", "jsonschema", published};
            for (const QString &file : files)
                arguments << "-i" << file;
            return runProgram("/usr/bin/python3", arguments).status;
        };
        NEED(runProgram("/usr/bin/python3", {"-c", "import jsonschema"}).status == 0);
        const Scratch files;
        Dice dice(41);
        QStringList good{frozen};
        for (int i = 0; i < 20; ++i)
            good << files.exported(randomLevel(dice), QString::number(i) + ".waymark");
        QCOMPARE(status(good), 0);
        for (const char *bad : {"'rutes': []", "'lives': 1.5", "'towerTypes': [{'name': 'k', 'slow': 0}]",
                                "'routes': [{'name': 'r', 'points': []}]", "'ground': 'lava'"})
            QCOMPARE(status({files.write("bad.waymark", QString("{'waymark': 1, %1}").arg(bad))}), 1);
    }
};

QTEST_GUILESS_MAIN(VersionsTest)
#include "versions_test.moc"
