#include "ui/lessons/parts.h"

#include "text/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace matchbook::ui {
namespace {

QLabel* makeLabelWithCode(const QString& text) {
    static const QRegularExpression quoted(QStringLiteral("`([^`]+)`"));
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    label->setText(text.toHtmlEscaped().replace(quoted, QStringLiteral("<code>\\1</code>")));
    return label;
}

QVBoxLayout* titleOverDetail(const QString& title, const QString& detail) {
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(makeLabelWithCode(title));
    if (!detail.isEmpty()) {
        column->addWidget(makeNote(detail));
    }
    return column;
}

} // namespace

QPushButton* makeCard(const QString& title, const QString& detail, std::function<void()> run) {
    QPushButton* card = makeButton({}, std::move(run));
    card->setAccessibleName(QString(title).remove(u'`'));
    card->setAccessibleDescription(detail);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    card->setProperty("card", true);
    card->setAutoDefault(true); // Enter presses it
    card->setLayout(titleOverDetail(title, detail));
    card->layout()->setContentsMargins(10, 6, 10, 6);
    return card;
}

QWidget* makeGoalRow(bool isMet, const QString& name, const QString& explanation) {
    auto* mark = new QLabel(isMet ? QStringLiteral("✓") : QStringLiteral("○"));
    mark->setAccessibleName(isMet ? Tr::tr("Met") : Tr::tr("Not met"));
    mark->setStyleSheet("font-weight: bold; color: " + (isMet ? colors().good : colors().caution).ink.name());
    mark->setFixedWidth(mark->fontMetrics().height());
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(mark, 0, Qt::AlignTop);
    layout->addLayout(titleOverDetail(name, explanation), 1);
    return row;
}

QLabel* makeCallout(const char* name, const char* role) {
    QLabel* label = makeNote();
    label->setObjectName(name);
    label->setProperty("role", role);
    label->hide();
    return label;
}

QVBoxLayout* addColumn(QVBoxLayout& parent) {
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    parent.addLayout(column);
    return column;
}

void clearColumn(QVBoxLayout& column) {
    while (const std::unique_ptr<QLayoutItem> item{column.takeAt(0)}) {
        // A row's own click may be what clears it.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

ScrollingPage makeScrollingPage() {
    auto* content = new QWidget;
    const ScrollingPage page{new QScrollArea, new QVBoxLayout(content)};
    page.area->setWidget(content);
    page.area->setWidgetResizable(true);
    page.area->setFocusPolicy(Qt::NoFocus);
    page.area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    page.body->setContentsMargins(16, 10, 14, 14);
    page.body->setSpacing(8);
    return page;
}

} // namespace matchbook::ui
