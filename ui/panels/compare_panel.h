#pragma once

#include "analysis/compare/comparison.h"
#include "ui/widgets/result_view.h"
#include "ui/widgets/table_data.h"

namespace matchbook::ui {

class BaselineChoice;
class ResultTable;

/// What the text changes against a baseline.
class ComparePanel : public ResultView {
public:
    ComparePanel(Workspace& workspace, Actions& actions, BaselineChoice& choice);

private:
    struct Section {
        QLabel* title;
        ResultTable* table;
    };
    static Section makeSection(const char* name, const QString& title, int mostRows);

    void request() override;
    void display(const analysis::Comparison& comparison, const project::ProjectPtr& project,
                 const QString& trouble = {});
    TableData coresData(const analysis::Comparison& comparison);
    TableData knobsData(const analysis::Comparison& comparison);
    TableData casesData(const analysis::Comparison& comparison);
    /// Selects rows of the project that was compared, if that is still the one shown.
    std::function<void()> selecting(ads::RowIndex job, std::optional<ads::RowIndex> slot);
    bool returnToCompared();
    void addToSamples(const analysis::PolicyFinding::Case& found);

    BaselineChoice& choice_;
    project::ProjectPtr compared_;
    std::weak_ptr<const void> prepared_;
    QObject preparing_;
    QPushButton* picker_;
    QLabel* headline_;
    QLabel* note_;
    Section cores_;
    Section knobs_;
    Section cases_;
    Section matches_;
    Section moves_;
};

} // namespace matchbook::ui
