#pragma once

namespace matchbook::ui {

class Actions;
class Workspace;

/// Gives each editor of policy an Assistant, and the Edit menu the commands for it.
void installAssist(Workspace& workspace, Actions& actions);

} // namespace matchbook::ui
