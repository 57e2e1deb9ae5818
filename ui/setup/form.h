#pragma once

#include <QDialog>

#include <functional>

class QCheckBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace matchbook::ui {

/// A small dialog of labelled fields. It deletes itself when it closes.
class Form : public QDialog {
public:
    Form(QWidget* parent, const QString& title, const QString& introduction);

    QLineEdit* addText(const char* name, const QString& label, const QString& text = {}, const QString& hint = {});
    QSpinBox* addNumber(const char* name, const QString& label, std::int64_t value, int least, int most,
                        const QString& unit = {});
    QCheckBox* addCheck(const char* name, const QString& label, bool checked);
    /// With a button to choose one.
    QLineEdit* addFolder(const QString& label, const QString& suggestedName);
    void addRow(const QString& label, QWidget* widget);
    QDialogButtonBox& buttons() const { return *buttons_; }

    /// Opens the form. If `apply` throws InputError, the form says why and stays open; if not, it closes.
    void ask(const QString& verb, std::function<void()> apply);
    void showMistake(const QString& text);

private:
    QFormLayout* fields_;
    QLabel* mistake_;
    QDialogButtonBox* buttons_;
};

} // namespace matchbook::ui
