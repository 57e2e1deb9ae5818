#pragma once

#include <QByteArray>
#include <QList>

class QMainWindow;
class QSplitter;
class QWidget;

namespace matchbook::ui {

/// Presenting: the whole screen, large type, and only the editor and one of the window's other areas.
class Presenter {
public:
    struct Areas {
        QMainWindow* window;
        /// Holds the side, `rows` and the panels.
        QSplitter* columns;
        /// Holds the editors and the evaluator.
        QSplitter* rows;
    };

    explicit Presenter(Areas areas) : areas_(areas) {}

    bool isOn() const { return shown_ != nullptr; }
    /// The side, the evaluator or the panels are the one other area. Without `fillsScreen`, the window keeps its size.
    void start(QWidget* area, bool fillsScreen);
    void stop();
    /// Does nothing unless presenting.
    void bringForward(QWidget* area);

private:
    Areas areas_;
    QWidget* shown_ = nullptr;
    QList<QWidget*> bars_;
    QByteArray columnsBefore_;
    QByteArray rowsBefore_;
    Qt::WindowStates stateBefore_;
};

} // namespace matchbook::ui
