#include "ui/panels/quotas_panel.h"

#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/result_table.h"

#include <QLabel>
#include <QPushButton>

namespace matchbook::ui {
namespace {

using analysis::formatRounded;
using analysis::GroupShare;

constexpr std::size_t mostOpenGroups = 14;
constexpr std::size_t mostOpenSubmitters = 6;

QColor surplusColor() {
    return blend(colors().surface, colors().accent.fill, 0.5);
}

QString groupName(const GroupShare& share) {
    return share.isRoot ? Tr::tr("no group") : toQString(share.group.name);
}

QString configuredQuota(const GroupShare& share) {
    return share.group.quotaKind == pool::QuotaKind::Dynamic ? analysis::formatPercent(share.group.configuredQuota)
                                                             : analysis::formatNumber(share.group.configuredQuota);
}

double longestBar(const std::vector<GroupShare>& shares, double poolSize) {
    double longest = 0;
    for (const GroupShare& share : shares) {
        // A long queue would squeeze every quota into the corner.
        longest = std::max({longest, share.quota, share.gets, std::min(share.demand, poolSize),
                            longestBar(share.subgroups, poolSize)});
    }
    return longest;
}

Cell shareBar(const GroupShare& share, double scale) {
    const double within = std::min(share.gets, share.quota) / scale;
    const double gets = share.gets / scale;
    const QString figures =
        Tr::tr("Gets %1, with a quota of %2 and a demand of %3.")
            .arg(formatRounded(share.gets), formatRounded(share.quota), formatRounded(share.demand));
    return {.bar = {{0, within, colors().accent.fill},
                    {within, gets, surplusColor()},
                    {gets, std::min(1.0, gets + share.waiting() / scale), colors().track}},
            .mark = Mark{share.quota / scale},
            .toolTip = analysis::joinSentences({figures, share.reason})};
}

TableRow figuresRow(const GroupShare& share, bool opens) {
    const double surplus = std::round(share.surplus() * 10) / 10;
    TableRow row{
        .cells = {{.text = groupName(share)},
                  {.text = share.turn > 0 ? analysis::formatPlace(share.turn) : QString(),
                   .toolTip = share.sortKey
                                  ? Tr::tr("GROUP_SORT_EXPR is %1.").arg(analysis::formatNumber(*share.sortKey))
                                  : QString()},
                  numberCell(formatRounded(share.quota)),
                  numberCell(formatRounded(share.usage)),
                  numberCell(formatRounded(share.demand)),
                  numberCell(formatRounded(share.allocated)),
                  numberCell(analysis::formatChange(surplus))},
        .key = groupName(share),
        .expanded = opens,
        .toolTip = share.reason};
    for (const GroupShare& subgroup : share.subgroups) {
        row.children.push_back(figuresRow(subgroup, opens));
    }
    return row;
}

} // namespace

QuotasPanel::QuotasPanel(Workspace& workspace, const Actions& actions)
    : ForecastPanel(workspace, actions, "quotas", Tr::tr("Quotas")),
      shares_(new ResultTable("shares", Tr::tr("Shares of groups"), 14)),
      legend_(new Legend),
      figures_(new ResultTable("quotaFigures", Tr::tr("Allocation of groups"), 14)) {
    setParts(
        {shares_, legend_,
         makeNote(Tr::tr("Stage 1 divides the pool among groups. Open a group for stage 2, among its submitters.")),
         makeSectionTitle(Tr::tr("How stage 1 works out")), figures_, makeRow({buttonFor("pool.add-group")})});
}

analysis::Html QuotasPanel::display(const analysis::ForecastPtr& forecast) {
    const std::vector<GroupShare>& groups = forecast->quotas.groups;
    if (groups.empty()) {
        showEmpty(Tr::tr("This pool has no accounting groups, so all submitters share it by priority: see Factors."),
                  {"pool.add-group"});
        return {};
    }
    const negotiator::CycleResult& cycle = forecast->outcomes.firstCycle();
    const double scale = std::max(1.0, longestBar(groups, cycle.poolSize) * 1.05);
    const bool opens = cycle.groups.size() <= mostOpenGroups;
    TableData shares{.columns = {{Tr::tr("In serving order"), Sizing::Elastic, 0.33},
                                 {Tr::tr("Drag a quota"), Sizing::Fill, 0.28},
                                 numberColumn(Tr::tr("Quota"), false,
                                              Tr::tr("As configured: a number is static, a percentage dynamic.")),
                                 numberColumn(Tr::tr("Gets")),
                                 numberColumn(Tr::tr("Waiting"), true, Tr::tr("Demand that is not met")),
                                 {Tr::tr("Surplus"), Sizing::Fit, 0, Qt::AlignHCenter, false,
                                  Tr::tr("Whether it accepts what others leave unused")}}};
    TableData figures{
        .columns = {{Tr::tr("Group"), Sizing::Elastic},
                    numberColumn(Tr::tr("Turn"), false, Tr::tr("Among the groups with idle jobs of their own")),
                    numberColumn(Tr::tr("Quota"), false, Tr::tr("The effective quota, after scaling")),
                    numberColumn(Tr::tr("In use"), false, Tr::tr("Before the first cycle")),
                    numberColumn(Tr::tr("Demand"), false, Tr::tr("Running and idle jobs")),
                    numberColumn(Tr::tr("Allotted"), false, Tr::tr("Its allocation in the first round")),
                    numberColumn(Tr::tr("Surplus"), false, Tr::tr("Taken (+) or left to others (−)"))}};
    for (const GroupShare& share : groups) {
        shares.rows.push_back(groupRow(*forecast, share, scale, opens));
        figures.rows.push_back(figuresRow(share, opens));
    }
    shares_->setTable(std::move(shares));
    figures_->setTable(std::move(figures));
    legend_->setEntries({{colors().accent.fill, Tr::tr("within quota")},
                         {surplusColor(), Tr::tr("above it")},
                         {colors().track, Tr::tr("waiting")},
                         {colors().text, Tr::tr("quota"), Legend::Shape::Tick}});
    return forecast->quotas.headline;
}

TableRow QuotasPanel::groupRow(const analysis::Forecast& forecast, const GroupShare& share, double scale, bool opens) {
    const std::string& name = share.group.name;
    Cell bar = shareBar(share, scale);
    Cell quota;
    Cell surplus;
    if (!share.isRoot) {
        const auto setQuota = [this, name](const QString& typed) {
            edit([&] { return analysis::setQuota(name, typed); });
        };
        const auto textAt = [kind = share.group.quotaKind, whole = share.wholeQuota, scale](double at) {
            return analysis::quotaText(kind, at * scale, whole);
        };
        bar.mark->describe = textAt;
        bar.mark->move = [setQuota, textAt](double at) { setQuota(textAt(at)); };
        quota = {.text = configuredQuota(share), .face = Face::Code, .edit = setQuota, .boxed = true};
        const bool accepts = share.group.acceptsSurplus;
        surplus = {.text = accepts ? Tr::tr("yes") : Tr::tr("no"), .checked = accepts, .click = [this, name, accepts] {
                       edit([&] { return analysis::Editings{analysis::setAcceptsSurplus(name, !accepts)}; });
                   }};
    }
    TableRow row{.cells = {{.text = groupName(share), .bold = share.group.parent.value_or(0) == pool::rootGroup},
                           bar,
                           quota,
                           numberCell(formatRounded(share.gets)),
                           mutedCell(formatRounded(share.waiting()), Face::Code),
                           surplus},
                 .key = groupName(share),
                 .expanded =
                     opens && (!share.subgroups.empty() || forecast.factors.submitters.size() <= mostOpenSubmitters),
                 .toolTip = share.reason};
    for (const GroupShare& subgroup : share.subgroups) {
        row.children.push_back(groupRow(forecast, subgroup, scale, opens));
    }
    for (const pool::SubmitterIndex submitter : share.submitters) {
        row.children.push_back(submitterRow(forecast, submitter, scale));
    }
    return row;
}

TableRow QuotasPanel::submitterRow(const analysis::Forecast& forecast, pool::SubmitterIndex submitter,
                                   double scale) const {
    const analysis::SubmitterShare& share = forecast.factors.submitters[submitter];
    const QColor color = workspace().colorOf(share.account.name);
    const QString figures = Tr::tr("With an effective priority of %1, its share is %2.")
                                .arg(formatRounded(share.account.priority()), formatRounded(share.ideal));
    return {.cells = {{.text = share.label, .swatch = color},
                      {.bar = {{0, share.gets / scale, color}}},
                      {},
                      numberCell(formatRounded(share.gets))},
            .key = toQString(share.account.name),
            .highlighted = share.account.name == workspace().selection().submitter,
            .toolTip = analysis::joinSentences({figures, share.reason}),
            .click = [this, name = share.account.name] { workspace().selectSubmitter(name); }};
}

} // namespace matchbook::ui
