#pragma once

#include "recipes/preview.h"
#include "ui/lessons/parts.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QListWidget;

namespace matchbook::ui {

class MarkdownView;
class ResultTable;
class Workspace;

/// The recipes, with the form of the chosen one and what it would do to the open project. It deletes itself.
class RecipeDialog : public QDialog {
public:
    /// The workspace has a project.
    RecipeDialog(QWidget* parent, Workspace& workspace);

private:
    void fillList();
    void makeDetails();
    void showRecipe(const recipes::Recipe& recipe);
    void addField(const recipes::Field& field);
    void requestPreview();
    void showPreview(const recipes::Preview& preview);
    void showMistake(const QString& text);
    void insert();

    Workspace& workspace_;
    project::ProjectPtr project_;
    std::shared_ptr<recipes::Previewer> previewer_;
    const recipes::Recipe* recipe_ = nullptr;
    recipes::Answers answers_;

    QListWidget* list_;
    ScrollingPage page_;
    QLabel* title_;
    QLabel* about_;
    QFormLayout* form_;
    QLabel* mistake_;
    QWidget* preview_;
    QLabel* effect_;
    ResultTable* cores_;
    QLabel* notes_;
    QVBoxLayout* checks_ = nullptr;
    QLabel* linesTitle_;
    MarkdownView* lines_;
    QCheckBox* addsChecks_;
    QPushButton* insert_ = nullptr;
};

} // namespace matchbook::ui
