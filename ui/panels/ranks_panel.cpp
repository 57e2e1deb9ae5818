#include "ui/panels/ranks_panel.h"

#include "analysis/ranks/rank_map.h"
#include "analysis/ranks/ranking.h"
#include "negotiator/explain.h"
#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/result_table.h"

#include <QLabel>
#include <QVBoxLayout>

namespace matchbook::ui {
namespace {

using analysis::formatNumber;
using analysis::RankedSlot;
using negotiator::Key;

Cell rankCell(const RankedSlot& slot, Key key, Key deciding) {
    const auto rank = analysis::rankOf(slot.keys, key);
    if (!rank) {
        return valueCell(classad::Value::undefined());
    }
    Cell cell{.text = formatNumber(*rank), .face = Face::Code, .ink = key == deciding ? colors().text : colors().muted};
    if (key == Key::JobRank && !slot.keys.jobRankIsNumber) {
        cell.toolTip = Tr::tr("The job's Rank is not a number here, which counts as 0.");
    }
    return cell;
}

/// Only the order of ranks matters, so bars run from a little below the lowest one.
Cell rankBar(const analysis::Ranking& ranking, const RankedSlot& slot, Key key) {
    const auto rank = analysis::rankOf(slot.keys, key);
    if (!rank) {
        return {};
    }
    double least = *rank;
    double most = *rank;
    for (const RankedSlot& other : ranking.slots) {
        least = std::min(least, analysis::rankOf(other.keys, key).value_or(*rank));
        most = std::max(most, analysis::rankOf(other.keys, key).value_or(*rank));
    }
    const double length = most > least ? 0.15 + 0.85 * (*rank - least) / (most - least) : 1;
    return {.bar = {{0, length, colors().accent.fill}},
            .toolTip = Tr::tr("%1 on %2. Bars start just below the lowest rank.").arg(formatNumber(*rank), slot.label)};
}

QString keyTitle(Key key) {
    return key == Key::PreJobRank    ? Tr::tr("Pre-job")
           : key == Key::JobRank     ? Tr::tr("Job")
           : key == Key::PostJobRank ? Tr::tr("Post-job")
                                     : Tr::tr("Preemption");
}

Cell slotCell(const RankedSlot& slot) {
    const QString suffix = analysis::joinFacts(
        {slot.count > 1 ? QStringLiteral("× ") + formatNumber(slot.count) : QString(),
         slot.isTied ? Tr::tr("tie") : QString(), slot.holder.isEmpty() ? QString() : Tr::tr("preempts")});
    return {.text = slot.label, .bold = slot.place == 1, .suffix = suffix};
}

Cell placeCell(const analysis::RankMap::Cell& place, std::size_t columns) {
    if (!place.slot) {
        return {.text = Tr::tr("no slot"), .ink = colors().faint, .fill = colors().chrome};
    }
    if (place.isUndefined) {
        return {.text = QStringLiteral("undefined"),
                .ink = colors().caution.ink,
                .fill = colors().caution.tint,
                .toolTip = Tr::tr("%1: the pre-job rank is undefined here.").arg(analysis::formatPlace(place.place))};
    }
    const double strength = place.place == 1 ? 1 : 0.5 - 0.35 * (place.place - 1) / static_cast<double>(columns - 1);
    return {.text = analysis::formatPlace(place.place),
            .bold = place.place == 1,
            .ink = place.place == 1 ? colors().surface : colors().text,
            .fill = blend(colors().surface, colors().accent.fill, strength)};
}

} // namespace

RanksPanel::RanksPanel(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "ranks", Tr::tr("Ranks"), Layout::Page),
      headline_(makeHeadline()),
      candidates_(new ResultTable("candidates", Tr::tr("Candidate slots"), 7)),
      candidatesNote_(makeNote()),
      sumTitle_(makeSectionTitle()),
      sum_(new ResultTable("terms", Tr::tr("Terms of the rank"), 10)),
      mapTitle_(makeSectionTitle(Tr::tr("Where each job would go first"))),
      map_(new ResultTable("rankMap", mapTitle_->text(), 6)),
      rejectionsTitle_(makeSectionTitle(Tr::tr("Slots it cannot have"))),
      rejections_(new ResultTable("rejections", rejectionsTitle_->text(), 14)) {
    fillPage(
        {headline_, candidates_, candidatesNote_, sumTitle_, sum_, mapTitle_, map_, rejectionsTitle_, rejections_});
    map_->setOrHide({}, mapTitle_);
    connect(&workspace, &Workspace::selectionChanged, this, &RanksPanel::invalidate);
}

void RanksPanel::request() {
    const project::ProjectPtr project = workspace().soundProject();
    if (showLackOfAds(*project)) {
        return;
    }
    const Selection selection = workspace().selection();
    workspace().analyze(
        this, project, [selection](analysis::Bench& bench) { return analysis::rankSlots(bench, selection); },
        [this](const analysis::Ranking& ranking) { display(ranking); });
    workspace().analyze(
        map_, project, [selection](analysis::Bench& bench) { return analysis::mapRanks(bench, selection); },
        [this](const analysis::RankMap& map) { map_->setOrHide(mapTable(map), mapTitle_); });
}

void RanksPanel::display(const analysis::Ranking& ranking) {
    headline_->setText(richText(ranking.headline));
    candidates_->setOrHide(candidatesTable(ranking));
    const bool isFolded = ranking.slots.size() < ranking.candidateCount;
    setOrHide(candidatesNote_,
              isFolded ? Tr::tr("The best of %1 slots. Those with the same pre-job and job rank share a row.")
                             .arg(formatNumber(ranking.candidateCount))
                       : QString());
    sumTitle_->setText(Tr::tr("How the %1 adds up").arg(negotiator::nameOf(ranking.decidingKey)));
    sum_->setOrHide(sumTable(ranking), sumTitle_);
    rejections_->setOrHide(rejectionsTable(ranking), rejectionsTitle_);
    showContent(policyFault());
    if (!ranking.slots.empty()) {
        workspace().suggestSlot(ranking.slots.front().keys.slot);
    }
}

TableData RanksPanel::candidatesTable(const analysis::Ranking& ranking) const {
    const Key deciding = ranking.decidingKey == Key::Claim ? Key::PreJobRank : ranking.decidingKey;
    std::vector keys{Key::PreJobRank, Key::JobRank, Key::PostJobRank};
    if (deciding == Key::PreemptionRank) {
        keys.push_back(deciding);
    }
    TableData data{.columns = {{QStringLiteral("#")}, {Tr::tr("Slot"), Sizing::Elastic, 0.4}}};
    for (const Key key : keys) {
        if (key == deciding) {
            data.columns.push_back({.title = ranking.isDecided ? Tr::tr("Decided by") : QString(),
                                    .sizing = Sizing::Fill,
                                    .share = 0.17,
                                    .alignment = Qt::AlignRight});
        }
        data.columns.push_back(numberColumn(keyTitle(key), key != deciding, negotiator::nameOf(key)));
    }
    data.columns.push_back(numberColumn(QStringLiteral("Cpus"), true));
    data.columns.push_back(numberColumn(QStringLiteral("Memory"), true));

    for (const RankedSlot& slot : ranking.slots) {
        TableRow row{.cells = {mutedCell(formatNumber(slot.place)), slotCell(slot)},
                     .highlighted = slot.isSelected,
                     .toolTip =
                         slot.holder.isEmpty() ? QString() : Tr::tr("The job would preempt %1.").arg(slot.holder),
                     .click = [this, row = slot.keys.slot] { workspace().selectSlot(row); }};
        for (const Key key : keys) {
            if (key == deciding) {
                row.cells.push_back(rankBar(ranking, slot, key));
            }
            row.cells.push_back(rankCell(slot, key, deciding));
        }
        row.cells.push_back(mutedCell(formatNumber(slot.amounts.cpus), Face::Code));
        row.cells.push_back(mutedCell(formatNumber(slot.amounts.memory), Face::Code));
        data.rows.push_back(std::move(row));
    }
    return data;
}

TableData RanksPanel::sumTable(const analysis::Ranking& ranking) const {
    TableData data{.columns = {{{}, Sizing::Elastic}, {{}, Sizing::Fill, 0.25}, numberColumn({})}};
    double sum = 0;
    double least = 0;
    double most = 0;
    for (const analysis::RankTerm& term : ranking.sum.terms) {
        sum += term.value.number().value_or(0);
        least = std::min(least, sum);
        most = std::max(most, sum);
    }
    const auto bar = [&](double from, double to, const QColor& color) {
        const auto at = [&](double value) { return (value - least) / (most - least); };
        return from == to || !std::isfinite(most - least)
                   ? Cell()
                   : Cell{.bar = {{at(std::min(from, to)), at(std::max(from, to)), color}},
                          .toolTip = Tr::tr("From %1 to %2").arg(formatNumber(from), formatNumber(to))};
    };
    sum = 0;
    for (const analysis::RankTerm& term : ranking.sum.terms) {
        const double change = term.value.number().value_or(0);
        data.rows.push_back(
            {.cells = {{.text = term.text, .face = Face::Code, .bold = term.span == ranking.separatingTerm},
                       bar(sum, sum + change, change > 0 ? colors().accent.fill : colors().neutral.fill),
                       term.value.number() ? numberCell(analysis::formatChange(change)) : valueCell(term.value)},
             .click = [this, location = term.location] { workspace().pointAt(location); }});
        sum += change;
    }
    if (!ranking.sum.terms.empty()) {
        Cell total = valueCell(ranking.sum.total);
        total.bold = true;
        data.rows.push_back({.cells = {{.text = Tr::tr("total on %1").arg(ranking.summedSlot), .bold = true},
                                       ranking.sum.total.number() ? bar(0, sum, colors().accent.ink) : Cell(),
                                       total}});
    }
    return data;
}

TableData RanksPanel::rejectionsTable(const analysis::Ranking& ranking) const {
    TableData data{.columns = {{{}, Sizing::Elastic}, numberColumn({})}};
    for (const analysis::Rejection& rejection : ranking.rejections) {
        TableRow row{.cells = {{.text = rejection.reason}, numberCell(formatNumber(rejection.count))},
                     .key = rejection.reason,
                     .expanded = false};
        for (const auto& [slot, label] : rejection.examples) {
            row.children.push_back({.cells = {mutedCell(label)},
                                    .highlighted = slot == workspace().selection().slot,
                                    .click = [this, chosen = slot] { workspace().selectSlot(chosen); }});
        }
        data.rows.push_back(std::move(row));
    }
    return data;
}

TableData RanksPanel::mapTable(const analysis::RankMap& map) const {
    if (map.columns.size() < 2) {
        return {};
    }
    TableData data{.columns = {{Tr::tr("Job"), Sizing::Elastic, 0.3}}};
    for (const analysis::MachineSet& set : map.columns) {
        data.columns.push_back(
            {.title = QString(set.label).replace(QStringLiteral(" · "), QStringLiteral("\n")),
             .sizing = Sizing::Fill,
             .alignment = Qt::AlignHCenter,
             .toolTip = analysis::joinFacts({set.label, Tr::tr("%Ln machine<|>%Ln machines", nullptr, set.machines)})});
    }
    for (const analysis::RankMap::Shape& shape : map.shapes) {
        const auto selectShape = [this, job = shape.firstJob, isSelected = shape.isSelected] {
            if (!isSelected) {
                workspace().selectJob(job);
            }
        };
        TableRow row{
            .cells = {{.text = shape.label, .bold = shape.isSelected}},
            .toolTip = Tr::tr("%Ln job is like this.<|>%Ln jobs are like this.", nullptr, static_cast<int>(shape.jobs)),
            .click = selectShape};
        for (const analysis::RankMap::Cell& place : shape.cells) {
            row.cells.push_back(placeCell(place, map.columns.size()));
            if (place.slot) {
                row.cells.back().click = [this, selectShape, slot = *place.slot] {
                    selectShape();
                    workspace().selectSlot(slot);
                };
            }
        }
        data.rows.push_back(std::move(row));
    }
    return data;
}

} // namespace matchbook::ui
