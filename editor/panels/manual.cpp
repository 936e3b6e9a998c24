#include "editor/panels/manual.h"
#include "editor/formats/files.h"
#include <QHBoxLayout>
#include <QImage>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace waymark {

namespace {

/// Qt sets Markdown tight, with heavy tables.
class Page : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl &name) override {
        QVariant bytes = QTextBrowser::loadResource(type, name);
        constexpr int widest = 720;
        QImage picture = type == QTextDocument::ImageResource ? QImage::fromData(bytes.toByteArray()) : QImage();
        if (picture.width() <= widest)
            return bytes;
        picture = picture.scaledToWidth(qRound(widest * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(url, type);
        if (!url.path().endsWith(".md"))
            return setPlainText(QString::fromUtf8(readFile(':' + source().path())));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 1)
                format.setTopMargin(20);
            if (!format.hasProperty(QTextFormat::BlockCodeLanguage) && QTextCursor(block).currentTable() == nullptr)
                format.setBottomMargin(8);
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorder(1);
                format.setCellPadding(4);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

Manual::Manual() {
    auto *contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setFixedWidth(190);
    contents->setSpacing(4);
    auto *page = new Page;
    page->setAccessibleName(tr("Waymark Manual"));
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(18);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(contents);
    row->addWidget(page);

    QList<QUrl> urls;
    for (const QString name : {"tutorial", "editor", "rules", "levels", "formats", "commands", "core", "architecture",
                               "performance", "changelog"}) {
        urls << QUrl("qrc:/docs/" + name + ".md");
        contents->addItem(QString::fromUtf8(readFile(':' + urls.back().path())).section('\n', 0, 0).mid(2));
    }
    connect(contents, &QListWidget::currentRowChanged, page, [page, urls](int index) {
        if (index >= 0)
            page->setSource(urls[index]);
    });
    connect(page, &QTextBrowser::sourceChanged, contents, [contents, urls](const QUrl &url) {
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(static_cast<int>(urls.indexOf(url.adjusted(QUrl::RemoveFragment))));
    });
    contents->setCurrentRow(0);
}

} // namespace waymark
