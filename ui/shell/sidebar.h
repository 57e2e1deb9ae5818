#pragma once

#include "project/project.h"
#include "ui/widgets/table_data.h"

#include <QWidget>

namespace matchbook::ui {

class Actions;
class LiveChecks;
class ResultTable;
class Workspace;

/// What the project holds: its files, checks, machines, jobs and submitters.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar(Workspace& workspace, const Actions& actions, LiveChecks& checks);

Q_SIGNALS:
    /// The user chose a dump, which is best read as a table.
    void adsChosen(matchbook::project::Role role);
    void checkChosen();

private:
    void fill();
    TableRow heading(const QString& title, const QString& addActionId = {}) const;
    TableRow fileRow(const std::string& path, const QString& count = {}) const;
    void addDump(std::vector<TableRow>& rows, project::Role role, const ads::Table& ads);
    void addMachines(std::vector<TableRow>& rows);
    void addJobs(std::vector<TableRow>& rows);
    void addSubmitters(std::vector<TableRow>& rows);
    void addChecks(std::vector<TableRow>& rows);

    Workspace& workspace_;
    const Actions& actions_;
    LiveChecks& checks_;
    ResultTable* table_;
};

} // namespace matchbook::ui
