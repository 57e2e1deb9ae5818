#include "ui/panels/compare_panel.h"

#include "analysis/compare/tables.h"
#include "analysis/forecast/forecast.h"
#include "analysis/samples/case_samples.h"
#include "text/tr.h"
#include "ui/shell/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/baseline_choice.h"
#include "ui/workspace/playback.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace matchbook::ui {
namespace {

using analysis::Comparison;

constexpr std::size_t mostComparedRows = 200;

/// `clickOn(index)` is asked for each of the first `entries` rows.
TableData plainTable(const analysis::TextTable& text, std::size_t entries,
                     const std::function<std::function<void()>(std::size_t)>& clickOn) {
    TableData data;
    for (const QString& heading : text.front()) {
        data.columns.push_back({heading, Sizing::Elastic, 0.25});
    }
    for (const QStringList& texts : std::span(text).subspan(1)) {
        TableRow row{.click =
                         data.rows.size() < std::min(entries, mostComparedRows) ? clickOn(data.rows.size()) : nullptr};
        std::ranges::transform(texts, std::back_inserter(row.cells), [](const QString& each) { return Cell{each}; });
        data.rows.push_back(std::move(row));
    }
    return data;
}

/// Long values, from a little before where they part.
std::array<QString, 2> excerptsOf(const analysis::KnobChange& change) {
    constexpr qsizetype lead = 60;
    std::array values{analysis::knobValue(change.before), analysis::knobValue(change.after)};
    const qsizetype same = std::ranges::mismatch(values[0], values[1]).in1 - values[0].begin();
    for (QString& value : values) {
        value = analysis::shortened(same > 2 * lead ? u'…' + value.mid(same - lead) : value, 400);
    }
    return values;
}

} // namespace

ComparePanel::Section ComparePanel::makeSection(const char* name, const QString& title, int mostRows) {
    return {makeSectionTitle(title), new ResultTable(name, title, mostRows)};
}

ComparePanel::ComparePanel(Workspace& workspace, Actions& actions, BaselineChoice& choice)
    : ResultView(workspace, actions, "compare", Tr::tr("Compare"), Layout::Page),
      choice_(choice),
      picker_(new QPushButton),
      headline_(makeHeadline()),
      note_(makeNote()),
      cores_(makeSection("cores", Tr::tr("Who gains and loses"), 8)),
      knobs_(makeSection("knobs", Tr::tr("Knobs that differ"), 24)),
      cases_(makeSection("cases", Tr::tr("Past the samples"), 30)),
      matches_(makeSection("matches", Tr::tr("Pairs that start or stop matching"), 8)),
      moves_(makeSection("moves", Tr::tr("Jobs that move"), 8)) {
    QMenu* menu = actions.addMenu("pool.baseline", Tr::tr("Compare &With"));
    actions.add("pool.baseline.saved", Tr::tr("The Saved Files"), {}, [&choice] { choice.useSavedFiles(); });
    actions.add("pool.baseline.pin", Tr::tr("This Version, Pinned"), {}, [&choice] { choice.pin(); });
    actions.add("pool.baseline.folder", Tr::tr("Another Folder…"), {}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(window()); !folder.isEmpty()) {
            choice_.useFolder(folder);
        }
    });
    picker_->setObjectName("baseline");
    picker_->setAccessibleName(Tr::tr("Compared with"));
    picker_->setProperty("picker", true);
    picker_->setMenu(menu);
    note_->setObjectName("note");
    QWidgetList parts{headline_, makeRow({makeCaption(picker_->accessibleName()), picker_}), note_};
    for (const Section& section : {cores_, knobs_, cases_, matches_, moves_}) {
        parts << section.title << section.table;
    }
    fillPage(parts);
    connect(&choice, &BaselineChoice::changed, this, &ComparePanel::invalidate);
    connect(&workspace, &Workspace::forecastChanged, this, &ComparePanel::invalidate);
}

void ComparePanel::request() {
    picker_->setText(plainCaption(analysis::shortened(choice_.label(), 40)));
    const project::ProjectPtr project = workspace().writtenProject();
    Lane& lane = workspace().slowLane();
    lane.cancel(this);
    if (!project->pending.empty() && showLackOfAds(*project)) {
        return;
    }
    if (choice_.isTheText()) {
        display({}, project);
        return;
    }
    const auto compareWith = [project, baseline = choice_.baseline(), files = workspace().documents().files()](
                                 const analysis::ForecastPtr& forecast, const std::stop_token& stop) {
        try {
            const analysis::Version old = baseline->versionFor(*project, files, stop);
            return std::pair(forecast ? analysis::compare(old, {*project, forecast->outcomes.settled}, stop)
                                      : Comparison(),
                             QString());
        } catch (const InputError& error) {
            return std::pair(Comparison(), toQString(describe(error.diagnostic())));
        }
    };
    // The baseline settles in a job of its own, which typing does not cancel.
    if (std::exchange(prepared_, choice_.baseline()).lock() != choice_.baseline()) {
        lane.run(
            &preparing_, [=](const std::stop_token& stop) { return compareWith(nullptr, stop); }, [](const auto&) {});
    }
    if (const analysis::ForecastPtr forecast = workspace().writtenForecast()) {
        lane.run(
            this, [=](const std::stop_token& stop) { return compareWith(forecast, stop); },
            [this, project](const auto& result) { display(result.first, project, result.second); });
    }
}

void ComparePanel::display(const Comparison& comparison, const project::ProjectPtr& project, const QString& trouble) {
    discard(std::exchange(compared_, project));
    headline_->setText(richText(
        analysis::escaped(trouble.isEmpty() ? comparison.headline() : Tr::tr("The baseline cannot be used."))));
    setOrHide(note_, !trouble.isEmpty() ? trouble
                     : comparison.empty() && comparison.unpaired == 0
                         ? Tr::tr("Edit the policy, and this shows what would change if you shipped it.")
                         : comparison.describeUnpaired());
    cores_.table->setOrHide(coresData(comparison), cores_.title);
    knobs_.table->setOrHide(knobsData(comparison), knobs_.title);
    cases_.table->setOrHide(casesData(comparison), cases_.title);
    const auto toPair = [&](std::size_t index) {
        const analysis::MatchChange& change = comparison.matches[index];
        return selecting(change.jobs.first.front(),
                         (change.lost.count > 0 ? change.lost : change.gained).first.front());
    };
    TableData matches =
        plainTable(matchesTable(comparison, *project, mostComparedRows), comparison.matches.size(), toPair);
    matches_.table->setOrHide(std::move(matches), matches_.title);
    const auto toJob = [&](std::size_t index) { return selecting(comparison.moves[index].job, std::nullopt); };
    moves_.table->setOrHide(
        plainTable(movesTable(comparison, *project, mostComparedRows), comparison.moves.size(), toJob), moves_.title);
    showContent(policyFault());
}

TableData ComparePanel::coresData(const Comparison& comparison) {
    std::vector<analysis::CoreChange> changes = comparison.cores;
    const auto size = [](const analysis::CoreChange& change) { return std::abs(change.after - change.before); };
    std::ranges::stable_sort(changes, std::greater(), size);
    const QStringList headings = analysis::coresTable({}, 0).front();
    TableData data{.columns = {{headings[0], Sizing::Elastic, 0.3},
                               numberColumn(headings[1]),
                               numberColumn(headings[2]),
                               {{}, Sizing::Fill},
                               numberColumn(headings[3])}};
    for (const auto& [name, before, after] : changes) {
        const double end = 0.5 + (after - before) / size(changes.front()) / 2;
        const Tone& tone = after > before ? colors().good : colors().bad;
        data.rows.push_back(
            {.cells = {{.text = workspace().snapshot()->submitters.labelOf(name), .swatch = workspace().colorOf(name)},
                       numberCell(analysis::formatNumber(before)),
                       numberCell(analysis::formatNumber(after)),
                       {.bar = {{std::min(0.5, end), std::max(0.5, end), tone.fill}}},
                       {.text = analysis::formatChange(after - before), .face = Face::Code, .ink = tone.ink}},
             .click = [this, submitter = name] { workspace().selectSubmitter(submitter); }});
    }
    return data;
}

TableData ComparePanel::knobsData(const Comparison& comparison) {
    TableData data{.columns = {{}, {{}, Sizing::Wrap}}};
    for (const analysis::KnobChange& change : comparison.knobs) {
        const auto sourceOf = [](const config::ParsedFilePtr& file) { return file->source; };
        const bool isInText = change.location.file == compared_->settings.source ||
                              std::ranges::count(compared_->config.files(), change.location.file, sourceOf) > 0;
        std::function<void()> lead;
        if (isInText) {
            lead = [this, location = change.location] { workspace().pointAt(location); };
        }
        const auto [before, after] = excerptsOf(change);
        const auto valueRow = [&](const QString& sign, const QString& value, const Tone& tone) {
            return TableRow{.cells = {{.text = sign, .face = Face::Code, .ink = tone.ink},
                                      {.text = value, .face = Face::Code, .fill = tone.tint}},
                            .click = lead};
        };
        data.rows.push_back(
            {.cells = {{.text = knobLabel(change), .face = Face::Code, .bold = true}}, .spans = true, .click = lead});
        data.rows.push_back(valueRow(QStringLiteral("−"), before, colors().bad));
        data.rows.push_back(valueRow(QStringLiteral("+"), after, colors().good));
    }
    return data;
}

TableData ComparePanel::casesData(const Comparison& comparison) {
    TableData data{.columns = {{{}, Sizing::Wrap}, {}}};
    for (const analysis::PolicyFinding& finding : comparison.policies) {
        if (!finding.difference) {
            data.rows.push_back({.cells = {mutedCell(finding.describeAgreement())}});
        }
        for (const analysis::PolicyFinding::Case* found : finding.cases()) {
            TableRow row{
                .cells = {{.text = found->explanation, .ink = found->found.isOld() ? colors().muted : QColor()}}};
            if (found->sample && found->found.variations.empty()) {
                row.cells.push_back({.text = Tr::tr("Select"), .pill = colors().accent});
                row.click = selecting(found->sample->job, found->sample->slot);
            } else if (found->sample) {
                row.cells.push_back({.text = Tr::tr("Add to samples"),
                                     .pill = colors().accent,
                                     .click = [this, one = *found] { addToSamples(one); }});
            }
            data.rows.push_back(std::move(row));
        }
    }
    return data;
}

bool ComparePanel::returnToCompared() {
    workspace().playback().leave();
    return !workspace().isBehind() && workspace().project() == compared_;
}

std::function<void()> ComparePanel::selecting(ads::RowIndex job, std::optional<ads::RowIndex> slot) {
    return [this, job, slot] {
        if (returnToCompared()) {
            workspace().selectJob(job);
            workspace().selectSlot(slot.value_or(workspace().selection().slot));
        }
    };
}

void ComparePanel::addToSamples(const analysis::PolicyFinding::Case& found) {
    if (!returnToCompared()) {
        return;
    }
    attempt(this, [&] {
        const analysis::CaseSamples samples = analysis::samplesFor(found, *compared_);
        const QPointer<Editor> editor = workspace().currentEditor();
        for (const analysis::CaseSamples::Copy& copy : samples.copies) {
            const Span span = copy.original.span;
            const std::string following = workspace().documents().slice(copy.original.path, {span.end, span.end + 200});
            workspace().editAd(copy.original, [&](const std::string& text) {
                return analysis::insertAd(copy.original, text, following, copy.ad);
            });
        }
        workspace().edit(samples.edits);
        // The point is to see the policy evaluated on the new pair.
        workspace().setCurrentEditor(editor);
        workspace().selectOnceLoaded(samples.find);
    });
}

} // namespace matchbook::ui
