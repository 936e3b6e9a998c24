#include "editor/render/picture.h"

#include "editor/formats/files.h"
#include "editor/formats/svg_picture.h"

#include <QFileInfo>
#include <QImageReader>

namespace waymark {

namespace {

Error faultIn(const QString &path, const QString &cause) {
    return {path.toStdString(), "", cause.toStdString()};
}

/// Sets `reader` to a picture that is within the limits.
void open(QImageReader &reader, const QString &path) {
    constexpr int megabytesNeeded = 512;
    if (!QFileInfo(path).isFile())
        throw faultIn(path, "the picture is missing");

    QImageReader::setAllocationLimit(megabytesNeeded);
    reader.setFileName(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    if (reader.format().startsWith("svg"))
        inFile(path, [&] { checkSvgPicture(viewOf(readFile(path))); });
    if (const QSize size = reader.size(); std::cmp_greater(qint64{size.width()} * size.height(), limits::picturePixels))
        throw faultIn(path, QString("the picture is %1 x %2, more pixels than the limit of 8192 x 8192")
                                .arg(size.width())
                                .arg(size.height()));

    if (!reader.canRead())
        throw faultIn(path, "cannot be read as a picture: " + reader.errorString());
}

} // namespace

QSize sizeOfPicture(const QString &path) {
    QImageReader reader;
    open(reader, path);
    if (!reader.size().isValid())
        return loadPicture(path).size();
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? reader.size().transposed()
                                                                                     : reader.size();
}

QImage loadPicture(const QString &path) {
    QImageReader reader;
    open(reader, path);
    QImage image = reader.read();
    if (image.isNull())
        throw faultIn(path, "cannot be read as a picture: " + reader.errorString());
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
