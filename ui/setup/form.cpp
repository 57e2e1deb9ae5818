#include "ui/setup/form.h"

#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace matchbook::ui {

Form::Form(QWidget* parent, const QString& title, const QString& introduction)
    : QDialog(parent), fields_(new QFormLayout), mistake_(makeNote()), buttons_(new QDialogButtonBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    mistake_->setObjectName("mistake");
    mistake_->setProperty("role", "error");
    mistake_->hide();
    fields_->setHorizontalSpacing(14);
    QLabel* heading = makeHeadline();
    heading->setText(analysis::strong(title));
    QLabel* note = makeNote(introduction);
    note->setMinimumWidth(fontMetrics().averageCharWidth() * 62);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(10);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(heading);
    layout->addWidget(note);
    layout->addLayout(fields_);
    layout->addWidget(mistake_);
    layout->addWidget(buttons_);
    buttons_->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* Form::addText(const char* name, const QString& label, const QString& text, const QString& hint) {
    QLineEdit* field = makeField(name, hint);
    field->setText(text);
    addRow(label, field);
    return field;
}

QSpinBox* Form::addNumber(const char* name, const QString& label, std::int64_t value, int least, int most,
                          const QString& unit) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(static_cast<int>(std::clamp<std::int64_t>(value, least, most)));
    field->setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    addRow(label, field);
    return field;
}

QCheckBox* Form::addCheck(const char* name, const QString& label, bool checked) {
    auto* field = new QCheckBox(label);
    field->setObjectName(name);
    field->setChecked(checked);
    addRow({}, field);
    return field;
}

QLineEdit* Form::addFolder(const QString& label, const QString& suggestedName) {
    QLineEdit* field = makeField("folder", label);
    field->setText(QDir::home().filePath(suggestedName));
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(makeButton(Tr::tr("Choose…"), [this, field] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this); !chosen.isEmpty()) {
            field->setText(chosen);
        }
    }));
    fields_->addRow(label, row);
    return field;
}

void Form::addRow(const QString& label, QWidget* widget) {
    widget->setAccessibleName(label);
    fields_->addRow(label, widget);
}

void Form::ask(const QString& verb, std::function<void()> apply) {
    buttons_->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons_, &QDialogButtonBox::accepted, this, [this, apply = std::move(apply)] {
        try {
            apply();
            accept();
        } catch (const InputError& error) {
            showMistake(messageOf(error));
        }
    });
    open();
    if (auto* first = findChild<QLineEdit*>()) {
        first->setFocus(Qt::TabFocusReason);
    }
}

void Form::showMistake(const QString& text) {
    setOrHide(mistake_, text);
}

} // namespace matchbook::ui
