#include "ui/workspace/workspace.h"

#include "analysis/common/ad_labels.h"
#include "analysis/forecast/forecast.h"
#include "lint/lint.h"
#include "text/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/messages.h"
#include "ui/workspace/large_file.h"
#include "ui/workspace/playback.h"

#include <QScopeGuard>

#include <set>

namespace matchbook::ui {
namespace {

Language languageOf(project::Role role) {
    switch (role) {
    case project::Role::Config:
        return Language::Config;
    case project::Role::Submit:
        return Language::Submit;
    case project::Role::Settings:
        return Language::Settings;
    default:
        return Language::Ads;
    }
}

/// The linter sees each expression with its macros expanded, so what it finds is mapped back to the tab.
void lintScratch(lint::Linter& linter, const Snapshot& snapshot, Diagnostics& found, const std::stop_token& stop) {
    for (const analysis::Subject& subject : snapshot.subjects) {
        if (subject.statement.file->path() != Documents::scratchPath) {
            continue;
        }
        const auto source = makeSource(std::string(Documents::scratchPath), subject.source.text());
        for (Diagnostic& diagnostic : linter.lintExpression(source, subject.my, *snapshot.project, stop)) {
            const Location where = subject.source.locate(diagnostic.location.span);
            found.push_back(diagnose(where.file == subject.statement.file ? where : subject.statement,
                                     diagnostic.severity, diagnostic.rule, diagnostic.message));
            const auto moveToTab = [&](TextEdit& edit) {
                const auto exact = subject.source.locateExactly(edit.span);
                edit.span = exact ? exact->span : Span();
                return exact && exact->file == subject.statement.file;
            };
            if (diagnostic.fix && std::ranges::all_of(diagnostic.fix->edits, moveToTab)) {
                found.back().fix = std::move(diagnostic.fix);
            }
        }
    }
}

/// The moment's pool under newer text, until that has been simulated.
project::ProjectPtr withTextOf(const project::Project& written, project::Project moment) {
    moment.files = written.files;
    moment.settings = written.settings;
    moment.config = written.config;
    moment.startdConfig = written.startdConfig;
    moment.diagnostics = written.diagnostics;
    return std::make_shared<const project::Project>(std::move(moment));
}

} // namespace

Workspace::Workspace()
    : linter_(std::make_unique<lint::Linter>()),
      writtenForecast_(slow_, [this] { Q_EMIT forecastChanged(); }),
      momentForecast_(slow_, [this] { Q_EMIT forecastChanged(); }),
      documents_(slow_) {
    playback_ = std::make_unique<Playback>(*this, time_);
    // One edit may come as several changes, and the text cannot be read in the middle of one.
    edited_.setSingleShot(true);
    connect(&edited_, &QTimer::timeout, this, &Workspace::takeSnapshot);
    connect(&documents_, &Documents::changed, this, [this](bool onlyScratch) {
        filesChanged_ = filesChanged_ || !onlyScratch;
        isBehind_ = true;
        fast_.cancelAll();
        edited_.start(0);
    });
    for (const Lane* lane : {&fast_, &slow_, &time_, &aside_}) {
        connect(lane, &Lane::busyChanged, this, &Workspace::busyChanged);
        connect(lane, &Lane::failed, this, &Workspace::failed);
    }
    connect(&slow_, &Lane::failed, this, [this] { isLoading_ = false; });
}

Workspace::~Workspace() = default;

void Workspace::open(project::Sources sources) {
    documents_.closeAll();
    for (Lane* lane : {&slow_, &time_, &aside_}) {
        lane->cancelAll();
    }
    isLoading_ = false;
    discard(std::exchange(written_, {}), std::exchange(snapshot_, {}), std::exchange(moment_, {}),
            std::exchange(sound_, {}));
    writtenForecast_.forget();
    momentForecast_.forget();
    findAwaited_ = nullptr;
    diagnostics_.clear();
    selection_ = {};
    jobIsChosen_ = false;
    slotIsChosen_ = false;
    setSources(std::move(sources));
    Q_EMIT opened();
}

void Workspace::setSources(project::Sources sources) {
    sources_ = std::move(sources);
    refresh();
}

void Workspace::setQueueSource(project::QueueSource queue) {
    sources_.queue = queue;
    setSources(sources_);
}

void Workspace::refresh() {
    filesChanged_ = true;
    takeSnapshot();
}

void Workspace::takeSnapshot() {
    edited_.stop();
    isBehind_ = true;
    fast_.cancelAll();
    if (!slow_.isBusy()) {
        documents_.resume();
    }
    const auto scratch = makeSource(documents_.scratch().path(), std::string(documents_.scratch().bytes()));
    const auto load = [this, sources = sources_, files = documents_.files(), scratch, my = scratchMy_, last = written_,
                       reloads = filesChanged_](const std::stop_token& stop) {
        Snapshot snapshot{.project = reloads ? loader_.loadAtOnce(sources, files, stop) : last->project};
        const project::Project& project = *snapshot.project;
        if (!project.slots->empty()) {
            analysis::describeSlot((*project.slots)[0]); // unpacks the columns that the toolbar will read
        }
        snapshot.subjects = analysis::findSubjects(project);
        snapshot.fault = analysis::blockingFault(project, snapshot.subjects);
        std::ranges::move(analysis::scratchSubjects(scratch, my, project), std::back_inserter(snapshot.subjects));
        const auto queueOf = [](const project::Project& of) {
            return std::tie(of.jobs, of.history, of.settings.time.replay);
        };
        snapshot.submitters =
            last && queueOf(*last->project) == queueOf(project) ? last->submitters : analysis::Submitters(project);
        return std::make_shared<const Snapshot>(std::move(snapshot));
    };
    fast_.run(this, load, [this](SnapshotPtr snapshot) { adopt(std::move(snapshot)); });
}

void Workspace::adopt(SnapshotPtr snapshot) {
    discard(std::exchange(written_, std::move(snapshot)), sound_);
    isBehind_ = false;
    filesChanged_ = false;
    const project::Project& project = *written_->project;
    if (!project.pending.empty()) {
        sound_.reset();
        loadPending();
    } else if (!written_->fault) {
        sound_ = written_->project;
    }
    writtenForecast_.onlyFor(writtenProject());
    QStringList paths{toQString(sources_.folder.value_or(""))};
    for (const project::ProjectFile& file : project.files) {
        paths.append(toQString(file.path));
    }
    documents_.watch(paths);
    present();
    Q_EMIT textLoaded();
    lint();
}

void Workspace::showMoment(std::shared_ptr<const Moment> moment) {
    if (moment == moment_) {
        return;
    }
    const project::Project& to = moment ? *moment->project : *written_->project;
    selection_ = analysis::carriedOver(selection_, *project(), to,
                                       (moment ? moment->submitters : written_->submitters).firstWaiting());
    discard(std::exchange(moment_, std::move(moment)));
    momentForecast_.onlyFor(nullptr);
    present();
    Q_EMIT selectionChanged();
}

void Workspace::present() {
    discard(std::exchange(snapshot_, written_));
    if (moment_) {
        const bool isSimulated = moment_->written == written_->project;
        snapshot_ = std::make_shared<const Snapshot>(
            Snapshot{isSimulated ? moment_->project : withTextOf(*written_->project, *moment_->project),
                     written_->subjects, written_->fault, moment_->submitters});
    }
    const project::Project& project = *snapshot_->project;
    if (project.pending.empty() && !snapshot_->fault) {
        const bool isDue = findAwaited_ && !isBehind_ && !documents_.isBehind();
        if (auto awaited = isDue ? std::exchange(findAwaited_, nullptr)(project) : std::nullopt) {
            selection_ = std::move(*awaited);
            slotIsChosen_ = true;
        }
        if (!std::exchange(jobIsChosen_, !project.jobs->empty()) || selection_.job >= project.jobs->size()) {
            selection_.job = snapshot_->submitters.firstWaiting();
        }
        selection_.slot = selection_.slot < project.slots->size() ? selection_.slot : 0;
    }
    Q_EMIT projectChanged();
}

void Workspace::loadPending() {
    if (std::exchange(isLoading_, true)) {
        return;
    }
    const auto load = [this, sources = sources_, files = documents_.files()](const std::stop_token& stop) {
        return loader_.load(sources, files,
                            {.stop = stop, .progress = [this](double done) { Q_EMIT progressed(done); }});
    };
    slow_.run(this, load, [this](const project::ProjectPtr&) {
        isLoading_ = false;
        refresh();
    });
}

void Workspace::lint() {
    const auto work = [this, snapshot = written_](const std::stop_token& stop) {
        Diagnostics found = linter_->lint(*snapshot->project, stop);
        lintScratch(*linter_, *snapshot, found, stop);
        return found;
    };
    fast_.run(&linting_, work, [this](Diagnostics found) {
        diagnostics_ = std::move(found);
        Q_EMIT diagnosticsChanged();
    });
}

analysis::ForecastPtr Workspace::forecast() {
    if (!moment_) {
        return writtenForecast();
    }
    return momentForecast_.get(moment_->project, [moment = moment_](const std::stop_token& stop) {
        return analysis::forecast(moment->project, moment->submitters, stop);
    });
}

analysis::ForecastPtr Workspace::writtenForecast() {
    const project::ProjectPtr project = writtenProject();
    return writtenForecast_.get(project,
                                [project](const std::stop_token& stop) { return analysis::forecast(project, stop); });
}

void Workspace::cancelWork() {
    for (Lane* lane : {&fast_, &slow_, &time_, &aside_}) {
        lane->cancelAll();
    }
    isLoading_ = false;
    Q_EMIT workCancelled();
}

QColor Workspace::colorOf(const std::string& submitter) const {
    const std::size_t index = snapshot_ ? snapshot_->submitters.indexOf(submitter) : 0;
    return snapshot_ && index < snapshot_->submitters.all().size() ? colors().seriesAt(index) : colors().neutral.fill;
}

void Workspace::select(Selection selection) {
    slotIsChosen_ = slotIsChosen_ || selection.slot != selection_.slot;
    if (selection != selection_) {
        selection_ = std::move(selection);
        Q_EMIT selectionChanged();
    }
}

void Workspace::suggestSlot(ads::RowIndex slot) {
    if (!std::exchange(slotIsChosen_, true)) {
        selectSlot(slot);
    }
}

void Workspace::selectOnceLoaded(SelectionFinder find) {
    findAwaited_ = std::move(find);
}

void Workspace::selectSlot(ads::RowIndex slot) {
    select({selection_.job, slot, selection_.submitter});
}

void Workspace::selectJob(ads::RowIndex job) {
    select({job, selection_.slot, snapshot_->submitters.ofJob(job)});
}

void Workspace::selectSubmitter(const std::string& name) {
    const auto& all = snapshot_->submitters.all();
    const std::size_t index = snapshot_->submitters.indexOf(name);
    const bool takesJob = index < all.size() && all[index].jobs > 0 && name != selection_.submitter;
    select({takesJob ? all[index].firstJob : selection_.job, selection_.slot, name});
}

void Workspace::setScratchMy(catalogue::AdKind my) {
    scratchMy_ = my;
    refresh();
}

void Workspace::setCurrentEditor(Editor* editor) {
    if (editor != current_) {
        current_ = editor;
        Q_EMIT currentEditorChanged();
    }
}

Editor& Workspace::editorFor(const std::string& path) {
    if (Editor* editor = documents_.find(path)) {
        return *editor;
    }
    if (const project::ProjectPtr loaded = project()) {
        const auto known = std::ranges::find(loaded->files, path, &project::ProjectFile::path);
        if (known != loaded->files.end()) {
            return documents_.open(path, languageOf(known->role));
        }
    }
    return documents_.open(path, languageOf(project::roleOf(path)));
}

Editor* Workspace::show(const std::string& path) {
    try {
        setCurrentEditor(&editorFor(path));
        return current_;
    } catch (const InputError& error) {
        Q_EMIT failed(messageOf(error));
        return nullptr;
    }
}

void Workspace::goTo(const Location& location) {
    if (Editor* editor = config::isBuiltIn(location.file) ? nullptr : show(location.file->path())) {
        editor->goTo(location.span);
        editor->setFocus();
    }
}

void Workspace::pointAt(const Location& location) {
    if (Editor* editor = config::isBuiltIn(location.file) ? nullptr : show(location.file->path())) {
        editor->pointAt(location.span);
    }
}

void Workspace::edit(const analysis::Editings& steps) {
    std::set<Editor*> touched;
    const auto finish = qScopeGuard([&] { std::ranges::for_each(touched, &Editor::endUndoAction); });
    for (const analysis::Editing& step : steps) {
        const config::FileEdit change =
            step(*(filesChanged_ ? loader_.loadAtOnce(sources_, documents_.files()) : written_->project));
        if (change.edits.empty()) {
            continue;
        }
        Editor& editor = editorFor(change.path);
        if (touched.insert(&editor).second) {
            editor.beginUndoAction();
        }
        editor.pointAt(editor.changeTo(applyEdits(editor.bytes(), change.edits)));
        setCurrentEditor(&editor);
    }
}

void Workspace::editAd(const analysis::AdSource& source, const std::function<TextEdit(const std::string&)>& make) {
    std::string text = documents_.slice(source.path, source.span);
    const TextEdit change = make(text);
    if (documents_.fitsEditor(source.path)) {
        edit({[&](const project::Project&) { return config::FileEdit{source.path, {change}}; }});
    } else {
        documents_.largeFile(source.path).edit(change, std::move(text));
    }
}

} // namespace matchbook::ui
