#pragma once

#include "reference/reference.h"
#include "ui/widgets/result_view.h"

class QLineEdit;

namespace matchbook::ui {

class ResultTable;

/// Operators and functions to search, each with its table and with examples that are evaluated as they are changed.
class ReferencePanel : public ResultView {
public:
    ReferencePanel(Workspace& workspace, const Actions& actions);

    /// Searches for the text, if there is any, and takes the keyboard.
    void lookUp(const QString& text);

protected:
    void request() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Example {
        QLineEdit* text;
        QLabel* value;
    };

    void search();
    void choose(std::size_t index);
    void showTables();

    std::vector<reference::Entry> found_;
    std::size_t chosen_ = 0;
    QLineEdit* query_;
    ResultTable* list_;
    QLabel* about_;
    ResultTable* truths_;
    QWidget* trial_;
    std::array<Example, 2> examples_{};
};

} // namespace matchbook::ui
