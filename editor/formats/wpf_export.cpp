#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"

#include <QXmlStreamWriter>

namespace waymark {
namespace {

/// As days.hours:minutes:seconds, since WPF reads a bare number as days.
QString timeSpan(double seconds) {
    const auto microseconds = static_cast<qint64>(std::llround(seconds * 1e6));
    const qint64 minutes = microseconds / 60'000'000;
    return QString("%1.%2:%3:%4")
        .arg(minutes / 1440)
        .arg(minutes / 60 % 24)
        .arg(minutes % 60)
        .arg(toQt(num(static_cast<double>(microseconds % 60'000'000) / 1e6)));
}

} // namespace

std::string writeWpf(Export &out) {
    const BakedSpawn baked(out.level, out.onlySpawn());
    const Keyframes keys = baked.keys();
    out.noteMotionOnly(false);
    if (baked.loopFrom > 0)
        out.notes.emplace_back(phrase(
            "its first round differs from the rest, which a Storyboard cannot repeat, so it plays through once"));

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("Storyboard");
    xml.writeDefaultNamespace("http://schemas.microsoft.com/winfx/2006/xaml/presentation");
    xml.writeAttribute("Duration", timeSpan(baked.duration));
    if (baked.loopFrom == 0)
        xml.writeAttribute("RepeatBehavior", "Forever");
    const auto begin = [&](const QString &type, const QString &property) {
        xml.writeStartElement(type + "AnimationUsingKeyFrames");
        xml.writeAttribute("Storyboard.TargetName", "Unit");
        xml.writeAttribute("Storyboard.TargetProperty", property);
    };
    const auto key = [&](const QString &type, double time, double value) {
        xml.writeEmptyElement(type + "KeyFrame");
        xml.writeAttribute("KeyTime", timeSpan(time));
        xml.writeAttribute("Value", toQt(num(value)));
    };
    for (const std::vector<Key> *axis : {&keys.x, &keys.y}) {
        begin("Double", axis == &keys.x ? "(Canvas.Left)" : "(Canvas.Top)");
        for (std::size_t i = 0; i < axis->size(); ++i)
            key(i == 0 || (*axis)[i].time == (*axis)[i - 1].time ? "DiscreteDouble" : "LinearDouble", (*axis)[i].time,
                (*axis)[i].value);
        xml.writeEndElement();
    }
    begin("Int32", "Direction");
    for (const PoseKey &pose : keys.poses)
        key("DiscreteInt32", pose.time, codeOf(pose.direction));
    xml.writeEndDocument();
    return bytes.trimmed().toStdString() + '\n';
}

} // namespace waymark
