#include "editor/render/picture.h"

#include "editor/formats/files.h"
#include "editor/formats/svg_picture.h"

#include <QFileInfo>
#include <QImageReader>

namespace waymark {

QImage loadPicture(const QString &path) {

    constexpr int megabytesNeeded = 512;
    const auto refuse = [&](const QString &cause) { return Error(path.toStdString(), "", cause.toStdString()); };
    if (!QFileInfo(path).isFile())
        throw refuse("the picture is missing");

    QImageReader::setAllocationLimit(megabytesNeeded);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    if (reader.format().startsWith("svg"))
        inFile(path, [&] { checkSvgPicture(viewOf(readFile(path))); });
    if (const QSize size = reader.size(); std::cmp_greater(qint64{size.width()} * size.height(), limits::picturePixels))
        throw refuse(QString("the picture is %1 x %2, more pixels than the limit of 8192 x 8192")
                         .arg(size.width())
                         .arg(size.height()));

    QImage image = reader.read();
    if (image.isNull())
        throw refuse("cannot be read as a picture: " + reader.errorString());
    image.setDevicePixelRatio(1); // a name that ends in @2x must not halve it
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image;
}

QString picturePatterns() {
    QStringList patterns;
    for (const QByteArray &format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return patterns.join(' ');
}

} // namespace waymark
