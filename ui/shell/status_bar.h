#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace matchbook::ui {

class Workspace;

/// The project in figures, and the progress of work that takes a while.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Workspace& workspace);

private:
    void showFigures();
    void showWork(bool shown);

    Workspace& workspace_;
    QLabel* figures_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer longWork_;
};

} // namespace matchbook::ui
