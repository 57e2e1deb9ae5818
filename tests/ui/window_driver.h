#pragma once

#include "ui/shell/main_window.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/workspace.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace matchbook::testing {

/// The real window on a temporary project, worked as a user would. Each step waits for the results.
class WindowDriver {
public:
    /// File names and their bytes.
    using Contents = std::map<QString, QByteArray>;

    explicit WindowDriver(const Contents& files);
    /// Two machines of different sizes and two jobs, as dumps, under this configuration.
    static Contents smallPool(const QByteArray& config);

    ui::Workspace& workspace() { return workspace_; }
    ui::MainWindow& window() { return window_; }
    ui::Editor& editor() const { return *workspace_.currentEditor(); }
    QString path(const QString& name) const { return folder_.filePath(name); }
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

    void settle();
    void trigger(const QString& actionId);
    /// Selects the first occurrence of `old` in the current editor, and types over it.
    void typeOver(std::string_view old, const QString& text);
    /// Presses a button in the next message box, whose text is then `lastMessage`.
    void answer(QMessageBox::StandardButton button);
    const QString& lastMessage() const { return lastMessage_; }
    /// Fills in fields of the open form by their names, and presses Enter.
    void fillForm(const std::map<QString, QString>& fields);

    /// Throws if there is no such widget.
    template <typename Widget>
    Widget& find(const char* name, const char* within = nullptr) {
        QWidget& parent = within != nullptr ? find<QWidget>(within) : window_;
        if (auto* found = parent.findChild<Widget*>(name)) {
            return *found;
        }
        throw std::runtime_error(std::string("no widget called ") + name);
    }
    /// Without its marks. Empty if it cannot be seen.
    QString label(const char* view, const char* name);
    QString headline(const char* view) { return label(view, "headline"); }
    /// The row of a table whose first cells hold `text`. Throws if there is none.
    QModelIndex row(const char* table, const QString& text);
    QString cell(const char* table, const QString& rowText, int column);
    void click(const char* table, const QString& rowText, int column);
    void typeInCell(const char* table, const QString& rowText, int column, const QString& text);

private:
    QTemporaryDir folder_;
    ui::Workspace workspace_;
    ui::MainWindow window_{workspace_};
    QString lastMessage_;
};

} // namespace matchbook::testing
