#include "ui/widgets/messages.h"

#include "text/tr.h"

namespace matchbook::ui {

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Matchbook"), text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void complain(QWidget* parent, const QString& text) {
    ask(parent, text, QMessageBox::Ok);
}

bool attempt(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        complain(parent, messageOf(error));
        return false;
    }
}

QString messageOf(const InputError& error) {
    const Diagnostic& cause = error.diagnostic();
    return cause.path.empty() ? cause.message : toQString(cause.path) + "\n\n" + cause.message;
}

} // namespace matchbook::ui
