#include "ui/panels/report_export.h"

#include "analysis/timeline/play.h"
#include "report/report.h"
#include "text/tr.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/baseline_choice.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/workspace.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QStatusBar>
#include <QSvgRenderer>
#include <QTextDocument>
#include <QThread>

namespace matchbook::ui {
namespace {

QByteArray pdfOf(const QString& html) {
    constexpr int sharpness = 3;
    QTextDocument document;
    document.setHtml(html);
    // Left to itself, the document would draw the charts at the screen's resolution.
    static const QRegularExpression picture("<img src=\"(data:image/svg\\+xml;base64,([^\"]*))");
    for (const QRegularExpressionMatch& match : picture.globalMatch(html)) {
        QSvgRenderer chart(QByteArray::fromBase64(match.captured(2).toLatin1()));
        QImage image(chart.defaultSize() * sharpness, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        chart.render(&painter);
        painter.end();
        document.addResource(QTextDocument::ImageResource, QUrl(match.captured(1)), image);
    }
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(
        QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({});
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setCreator(QStringLiteral("Matchbook"));
    document.print(&writer);
    return buffer.data();
}

/// Laying out text starts timers, which only Qt's own threads may do.
QByteArray pdfOnQtThread(const QString& html) {
    QByteArray pdf;
    const std::unique_ptr<QThread> thread(QThread::create([&] { pdf = pdfOf(html); }));
    thread->start();
    thread->wait();
    return pdf;
}

} // namespace

void exportReport(QWidget& window, Workspace& workspace, const BaselineChoice& choice, const QString& path) {
    const auto work = [path, project = workspace.writtenSnapshot()->project, files = workspace.documents().files(),
                       choices = workspace.playback().choices(), note = choice.note(),
                       baseline = choice.isTheText() ? nullptr : choice.baseline()](const std::stop_token& stop) {
        try {
            if (!project->pending.empty()) {
                throw InputError(project->pending.front(), Tr::tr("This file is still being read."));
            }
            const auto old = baseline ? std::optional(baseline->versionFor(*project, files, stop)) : std::nullopt;
            const simulation::Timeline timeline = analysis::playForCharts(*project, choices, stop);
            const QString html =
                report::htmlReport({analysis::forecast(project, stop), &timeline, old ? &*old : nullptr, note}, stop);
            saveFile(path.toStdString(),
                     (path.endsWith(".pdf", Qt::CaseInsensitive) ? pdfOnQtThread(html) : html.toUtf8()).toStdString());
            return QString();
        } catch (const InputError& error) {
            return messageOf(error);
        }
    };
    // An owner for each, so that one export does not cancel another.
    auto* owner = new QObject(&window);
    workspace.slowLane().run(owner, work, [owner, &window, &workspace, path](const QString& trouble) {
        owner->deleteLater();
        if (!trouble.isEmpty()) {
            Q_EMIT workspace.failed(trouble);
        } else if (auto* bar = window.findChild<QStatusBar*>()) {
            bar->showMessage(Tr::tr("Wrote %1.").arg(path), 6000);
        }
    });
}

} // namespace matchbook::ui
