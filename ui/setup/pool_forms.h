#pragma once

#include <optional>

class QWidget;

// The forms that describe a pool. Each ends in an edit to the project's text.
namespace matchbook::ui {

class Workspace;

/// With an index, changes that kind of machine.
void askForMachines(QWidget* parent, Workspace& workspace, std::optional<std::size_t> kind = {});
void askForJobs(QWidget* parent, Workspace& workspace);
void askForSubmitter(QWidget* parent, Workspace& workspace);
void askForGroup(QWidget* parent, Workspace& workspace);
void askForFactorRule(QWidget* parent, Workspace& workspace);

} // namespace matchbook::ui
