#include "ui/shell/sidebar.h"

#include "analysis/common/wording.h"
#include "text/tr.h"
#include "ui/setup/pool_forms.h"
#include "ui/shell/actions.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/live_checks.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/workspace.h"

#include <QDir>
#include <QVBoxLayout>

namespace matchbook::ui {
namespace {

using project::Role;

QString times(double count) {
    return count < 10'000 ? Tr::tr("× %1").arg(analysis::formatNumber(count))
                          : Tr::tr("× %1k", "thousands").arg(analysis::formatNumber(std::round(count / 1000)));
}

} // namespace

Sidebar::Sidebar(Workspace& workspace, const Actions& actions, LiveChecks& checks)
    : workspace_(workspace),
      actions_(actions),
      checks_(checks),
      table_(new ResultTable("contents", Tr::tr("Project"))) {
    setObjectName("sidebar");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(130);
    table_->setContextMenuPolicy(Qt::NoContextMenu);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 4, 0);
    layout->addWidget(table_);
    for (const auto signal : {&Workspace::opened, &Workspace::diagnosticsChanged, &Workspace::selectionChanged,
                              &Workspace::currentEditorChanged}) {
        connect(&workspace, signal, this, &Sidebar::fill);
    }
    connect(&checks, &LiveChecks::changed, this, &Sidebar::fill);
}

void Sidebar::fill() {
    TableData data{.columns = {{{}, Sizing::Fill}, numberColumn({})}};
    if (workspace_.writtenSnapshot()) {
        const project::ProjectPtr project = workspace_.writtenSnapshot()->project;
        data.rows.push_back(heading(Tr::tr("Policy")));
        for (const project::ProjectFile& file : project->files) {
            if (file.role == Role::Config) {
                data.rows.push_back(fileRow(file.path));
            }
        }
        if (const auto path = project->pathFor(Role::Config); path && data.rows.size() == 1) {
            data.rows.push_back(fileRow(*path));
        }
        addChecks(data.rows);
        addMachines(data.rows);
        addJobs(data.rows);
        addSubmitters(data.rows);
        if (project->settings.source) {
            data.rows.insert(data.rows.end(),
                             {TableRow(), heading(Tr::tr("Project")), fileRow(project->settings.source->path())});
        }
    }
    for (TableRow& row : data.rows) {
        row.spans = row.cells.size() < 2 || row.cells.back().text.isEmpty();
    }
    table_->setTable(std::move(data));
}

TableRow Sidebar::heading(const QString& title, const QString& addActionId) const {
    TableRow row{.cells = {mutedCell(title, Face::Section)}};
    if (QAction* action = actions_.find(addActionId)) {
        row.cells.push_back({.text = QStringLiteral("+"),
                             .ink = colors().muted,
                             .toolTip = action->text().remove(u'&'),
                             .click = [action] { action->trigger(); }});
    }
    return row;
}

TableRow Sidebar::fileRow(const std::string& path, const QString& count) const {
    const QString relative =
        QDir(toQString(workspace_.sources().folder.value_or("/"))).relativeFilePath(toQString(path));
    const bool isInside = workspace_.sources().folder && !relative.startsWith(QStringLiteral(".."));
    int findings = 0;
    Severity worst = Severity::Warning;
    for (const Diagnostic& diagnostic : workspace_.diagnostics()) {
        if (diagnostic.path == path && diagnostic.severity != Severity::Note) {
            ++findings;
            worst = std::max(worst, diagnostic.severity);
        }
    }
    return {.cells = {{.text = isInside ? relative : QFileInfo(toQString(path)).fileName()},
                      findings > 0 ? Cell{.text = analysis::formatNumber(findings), .pill = colors().of(worst)}
                                   : mutedCell(count)},
            .key = toQString(path),
            .highlighted = workspace_.currentEditor() != nullptr && workspace_.currentEditor()->path() == path,
            .click = [this, path] { workspace_.show(path); }};
}

void Sidebar::addDump(std::vector<TableRow>& rows, Role role, const ads::Table& ads) {
    const project::ProjectPtr project = workspace_.writtenSnapshot()->project;
    if (const auto file = std::ranges::find(project->files, role, &project::ProjectFile::role);
        file != project->files.end()) {
        TableRow row = fileRow(file->path, role == Role::Userprio ? QString() : times(ads.size()));
        row.toolTip = Tr::tr("Click for its ads, and double-click for its text.");
        row.activate = std::exchange(row.click, [this, role] { Q_EMIT adsChosen(role); });
        rows.push_back(std::move(row));
    }
}

void Sidebar::addChecks(std::vector<TableRow>& rows) {
    rows.insert(rows.end(), {TableRow(), heading(Tr::tr("Checks"), "pool.add-check")});
    const bool isStale = !checks_.areCurrent() || workspace_.writtenSnapshot()->fault;
    for (const analysis::CheckResult& result : checks_.results()) {
        const QString name = toQString(result.check.name);
        const Tone& tone = result.passed() ? colors().good : colors().bad;
        rows.push_back({.cells = {{.text = (result.passed() ? u'✓' : u'✗') + (u' ' + name),
                                   .ink = isStale ? blend(tone.ink, colors().sidebar, 0.4) : tone.ink}},
                        .toolTip = name + u'\n' + result.explanation,
                        .click = [this, result] {
                            checks_.leadTo(result);
                            Q_EMIT checkChosen();
                        }});
    }
}

void Sidebar::addMachines(std::vector<TableRow>& rows) {
    const project::ProjectPtr project = workspace_.writtenSnapshot()->project;
    rows.insert(rows.end(), {TableRow(), heading(Tr::tr("Machines"), "pool.add-machines")});
    addDump(rows, Role::Machines, *project->importedSlots);
    for (std::size_t index = 0; const project::KindOfMachine& kind : project->kinds) {
        rows.push_back(
            {.cells = {{.text = toQString(kind.kind.name)}, mutedCell(times(static_cast<double>(kind.kind.count)))},
             .toolTip = Tr::tr("Double-click to change them."),
             .click =
                 [this, slot = kind.firstRow] {
                     workspace_.playback().leave();
                     workspace_.selectSlot(slot);
                 },
             .activate = [this, index] { askForMachines(window(), workspace_, index); }});
        ++index;
    }
}

void Sidebar::addJobs(std::vector<TableRow>& rows) {
    const project::ProjectPtr project = workspace_.writtenSnapshot()->project;
    const bool usesDump = project->queue == project::QueueSource::Dump;
    const bool hasBoth = !project->importedJobs->empty() && !project->submissions.empty();
    const auto markUnused = [&](bool isUsed) {
        if (hasBoth && !isUsed) {
            rows.back().cells.front().ink = colors().faint;
            rows.back().toolTip = Tr::tr("These jobs are not in the queue.");
        }
    };
    rows.insert(rows.end(), {TableRow(), heading(Tr::tr("Jobs"), "pool.add-jobs")});
    addDump(rows, Role::Jobs, *project->importedJobs);
    markUnused(usesDump);
    if (const auto history = std::ranges::find(project->files, Role::History, &project::ProjectFile::role);
        history != project->files.end()) {
        rows.push_back(fileRow(history->path, times(project->history->size())));
        rows.back().toolTip = Tr::tr("The Timeline panel plays these jobs again.");
    }
    std::map<std::string, double> jobsByFile;
    for (const auto& submission : project->submissions) {
        jobsByFile[submission->path()] += submission->jobs->size();
    }
    for (const auto& [path, jobs] : jobsByFile) {
        rows.push_back(fileRow(path, times(jobs)));
        markUnused(!usesDump);
    }
    if (hasBoth) {
        rows.push_back({.cells = {{.text = usesDump ? Tr::tr("Queue the submit files") : Tr::tr("Queue the dump"),
                                   .ink = colors().accent.ink}},
                        .click = [this, usesDump] {
                            workspace_.setQueueSource(usesDump ? project::QueueSource::SubmitFiles
                                                               : project::QueueSource::Dump);
                        }});
    }
}

void Sidebar::addSubmitters(std::vector<TableRow>& rows) {
    const auto& submitters = workspace_.writtenSnapshot()->submitters.all();
    const std::size_t named = std::min(submitters.size(), analysis::Submitters::mostWithOwnColor);
    rows.insert(rows.end(), {TableRow(), heading(Tr::tr("Submitters"), "pool.add-submitter")});
    for (const analysis::SubmitterJobs& submitter : std::span(submitters).first(named)) {
        rows.push_back({.cells = {{.text = submitter.label,
                                   .bold = submitter.name == workspace_.selection().submitter,
                                   .swatch = workspace_.colorOf(submitter.name)}},
                        .toolTip = toQString(submitter.name),
                        .click = [this, name = submitter.name] { workspace_.selectSubmitter(name); }});
    }
    if (const auto others = static_cast<int>(submitters.size() - named); others > 0) {
        rows.push_back({.cells = {{.text = Tr::tr("%Ln other<|>%Ln others", nullptr, others),
                                   .ink = colors().muted,
                                   .swatch = colors().neutral.fill}}});
    }
    addDump(rows, Role::Userprio, *workspace_.writtenSnapshot()->project->importedUserprio);
}

} // namespace matchbook::ui
