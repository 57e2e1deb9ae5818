#pragma once

class QToolBar;
class QWidget;

namespace matchbook::ui {

class Actions;
class Playback;

/// Buttons that play, pause and step.
QWidget* makePlayControls(Playback& playback);
/// The commands of the cursor, and a sign that is shown while the views are at a moment of the simulation.
void addMomentSign(QToolBar& bar, Actions& actions, Playback& playback);

} // namespace matchbook::ui
