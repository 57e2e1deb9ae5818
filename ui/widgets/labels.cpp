#include "ui/widgets/labels.h"

#include "ui/theme/theme.h"
#include "ui/widgets/flow_layout.h"

#include <QAction>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::ui {

QLabel* makeSectionTitle(const QString& text) {
    QLabel* label = makeNote(text);
    label->setFont(sectionFont());
    label->setContentsMargins(0, 10, 0, 0);
    return label;
}

QLabel* makeNote(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", "muted");
    return label;
}

QLabel* makeCaption(const QString& text) {
    QLabel* label = makeNote(text);
    label->setWordWrap(false);
    return label;
}

QLabel* makeHeadline() {
    auto* label = new QLabel;
    label->setObjectName("headline");
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.15);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const QString& text, std::function<void()> run) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(run));
    return button;
}

QPushButton* makeActionButton(QAction* action, const QString& text) {
    return makeButton(text.isEmpty() ? action->text().remove(u'&') : text, [action] { action->trigger(); });
}

QLineEdit* makeField(const char* name, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    return field;
}

QWidget* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new FlowLayout(row);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

void setOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString richText(const analysis::Html& sentence) {
    if (sentence.isEmpty()) {
        return {};
    }
    // Rich text cannot turn off the ligatures of the editor's font.
    const QString code = QStringLiteral("<code style=\"font-family: '%1'; font-size: %2pt\">")
                             .arg(QFontDatabase::systemFont(QFontDatabase::FixedFont).family())
                             .arg(codeFont().pointSizeF() * 1.12);
    return "<div style=\"line-height: 115%\">" + QString(sentence).replace("<code>", code) + "</div>";
}

QString plainToolTip(const QString& text) {
    // Rich text wraps, which a short tip is better without.
    const QString wrapping = text.size() > 70 && !text.contains(u'\n') ? "pre-wrap" : "pre";
    return text.isEmpty() ? QString() : "<p style=\"white-space: " + wrapping + "\">" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace matchbook::ui
