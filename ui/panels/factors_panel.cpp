#include "ui/panels/factors_panel.h"

#include "project/settings_edits.h"
#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/result_table.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace matchbook::ui {
namespace {

using analysis::formatNumber;
using analysis::formatRounded;
using analysis::SubmitterShare;

constexpr std::size_t mostNamedSubmitters = 10;

/// Leaves the first rows as they are, and puts the rest under one.
void foldOthers(std::vector<TableRow>& rows) {
    if (rows.size() <= mostNamedSubmitters + 1) {
        return;
    }
    const auto rest = rows.begin() + mostNamedSubmitters;
    TableRow others{
        .cells = {mutedCell(Tr::tr("%Ln other<|>%Ln others", nullptr, static_cast<int>(rows.end() - rest)))},
        .key = QStringLiteral("others"),
        .children = {std::move_iterator(rest), std::move_iterator(rows.end())},
        .expanded = false};
    rows.resize(mostNamedSubmitters);
    rows.push_back(std::move(others));
}

const project::FactorRule& ruleAt(const project::Settings& settings, std::size_t index) {
    if (index >= settings.factorRules.size()) {
        throw InputError({}, Tr::tr("This rule is no longer in matchbook.toml."));
    }
    return settings.factorRules[index];
}

} // namespace

FactorsPanel::FactorsPanel(Workspace& workspace, const Actions& actions)
    : ForecastPanel(workspace, actions, "factors", Tr::tr("Factors")),
      priorities_(new ResultTable("priorities", Tr::tr("Priorities"), 14)),
      legend_(new Legend),
      limits_(new ResultTable("limits", Tr::tr("Sources, floors and ceilings"), 14)),
      rules_(new ResultTable("rules", Tr::tr("Factor rules"), 8)),
      commandsTitle_(makeSectionTitle(Tr::tr("To apply this"))),
      commands_(new QPlainTextEdit),
      commandButtons_(
          makeRow({makeButton(Tr::tr("Copy Commands"),
                              [this] { QApplication::clipboard()->setText(commands_->toPlainText() + u'\n'); }),
                   buttonFor("pool.export-script")})) {
    commands_->setObjectName("commands");
    commands_->setAccessibleName(commandsTitle_->text());
    commands_->setReadOnly(true);
    commands_->setFont(codeFont());
    commands_->setLineWrapMode(QPlainTextEdit::NoWrap);
    commands_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setParts({priorities_, legend_, makeSectionTitle(limits_->accessibleName()), limits_,
              makeSectionTitle(rules_->accessibleName()), rules_,
              makeRow({buttonFor("pool.add-rule"), buttonFor("pool.add-submitter")}), commandsTitle_, commands_,
              commandButtons_});
}

analysis::Html FactorsPanel::display(const analysis::ForecastPtr& forecast) {
    const analysis::Factors& factors = forecast->factors;
    const double poolSize = forecast->outcomes.firstCycle().poolSize;
    std::vector<const SubmitterShare*> shares;
    double scale = 1;
    for (const SubmitterShare& share : factors.submitters) {
        shares.push_back(&share);
        scale = std::max({scale, share.gets, share.ideal});
    }
    if (shares.size() > mostNamedSubmitters) {
        std::ranges::stable_sort(shares, std::greater(), &SubmitterShare::gets);
    }

    TableData priorities{
        .columns = {
            {Tr::tr("Submitter"), Sizing::Elastic, 0.32},
            numberColumn(Tr::tr("Real"), false, Tr::tr("The real priority follows recent usage, and is at least 0.5.")),
            numberColumn(Tr::tr("× Factor")),
            numberColumn(Tr::tr("= Effective"), false, Tr::tr("Lower is better.")),
            {forecast->outcomes.weightText(poolSize), Sizing::Fill},
            numberColumn(Tr::tr("Gets")),
            numberColumn(Tr::tr("Share"), true, Tr::tr("What it is due by priorities alone"))}};
    TableData limits{.columns = {{Tr::tr("Submitter"), Sizing::Elastic, 0.27},
                                 {Tr::tr("Factor from"), Sizing::Elastic, 0.22},
                                 numberColumn(Tr::tr("Floor")),
                                 numberColumn(Tr::tr("Ceiling")),
                                 {Tr::tr("Why it gets that"), Sizing::Wrap, 0.28}}};
    for (const SubmitterShare* share : shares) {
        priorities.rows.push_back(priorityRow(*share, scale));
        limits.rows.push_back(limitsRow(*share, poolSize));
    }
    foldOthers(priorities.rows);
    foldOthers(limits.rows);
    priorities_->setTable(std::move(priorities));
    limits_->setTable(std::move(limits));
    legend_->setEntries({{colors().neutral.fill, Tr::tr("what it gets")},
                         {colors().text, Tr::tr("its share by priority"), Legend::Shape::Tick}});

    TableData rules{.columns = {{Tr::tr("Pattern"), Sizing::Elastic, 0.42},
                                numberColumn(Tr::tr("Factor")),
                                {Tr::tr("Catches"), Sizing::Fill},
                                {Tr::tr("Overwrites"), Sizing::Elastic, 0, Qt::AlignLeft, false,
                                 Tr::tr("Factors that were set by hand in the real pool")},
                                {}}};
    for (const analysis::RuleEffect& effect : factors.rules) {
        rules.rows.push_back(ruleRow(effect, rules.rows.size()));
    }
    rules_->setOrHide(std::move(rules));

    if (const QString text = factors.commands.join(u'\n'); text != commands_->toPlainText()) {
        commands_->setPlainText(text);
    }
    commands_->setFixedHeight(
        std::min(static_cast<int>(factors.commands.size()), 6) * QFontMetrics(codeFont()).lineSpacing() + 18);
    for (QWidget* part : QWidgetList{commandsTitle_, commands_, commandButtons_}) {
        part->setVisible(!factors.commands.isEmpty() || !factors.rules.empty());
    }
    return factors.headline;
}

TableRow FactorsPanel::rowOf(const SubmitterShare& share, std::vector<Cell> cells) const {
    const std::string& name = share.account.name;
    cells.insert(cells.begin(), {.text = share.label, .swatch = workspace().colorOf(name), .toolTip = toQString(name)});
    return {.cells = std::move(cells),
            .key = toQString(name),
            .highlighted = name == workspace().selection().submitter,
            .click = [this, name] { workspace().selectSubmitter(name); }};
}

TableRow FactorsPanel::priorityRow(const SubmitterShare& share, double scale) {
    const pool::Account& account = share.account;
    const auto setFactor = [this, name = account.name](const QString& typed) {
        changeSubmitter(name,
                        [&](project::SubmitterSettings& settings) { settings.factor = analysis::readFactor(typed); });
    };
    const QString figures =
        Tr::tr("Its share is %1, and it gets %2.").arg(formatRounded(share.ideal), formatRounded(share.gets));
    return rowOf(share, {numberCell(formatRounded(account.realPriority)),
                         fieldCell(formatNumber(account.factor.value), setFactor, share.factorExplanation),
                         numberCell(formatRounded(account.priority())),
                         {.bar = {{0, share.gets / scale, workspace().colorOf(account.name)}},
                          .mark = Mark{share.ideal / scale},
                          .toolTip = analysis::joinSentences({figures, share.reason})},
                         numberCell(formatRounded(share.gets)),
                         mutedCell(formatRounded(share.ideal), Face::Code)});
}

TableRow FactorsPanel::limitsRow(const SubmitterShare& share, double poolSize) {
    const pool::Account& account = share.account;
    const auto limitCell = [&](std::optional<double> limit,
                               std::optional<std::int64_t> project::SubmitterSettings::* field) {
        const auto set = [this, name = account.name, field, poolSize](const QString& typed) {
            changeSubmitter(name, [&](project::SubmitterSettings& settings) {
                settings.*field = analysis::readLimit(typed, poolSize);
            });
        };
        return fieldCell(limit ? formatNumber(*limit) : QString(), set,
                         Tr::tr("A number, or a part of the pool such as 85%"));
    };
    Cell source = mutedCell(share.factorSource);
    source.toolTip = share.factorExplanation;
    if (share.overridesKnobs) {
        source.pill = colors().caution;
    }
    return rowOf(share, {source,
                         limitCell(account.floor > 0 ? std::optional(account.floor) : std::nullopt,
                                   &project::SubmitterSettings::floor),
                         limitCell(account.ceiling, &project::SubmitterSettings::ceiling), mutedCell(share.reason)});
}

TableRow FactorsPanel::ruleRow(const analysis::RuleEffect& effect, std::size_t index) {
    const auto setPattern = [this, index](const QString& typed) {
        changeRule(index, [&](project::FactorRule& rule) { rule.pattern = typed.trimmed().toStdString(); });
    };
    const auto setFactor = [this, index](const QString& typed) {
        changeRule(index,
                   [&](project::FactorRule& rule) { rule.factor = analysis::readFactor(typed).value_or(rule.factor); });
    };
    const auto remove = [this, index] {
        const auto edits = [index](const project::Settings& settings) {
            return project::removeEntry(settings, ruleAt(settings, index).location);
        };
        edit([&] { return analysis::Editings{analysis::editSettings(edits)}; });
    };
    const auto names = [](const QStringList& list, const QColor& ink) {
        return Cell{.text = list.isEmpty() ? Tr::tr("nobody") : analysis::listNames(list),
                    .ink = list.isEmpty() ? colors().faint : ink,
                    .toolTip = analysis::listNames(list, 40)};
    };
    return {.cells = {fieldCell(toQString(effect.rule.pattern), setPattern),
                      fieldCell(formatNumber(effect.rule.factor), setFactor),
                      names(effect.catches, colors().text),
                      names(effect.overwrites, colors().caution.ink),
                      {.text = QStringLiteral("×"),
                       .ink = colors().muted,
                       .toolTip = Tr::tr("Remove this rule"),
                       .click = remove}},
            .click = [this, location = effect.rule.location] { workspace().pointAt(location); }};
}

void FactorsPanel::changeSubmitter(const std::string& name,
                                   const std::function<void(project::SubmitterSettings&)>& change) {
    edit([&] { return analysis::Editings{analysis::changeSubmitter(name, change)}; });
}

void FactorsPanel::changeRule(std::size_t index, const std::function<void(project::FactorRule&)>& change) {
    const auto edits = [&](const project::Settings& settings) {
        project::FactorRule rule = ruleAt(settings, index);
        change(rule);
        return project::changeFactorRule(settings, index, rule);
    };
    edit([&] { return analysis::Editings{analysis::editSettings(edits)}; });
}

} // namespace matchbook::ui
