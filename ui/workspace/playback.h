#pragma once

#include "project/over_time.h"
#include "ui/workspace/derived.h"

#include <QTimer>

namespace matchbook::ui {

class Workspace;

/// The simulation over time, and the cursor in it. While there is a cursor, the workspace shows that moment.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Workspace& workspace, Lane& lane);

    /// Of the last text that was sound. Until it is known this is null, and `timelineChanged` follows.
    std::shared_ptr<const simulation::Timeline> timeline();
    /// Stops simulating, unless a cursor needs the result.
    void release();
    const project::TimeChoices& choices() const { return choices_; }
    void choose(project::TimeChoices choices);

    std::optional<simulation::Seconds> cursor() const { return cursor_; }
    void moveTo(simulation::Seconds second);
    /// To the next cycle of the negotiator, or the one before.
    void step(bool forward);
    /// Back to the project as it is written.
    void leave();
    bool isPlaying() const { return clock_.isActive(); }
    void setPlaying(bool plays);

Q_SIGNALS:
    void timelineChanged();
    /// Also when playing starts or stops.
    void cursorChanged();

private:
    void follow();
    void advance();

    Workspace& workspace_;
    Lane& lane_;
    project::TimeChoices choices_;
    Derived<simulation::Timeline> timeline_;
    std::optional<simulation::Seconds> cursor_;
    QTimer clock_;
};

} // namespace matchbook::ui
