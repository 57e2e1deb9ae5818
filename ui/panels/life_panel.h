#pragma once

#include "analysis/life/story.h"
#include "ui/widgets/result_view.h"
#include "ui/widgets/table_data.h"

namespace matchbook::ui {

class LifeStrip;
class ResultTable;

/// The selected job on the selected slot, from its start until it leaves.
class LifePanel : public ResultView {
public:
    LifePanel(Workspace& workspace, const Actions& actions);

private:
    void request() override;
    void display(analysis::LifeStory story);
    void showEvents();
    void showScript();
    TableRow changeRow(std::size_t index);
    void choose(std::size_t event);
    /// Applies a change to the script, or says why it cannot.
    void rescript(const std::function<void()>& change);
    void askForChange();

    simulation::LifeScript script_;
    analysis::LifeStory story_;
    std::optional<std::size_t> chosen_;
    QLabel* headline_;
    LifeStrip* strip_;
    ResultTable* changes_;
    ResultTable* behaviour_;
    QLabel* eventsTitle_;
    ResultTable* events_;
};

} // namespace matchbook::ui
