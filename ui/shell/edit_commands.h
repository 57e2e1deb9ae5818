#pragma once

namespace matchbook::ui {

class Actions;
class FindBar;
class Workspace;

void addEditActions(Actions& actions, Workspace& workspace, FindBar& findBar);

} // namespace matchbook::ui
