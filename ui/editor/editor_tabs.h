#pragma once

#include <QTabWidget>

namespace matchbook::ui {

class Editor;
class Workspace;

/// A tab for each open document. It keeps the values and diagnostics in them up to date.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit EditorTabs(Workspace& workspace);

Q_SIGNALS:
    void closeRequested(matchbook::ui::Editor* editor);

private:
    void addEditor(Editor* editor);
    void updateTitles();
    void showFirstFile();
    void requestValues();
    void showDiagnostics(Editor& editor);

    Workspace& workspace_;
    bool awaitsFirstFile_ = false;
};

} // namespace matchbook::ui
