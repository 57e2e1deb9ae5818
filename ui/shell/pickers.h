#pragma once

#include <QToolBar>

namespace matchbook::ui {

class Actions;
class Workspace;

/// The toolbar that chooses the job, the slot and the time.
QToolBar* makePickers(Workspace& workspace, Actions& actions);

} // namespace matchbook::ui
