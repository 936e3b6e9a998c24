#include "tests/support/programs.h"
#include "tests/support/scratch.h"

using namespace waymark;
using namespace waymark::test;

namespace {

QString map(const QString &inside) {
    return "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>" + inside + "</map>";
}

QString wallLayer(int side, qsizetype zeros) {
    return QString("<layer name='walls' width='%1' height='%1'><data encoding='base64' "
                   "compression='zlib'>%2</data></layer>")
        .arg(side)
        .arg(QString::fromLatin1(qCompress(QByteArray(zeros, 0), 1).mid(4).toBase64()));
}

/// Each entity, or group, holds ten of the one before.
QString tenfold(const QString &definition, const QString &use) {
    QString text;
    for (int i = 1; i < 12; ++i)
        text += definition.arg(i).arg(use.arg(i - 1).repeated(10));
    return text;
}

/// Each point leads to the next two, which makes a great many ways.
QString branchingPoints() {
    QString points;
    for (int id = 1; id < 80; ++id)
        points += QString("<object id='%1' x='%1' y='0'><properties><property name='a' type='object' value='%2'/>"
                          "<property name='b' type='object' value='%3'/></properties><point/></object>")
                      .arg(id)
                      .arg(id + 1)
                      .arg(id + 2);
    return "<objectgroup>" + points + "</objectgroup>";
}

} // namespace

/// Small files that ask for a great deal, given to the program with 1 GB of memory.
class LimitsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void isRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString entities = "<!DOCTYPE a [<!ENTITY e0 'ha'>" + tenfold("<!ENTITY e%1 '%2'>", "&e%1;") + "]>";
        const QString deep = "limit of 100";
        const QString far = "limit of 10,000,000";
        QTest::newRow("deep.waymark") << "{'waymark': 1, 'properties': " + QString("[").repeated(100'000) << deep;
        QTest::newRow("deep.ldtk") << QString("{'a': ").repeated(100'000) << deep;
        QTest::newRow("deep.tmx") << map(QString("<group>").repeated(100'000)) << deep;
        QTest::newRow("deep.svg") << "<svg>" + QString("<g>").repeated(100'000) << deep;
        QTest::newRow("entities.tmx") << entities + map("&e11;") << "entit";
        QTest::newRow("entities.svg") << entities + "<svg id='&e11;'/>" << "entit";
        QTest::newRow("expands.tmx") << map(wallLayer(4, 200 << 20)) << "not that of the layer's 16 cells";
        QTest::newRow("wide.tmx") << map(wallLayer(100'000, 16)) << "limit of 4096 x 4096";
        QTest::newRow("layers.tmx") << map(wallLayer(4096, 16).repeated(50)) << "more cells in all its layers";
        QTest::newRow("branches.tmx") << map(branchingPoints()) << "limit of 1,000,000";
        QTest::newRow("far.tmx") << map("<objectgroup><object x='9e9'><polyline points='0,0'/></object></objectgroup>")
                                 << far;
        QTest::newRow("far.csv") << "0,0\n1e9,0" << far;
        QTest::newRow("far.yy") << "{'points': [{'x': 1e8, 'y': 0}]}" << far;
        QTest::newRow("points.csv") << QString("1,2\n").repeated(1'000'001) << "limit of 1,000,000";
        QTest::newRow("points.svg") << "<svg><path d='M0 0" + QString("h1").repeated(2'000'000) + "'/></svg>"
                                    << "limit of 1,000,000";
        QTest::newRow("wide.map") << "type octile\nheight 90000\nwidth 90000\nmap\n" << "4096";
    }
    void isRefused() {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        const QString path = files_.write(QTest::currentDataTag(), text);
        const Outcome outcome = call({"info", path});
        QVERIFY2(outcome.err.contains(path.toUtf8()) && outcome.err.contains(cause.toUtf8()), outcome.err);
        QCOMPARE(outcome.status, 1);
    }

    void aHugeFileIsRefusedUnread() {
        const QString path = files_.write("huge.waymark", "");
        QVERIFY(QFile::resize(path, qint64{8} << 30));
        QVERIFY(call({"info", path}).err.contains("limit of 256 MB"));
    }

    void templatesThatNameEachOtherEnd() {
        files_.write("a.tx", "<template><object template='b.tx'><polyline points='0,0 30,40'/></object></template>");
        files_.write("b.tx", "<template><object template='a.tx'/></template>");
        const QString path = files_.write("ring.tmx", map("<objectgroup><object template='a.tx'/></objectgroup>"));
        QCOMPARE(call({"info", path, "--json"}).json()["routes"][0]["length"].toInt(), 50);
    }

    void picturesThatAskTooMuchAreLeftOut() {
        files_.write("huge.ppm", "P6 30000 30000 255  ");
        files_.write("copies.svg", "<svg width='9' height='9'><g id='g0'/>" +
                                       tenfold("<g id='g%1'>%2</g>", "<use href='#g%1'/>") + "</svg>");
        files_.write("prying.svg", "<svg width='9' height='9'><image href='huge.ppm'/></svg>");
        for (const auto &[picture, cause] : {std::pair{"huge.ppm", "limit of 8192 x 8192"},
                                             {"copies.svg", "more elements to draw"},
                                             {"prying.svg", "embed that picture"}}) {
            const QString level = files_.write("a.waymark", QString("{'waymark': 1, 'background': '%1'}").arg(picture));
            const Outcome outcome = call({"render", level, files_.path("a.png")});
            QVERIFY2(outcome.err.contains(cause), outcome.err);
        }
    }

private:
    static Outcome call(const QStringList &arguments) { return runWaymark(arguments, {.memoryBytes = 1U << 30U}); }

    Scratch files_;
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
