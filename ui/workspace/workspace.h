#pragma once

#include "analysis/common/submitters.h"
#include "analysis/live/bench.h"
#include "analysis/samples/ad_edits.h"
#include "analysis/samples/project_edits.h"
#include "project/loader.h"
#include "ui/workspace/derived.h"
#include "ui/workspace/documents.h"

namespace matchbook::analysis {
struct Forecast;
}
namespace matchbook::lint {
class Linter;
}

namespace matchbook::ui {

using analysis::Selection;

class Playback;

/// What one version of the text says.
struct Snapshot {
    project::ProjectPtr project;
    /// Those of the Scratch tab included.
    analysis::Subjects subjects;
    std::optional<Diagnostic> fault;
    analysis::Submitters submitters;
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The pool at some second of a simulation.
struct Moment {
    /// What was simulated.
    project::ProjectPtr written;
    project::ProjectPtr project;
    analysis::Submitters submitters;
};

/// The open project. Text goes in through its documents and comes out as snapshots; views share nothing else.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Drops any unsaved changes.
    void open(project::Sources sources);
    const project::Sources& sources() const { return sources_; }
    /// Other files or another clock for the same project.
    void setSources(project::Sources sources);
    void setQueueSource(project::QueueSource queue);
    Documents& documents() { return documents_; }

    /// Null until the first load. While the timeline has a cursor, these three show the pool at that moment.
    const SnapshotPtr& snapshot() const { return snapshot_; }
    project::ProjectPtr project() const { return snapshot_ ? snapshot_->project : nullptr; }
    /// The last project whose policy parsed, or the newest if none has.
    project::ProjectPtr soundProject() const { return moment_ ? moment_->project : writtenProject(); }
    /// As `snapshot` and `soundProject`, but never at a moment.
    const SnapshotPtr& writtenSnapshot() const { return written_; }
    project::ProjectPtr writtenProject() const { return sound_ || !written_ ? sound_ : written_->project; }
    bool isAtMoment() const { return moment_ != nullptr; }
    Playback& playback() { return *playback_; }
    /// For the playback. Null for the project as it is written.
    void showMoment(std::shared_ptr<const Moment> moment);
    /// The same in every view.
    QColor colorOf(const std::string& submitter) const;
    const Diagnostics& diagnostics() const { return diagnostics_; }

    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    void selectSlot(ads::RowIndex slot);
    /// Also selects its submitter.
    void selectJob(ads::RowIndex job);
    /// Also selects one of their jobs.
    void selectSubmitter(const std::string& name);
    using SelectionFinder = std::function<std::optional<Selection>(const project::Project&)>;
    /// For rows that an edit has just added. `find` is asked once, when the text is next loaded in full and is sound.
    void selectOnceLoaded(SelectionFinder find);
    /// Selects a slot, unless the user or an earlier call has chosen one in this project.
    void suggestSlot(ads::RowIndex slot);
    /// Which ad is MY in the Scratch tab.
    catalogue::AdKind scratchMy() const { return scratchMy_; }
    void setScratchMy(catalogue::AdKind my);

    /// Null only while the window is being built.
    Editor* currentEditor() const { return current_; }
    void setCurrentEditor(Editor* editor);
    /// Opens a file and makes it the current one. Null, after `failed`, if it cannot be opened.
    Editor* show(const std::string& path);
    /// Shows the text and puts the caret there.
    void goTo(const Location& location);
    /// Shows the text and leaves the caret alone.
    void pointAt(const Location& location);

    /// Makes text edits, one after the other, and shows them. They are one step to undo in each file.
    /// Throws InputError.
    void edit(const analysis::Editings& steps);
    /// Makes the edit that `make` gives for an ad's text, whatever the size of its dump. Throws InputError.
    void editAd(const analysis::AdSource& source, const std::function<TextEdit(const std::string&)>& make);

    /// For lint, traces and counts. Every edit cancels its jobs, so ask again after `projectChanged`.
    Lane& fastLane() { return fast_; }
    /// For loading and negotiating.
    Lane& slowLane() { return slow_; }
    /// For simulating over time, which may take far longer.
    Lane& timeLane() { return time_; }
    /// For short work that must neither wait for the others nor hold them up: completion, hover, one job's life.
    Lane& asideLane() { return aside_; }
    /// Runs `work(bench)` on the fast lane, with a bench that is set to `project`.
    template <typename Work, typename Done>
    void analyze(QObject* owner, project::ProjectPtr project, Work work, Done done) {
        const auto onBench = [this, project = std::move(project), work = std::move(work)](const std::stop_token& stop) {
            bench_.use(project, stop);
            return work(bench_);
        };
        fast_.run(owner, onBench, std::move(done));
    }
    /// The sound project's. Until it is known this is null, and `forecastChanged` follows.
    std::shared_ptr<const analysis::Forecast> forecast();
    std::shared_ptr<const analysis::Forecast> writtenForecast();
    bool isBusy() const { return fast_.isBusy() || slow_.isBusy() || time_.isBusy() || aside_.isBusy(); }
    /// The text has changed since the snapshot was taken.
    bool isBehind() const { return isBehind_; }
    /// Reads the files again, and has every view ask for its result again.
    void refresh();
    void cancelWork();

Q_SIGNALS:
    /// Another project is about to be loaded.
    void opened();
    /// There is a new written snapshot.
    void textLoaded();
    /// Also when another moment is shown.
    void projectChanged();
    void diagnosticsChanged();
    void forecastChanged();
    void selectionChanged();
    void currentEditorChanged();
    void busyChanged();
    void workCancelled();
    /// The fraction of a large dump that has been read.
    void progressed(double fraction);
    void failed(const QString& message);

private:
    void takeSnapshot();
    void adopt(SnapshotPtr snapshot);
    void present();
    void loadPending();
    Editor& editorFor(const std::string& path);
    void lint();

    project::Sources sources_;
    SnapshotPtr written_;
    std::shared_ptr<const Moment> moment_;
    SnapshotPtr snapshot_;
    project::ProjectPtr sound_;
    Diagnostics diagnostics_;
    Selection selection_;
    SelectionFinder findAwaited_;
    bool jobIsChosen_ = false;
    bool slotIsChosen_ = false;
    bool isBehind_ = false;
    /// False while only the Scratch tab has changed, which leaves the project as it is.
    bool filesChanged_ = true;
    bool isLoading_ = false;
    catalogue::AdKind scratchMy_ = catalogue::AdKind::Slot;
    QPointer<Editor> current_;

    project::Loader loader_;
    // Only jobs on the fast lane touch these two.
    analysis::Bench bench_;
    std::unique_ptr<lint::Linter> linter_;

    QObject linting_;
    QTimer edited_;
    // The lanes come after what their jobs use, so that they stop first.
    Lane fast_;
    Lane slow_;
    Lane time_;
    Lane aside_;
    Derived<analysis::Forecast> writtenForecast_;
    Derived<analysis::Forecast> momentForecast_;
    std::unique_ptr<Playback> playback_;
    Documents documents_;
};

} // namespace matchbook::ui
