#pragma once

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace matchbook::ui {

class Workspace;

/// Finds and replaces in the current editor.
class FindBar : public QFrame {
public:
    explicit FindBar(Workspace& workspace);

    void open(bool withReplace);
    enum class Direction : std::uint8_t { Here, Next, Previous };
    void find(Direction direction);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Makes the first match between the two positions the editor's target. It searches backwards if they are reversed.
    bool search(long from, long to) const;
    void replaceOne();
    void replaceAll();

    Workspace& workspace_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    QCheckBox* matchCase_;
    QLabel* outcome_;
    QWidgetList replaceWidgets_;
};

} // namespace matchbook::ui
