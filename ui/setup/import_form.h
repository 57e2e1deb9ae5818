#pragma once

#include "analysis/samples/pool_import.h"
#include "ui/setup/form.h"
#include "ui/workspace/lane.h"

class QPlainTextEdit;
class QProgressBar;

namespace matchbook::ui {

/// Makes a project from a real pool with the user's own HTCondor tools. Closing it stops them.
class ImportForm : public Form {
public:
    ImportForm(QWidget* parent, std::function<void(const QString& folder)> imported);

private:
    analysis::PoolAddress address() const;
    void showCommands();
    void start();

    std::function<void(const QString&)> imported_;
    QLineEdit* collector_;
    QLineEdit* login_;
    QLineEdit* folder_;
    QPlainTextEdit* commands_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* start_;
    Lane lane_;
};

} // namespace matchbook::ui
