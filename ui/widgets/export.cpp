#include "ui/widgets/export.h"

#include "text/files.h"
#include "text/tr.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table_data.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QSvgGenerator>

namespace matchbook::ui {

void copyRecords(const Records& records) {
    QApplication::clipboard()->setText(toCsv(records));
}

QByteArray pngOf(QWidget& widget) {
    constexpr int scale = 2; // sharp on a slide
    QImage image(widget.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(colors().surface);
    widget.render(&image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(QWidget& widget) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(widget.logicalDpiX());
    generator.setSize(widget.size());
    generator.setViewBox(widget.rect());
    generator.setTitle(QStringLiteral("Matchbook"));
    generator.setDescription({});
    QPainter painter(&generator);
    painter.fillRect(widget.rect(), colors().surface);
    widget.render(&painter);
    painter.end();
    return buffer.data();
}

QString saveAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& make) {
    const QString path = QFileDialog::getSaveFileName(parent, {}, suggestedName);
    const bool isSaved =
        !path.isEmpty() && attempt(parent, [&] { saveFile(path.toStdString(), make().toStdString()); });
    return isSaved ? path : QString();
}

void addTableExports(QMenu& menu, const QString& title, const std::function<Records()>& records) {
    menu.addAction(Tr::tr("Copy as CSV"), [records] { copyRecords(records()); });
    menu.addAction(Tr::tr("Export as CSV…"), [parent = menu.parentWidget(), title, records] {
        saveAs(parent, title + ".csv", [&] { return toCsv(records()).toUtf8(); });
    });
}

void addPictureExports(QMenu& menu, const QString& title, QWidget& widget) {
    menu.addAction(Tr::tr("Export as PNG…"),
                   [&widget, title] { saveAs(&widget, title + ".png", [&] { return pngOf(widget); }); });
    menu.addAction(Tr::tr("Export as SVG…"),
                   [&widget, title] { saveAs(&widget, title + ".svg", [&] { return svgOf(widget); }); });
}

} // namespace matchbook::ui
