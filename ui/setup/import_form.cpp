#include "ui/setup/import_form.h"

#include "text/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace matchbook::ui {

ImportForm::ImportForm(QWidget* parent, std::function<void(const QString&)> imported)
    : Form(parent, Tr::tr("Import from a Pool"),
           Tr::tr("This runs your own HTCondor tools, which only read. Claim ids and job environments are left out.")),
      imported_(std::move(imported)),
      collector_(addText("collector", Tr::tr("Central manager"), {}, Tr::tr("the tools' own"))),
      login_(addText("login", Tr::tr("Through ssh"), {}, Tr::tr("user@host, or nothing for this computer"))),
      folder_(addFolder(Tr::tr("New folder"), QStringLiteral("my-pool"))),
      commands_(new QPlainTextEdit),
      status_(makeNote()),
      progress_(new QProgressBar),
      start_(buttons().addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole)) {
    commands_->setReadOnly(true);
    commands_->setFont(codeFont());
    commands_->setLineWrapMode(QPlainTextEdit::NoWrap);
    commands_->setFixedSize(QFontMetrics(codeFont()).averageCharWidth() * 72,
                            QFontMetrics(codeFont()).lineSpacing() * 5 + 30);
    addRow(Tr::tr("Commands"), commands_);
    addRow({}, status_);
    addRow({}, progress_);
    progress_->setTextVisible(false);
    progress_->hide();
    start_->setDefault(true);
    buttons().addButton(makeButton(Tr::tr("Copy Commands"),
                                   [this] { QApplication::clipboard()->setText(commands_->toPlainText() + u'\n'); }),
                        QDialogButtonBox::ResetRole);

    connect(collector_, &QLineEdit::textChanged, this, &ImportForm::showCommands);
    connect(login_, &QLineEdit::textChanged, this, &ImportForm::showCommands);
    connect(&buttons(), &QDialogButtonBox::accepted, this, &ImportForm::start);
    connect(this, &QDialog::rejected, &lane_, &Lane::cancelAll);
    showCommands();
    collector_->setFocus();
}

analysis::PoolAddress ImportForm::address() const {
    return {collector_->text().trimmed(), login_->text().trimmed()};
}

void ImportForm::showCommands() {
    commands_->setPlainText(analysis::importScript(address()));
    const QString missing = analysis::missingProgram(address());
    start_->setEnabled(missing.isEmpty() && !lane_.isBusy());
    setOrHide(status_, missing.isEmpty() ? QString()
                                         : Tr::tr("This computer has no %1. Run the commands in an empty folder on one "
                                                  "that has, then open that folder here.")
                                               .arg(missing));
}

void ImportForm::start() {
    const auto steps = analysis::importSteps(address());
    const QString folder = folder_->text().trimmed();
    showMistake({});
    start_->setEnabled(false);
    progress_->setRange(0, static_cast<int>(steps.size()) * 2);
    progress_->show();
    const auto started = [this, steps](std::size_t index) {
        QMetaObject::invokeMethod(this, [this, index, file = steps[index].file] {
            progress_->setValue(static_cast<int>(index) * 2 + 1);
            setOrHide(status_, Tr::tr("Fetching %1…").arg(file));
        });
    };
    const auto work = [address = address(), folder, started](const std::stop_token& stop) {
        try {
            analysis::importPool(address, folder, stop, started);
            return QString();
        } catch (const InputError& error) {
            return messageOf(error);
        }
    };
    lane_.run(this, work, [this, folder](const QString& mistake) {
        progress_->hide();
        showCommands();
        showMistake(mistake);
        if (mistake.isEmpty()) {
            accept();
            imported_(folder);
        }
    });
}

} // namespace matchbook::ui
