#include "ui/panels/life_panel.h"

#include "classad/printer.h"
#include "simulation/time/durations.h"
#include "text/tr.h"
#include "ui/panels/life_strip.h"
#include "ui/setup/form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/result_table.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::ui {
namespace {

using simulation::LifeEvent;
using simulation::LifeScript;

/// A policy that flaps makes thousands.
constexpr std::size_t mostDrawnEvents = 30;
constexpr std::size_t mostListedEvents = 70;

QString timeText(std::int64_t seconds) {
    return toQString(simulation::durationText(seconds));
}

QString ownerText(bool ofJob) {
    return ofJob ? Tr::tr("the job's") : Tr::tr("the slot's");
}

} // namespace

LifePanel::LifePanel(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "life", Tr::tr("Life"), Layout::Page),
      headline_(makeHeadline()),
      strip_(new LifeStrip([this](std::size_t event) { choose(event); })),
      changes_(new ResultTable("lifeChanges", Tr::tr("What changes on the way"), 8)),
      behaviour_(new ResultTable("behaviour", Tr::tr("What the job does"), 1)),
      eventsTitle_(makeSectionTitle(Tr::tr("Each change of state, and why"))),
      events_(new ResultTable("lifeEvents", eventsTitle_->text(), mostListedEvents + 1)) {
    QPushButton* add = makeButton(Tr::tr("Change an Attribute…"), [this] { askForChange(); });
    add->setObjectName("addChange");
    fillPage({headline_, strip_, makeSectionTitle(changes_->accessibleName()), behaviour_, changes_, makeRow({add}),
              eventsTitle_, events_});
    connect(&workspace, &Workspace::selectionChanged, this, &LifePanel::invalidate);
    connect(&workspace, &Workspace::opened, this, [this] { script_ = {}; });
}

void LifePanel::request() {
    const project::ProjectPtr project = workspace().soundProject();
    if (showLackOfAds(*project)) {
        return;
    }
    showScript();
    const auto work = [project, script = script_, selection = workspace().selection()](const std::stop_token& stop) {
        return analysis::tellLife(*project, std::min(selection.job, project->jobs->size() - 1),
                                  std::min(selection.slot, project->slots->size() - 1), script, stop);
    };
    workspace().asideLane().run(this, work, [this](analysis::LifeStory story) { display(std::move(story)); });
}

void LifePanel::display(analysis::LifeStory story) {
    story_ = std::move(story);
    chosen_.reset();
    headline_->setText(richText(story_.headline));
    const std::vector<LifeEvent>& events = story_.life.events;
    const auto drawn = std::span(events).first(std::min(events.size(), mostDrawnEvents));
    strip_->setEvents({drawn.begin(), drawn.end()}, drawn.size() < events.size() ? events[drawn.size()].second
                                                    : story_.life.hasEnded       ? events.back().second
                                                                                 : script_.until);
    showEvents();
    showContent(policyFault());
}

void LifePanel::showEvents() {
    const std::vector<LifeEvent>& events = story_.life.events;
    TableData data{.columns = {numberColumn({}), {}, {{}, Sizing::Wrap}}};
    for (std::size_t index = 0; index < std::min(events.size(), mostListedEvents); ++index) {
        const LifeEvent& event = events[index];
        const QString state = analysis::stateAfter(event);
        data.rows.push_back(
            {.cells = {mutedCell(timeText(event.second), Face::Code),
                       {.text = event.isOfSlot ? state : Tr::tr("Job: %1").arg(state), .pill = toneOf(event)},
                       {.text = analysis::shortened(event.cause.explanation, 400),
                        .ink = event.cause.location.file    ? colors().accent.ink
                               : event.cause.policy.empty() ? colors().muted
                                                            : QColor()}},
             .highlighted = index == chosen_,
             .click = [this, index] { choose(index); }});
    }
    if (events.size() > mostListedEvents) {
        data.rows.push_back(
            {.cells = {
                 {}, {}, mutedCell(Tr::tr("%Ln more", nullptr, static_cast<int>(events.size() - mostListedEvents)))}});
    }
    events_->setOrHide(std::move(data), eventsTitle_);
}

void LifePanel::choose(std::size_t event) {
    chosen_ = event;
    strip_->setChosen(event);
    showEvents();
    workspace().pointAt(story_.life.events[event].cause.location);
}

void LifePanel::rescript(const std::function<void()>& change) {
    if (attempt(this, change)) {
        std::ranges::stable_sort(script_.changes, {}, &LifeScript::Change::second);
        invalidate();
    }
}

void LifePanel::showScript() {
    const auto field = [this](const QString& text, const std::function<void(const QString&)>& take) {
        return fieldCell(text, [this, take](const QString& typed) { rescript([&] { take(typed); }); });
    };
    const auto setExit = [this](const QString& typed) {
        const bool isNever = typed.trimmed().isEmpty() || typed.trimmed() == Tr::tr("never");
        script_.exitsAt = isNever ? std::nullopt : std::optional(analysis::readLifeTime(typed));
    };
    const auto setCode = [this](const QString& typed) { script_.exitCode = analysis::readExitCode(typed); };
    const auto setUntil = [this](const QString& typed) { script_.until = analysis::readLifeTime(typed); };
    const auto toggle = [this] { rescript([this] { script_.ignoresSoftKill = !script_.ignoresSoftKill; }); };
    behaviour_->setTable(
        {.columns = {{Tr::tr("Exits after"), Sizing::Fill},
                     {Tr::tr("Exit code"), Sizing::Fill},
                     {Tr::tr("Leaves when asked"), Sizing::Fit, 0, Qt::AlignHCenter},
                     {Tr::tr("Watch for"), Sizing::Fill, 0, Qt::AlignRight}},
         .rows = {{.cells = {field(script_.exitsAt ? timeText(*script_.exitsAt) : Tr::tr("never"), setExit),
                             field(QString::number(script_.exitCode), setCode),
                             {.text = script_.ignoresSoftKill ? Tr::tr("no") : Tr::tr("yes"),
                              .checked = !script_.ignoresSoftKill,
                              .click = toggle},
                             field(timeText(script_.until), setUntil)}}}});

    TableData data{.columns = {{Tr::tr("After", "a length of time")},
                               {},
                               {Tr::tr("Attribute"), Sizing::Elastic},
                               {Tr::tr("Becomes"), Sizing::Fill},
                               {}}};
    for (std::size_t index = 0; index < script_.changes.size(); ++index) {
        data.rows.push_back(changeRow(index));
    }
    changes_->setOrHide(std::move(data));
}

TableRow LifePanel::changeRow(std::size_t index) {
    const LifeScript::Change& change = script_.changes[index];
    const std::array texts{timeText(change.second), toQString(change.attribute.text()),
                           toQString(classad::print(change.value))};
    const auto field = [&](std::size_t part) {
        return fieldCell(texts.at(part), [this, index, texts, part](const QString& typed) {
            rescript([&] {
                std::array parts = texts;
                parts.at(part) = typed;
                LifeScript::Change& changed = script_.changes.at(index);
                changed = analysis::readLifeChange(parts[0], changed.ofJob, parts[1], parts[2]);
            });
        });
    };
    const auto remove = [this, index] {
        script_.changes.erase(script_.changes.begin() + static_cast<std::ptrdiff_t>(index));
        showScript();
        invalidate();
    };
    return {.cells = {field(0),
                      mutedCell(ownerText(change.ofJob)),
                      field(1),
                      field(2),
                      {.text = QStringLiteral("×"),
                       .ink = colors().muted,
                       .toolTip = Tr::tr("Remove this change"),
                       .click = remove}}};
}

void LifePanel::askForChange() {
    auto* form = new Form(window(), Tr::tr("Change an Attribute"),
                          Tr::tr("From that time on, the attribute has this value. It may be an expression, such as "
                                 "time() - JobStart. The list has what the policy reads."));
    const std::int64_t last = script_.changes.empty() ? 0 : script_.changes.back().second;
    const QLineEdit* when =
        form->addText("when", Tr::tr("After", "a length of time"), timeText(last + 10 * simulation::minute));
    auto* attribute = new QComboBox;
    attribute->setObjectName("attribute");
    attribute->setEditable(true);
    form->addRow(Tr::tr("Attribute"), attribute);
    auto* owner = new QComboBox;
    owner->setObjectName("owner");
    owner->addItems({ownerText(true), ownerText(false)});
    form->addRow(Tr::tr("Whose"), owner);
    const QLineEdit* value = form->addText("value", Tr::tr("Becomes"));
    connect(attribute, &QComboBox::currentTextChanged, owner, [owner, inputs = story_.inputs](const QString& name) {
        for (const analysis::LifeStory::Input& input : inputs) {
            if (name.compare(toQString(input.attribute.text()), Qt::CaseInsensitive) == 0) {
                owner->setCurrentIndex(input.ofJob ? 0 : 1);
            }
        }
    });
    for (const analysis::LifeStory::Input& input : story_.inputs) {
        attribute->addItem(toQString(input.attribute.text()));
    }
    form->ask(Tr::tr("Add"), [=, this] {
        const LifeScript::Change change =
            analysis::readLifeChange(when->text(), owner->currentIndex() == 0, attribute->currentText(), value->text());
        rescript([&] { script_.changes.push_back(change); });
    });
}

} // namespace matchbook::ui
