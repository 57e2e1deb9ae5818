#include "analysis/life/story.h"

#include "analysis/common/ad_labels.h"
#include "pool/attributes.h"
#include "simulation/time/durations.h"
#include "text/strings.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

using simulation::JobStatus;
using simulation::LifeEvent;

Location submitLineFor(const project::Project& project, ads::RowIndex job, const std::string& attribute) {
    const auto cluster = pool::numberOf((*project.jobs)[job], pool::attribute::clusterId);
    for (const auto& submission : std::span(project.submissions).first(project.submitted)) {
        const ads::Table& jobs = *submission->jobs;
        if (jobs.empty() || pool::numberOf(jobs[0], pool::attribute::clusterId) != cluster) {
            continue;
        }
        for (const submit::Command& command : submission->commands) {
            if (command.statement != nullptr && std::ranges::count(command.attributes, classad::Name(attribute)) > 0) {
                return command.statement->valueLocation();
            }
        }
    }
    return {};
}

void addInputs(std::vector<LifeStory::Input>& inputs, const classad::Expression& policy, bool jobIsMy,
               const classad::Ad& job, const classad::Ad& slot) {
    static const auto kept =
        splitList("my target currenttime state activity enteredcurrentstate enteredcurrentactivity "
                  "enteredcurrentstatus jobstart jobstatus jobuniverse totaljobruntime clockmin "
                  "clockday numjobstarts jobcurrentstartdate exitcode exitbysignal");
    policy.forEachNode([&](const classad::Expression& node) {
        const bool isScoped = node.is(classad::Kind::Select) && node[0].is(classad::Kind::Reference);
        if ((!isScoped && !node.is(classad::Kind::Reference)) ||
            std::ranges::count(kept, toLower(node.name().text())) > 0) {
            return;
        }
        const bool isUsage = node.name().text().ends_with("Usage") || node.name().text().ends_with("Size");
        const bool ofJob = jobIsMy || (isScoped ? node[0].name() == "TARGET"
                                                : !slot.has(node.name()) && (isUsage || job.has(node.name())));
        if (const LifeStory::Input input{ofJob, node.name()}; std::ranges::count(inputs, input) == 0) {
            inputs.push_back(input);
        }
    });
}

std::vector<LifeStory::Input> inputsOf(const project::Project& project, ads::RowIndex job, ads::RowIndex slot) {
    std::vector<LifeStory::Input> inputs;
    const ads::Row jobAd = (*project.jobs)[job];
    const ads::Row slotAd = (*project.slots)[slot];
    const auto addKnobs = [&](const config::Config& config, std::string_view knobs, bool jobIsMy) {
        for (const std::string_view knob : splitList(knobs)) {
            addInputs(inputs, classad::parse(config.text(knob).value_or("false")).expression, jobIsMy, jobAd, slotAd);
        }
    };
    const project::KindOfMachine* kind = project.kindOf(slot);
    addKnobs(kind != nullptr ? kind->config : project.config.as({"STARTD"}),
             "SUSPEND CONTINUE PREEMPT KILL WANT_SUSPEND WANT_VACATE WANT_HOLD", false);
    addKnobs(project.config.as({"SCHEDD"}), "SYSTEM_PERIODIC_HOLD SYSTEM_PERIODIC_RELEASE SYSTEM_PERIODIC_REMOVE",
             true);
    for (const char* name : {"PeriodicHold", "PeriodicRelease", "PeriodicRemove", "OnExitHold", "OnExitRemove"}) {
        if (const classad::Expression* policy = jobAd.find(name)) {
            addInputs(inputs, *policy, true, jobAd, slotAd);
        }
    }
    return inputs;
}

Html describeLife(const simulation::Life& life, const QString& job, const QString& slot, std::int64_t until) {
    if (life.refusal) {
        return joinSentences(
            {Tr::tr("Job %1 cannot start on %2.").arg(strong(job), strong(slot)), escaped(*life.refusal)});
    }
    const auto& events = life.events;
    const auto suspensions = static_cast<int>(std::ranges::count_if(events, [](const LifeEvent& event) {
        return event.isOfSlot && event.activity == simulation::SlotActivity::Suspended;
    }));
    const auto end = std::ranges::find_if(
        events, [](const LifeEvent& event) { return !event.isOfSlot && event.status != JobStatus::Running; });
    const QString form = end == events.end()                   ? Tr::tr("Job %1 is still on %2 after %3.")
                         : end->status == JobStatus::Completed ? Tr::tr("Job %1 completes on %2 after %3.")
                         : end->status == JobStatus::Held      ? Tr::tr("Job %1 is put on hold after %3 on %2.")
                         : end->status == JobStatus::Removed
                             ? Tr::tr("Job %1 is removed after %3 on %2.")
                             : Tr::tr("Job %1 has to leave %2 after %3, and is idle again.");
    // An eviction is decided when retirement begins.
    const auto retires =
        std::ranges::find(events.begin(), end, simulation::SlotActivity::Retiring, &LifeEvent::activity);
    const auto decisive = end != events.end() && (end->status == JobStatus::Completed || !end->cause.policy.empty()) &&
                                  !end->cause.policy.ends_with("WANT_HOLD")
                              ? end
                              : retires;
    const bool hasCause = decisive != events.end() && (decisive != end || end->status != JobStatus::Completed);
    return joinSentences(
        {form.arg(strong(job), strong(slot), formatDuration(end == events.end() ? until : end->second)),
         hasCause ? escaped(shortened(decisive->cause.explanation, 200)) : Html(),
         suspensions == 1  ? Tr::tr("It is suspended once.")
         : suspensions > 1 ? Tr::tr("It is suspended %Ln time.<|>It is suspended %Ln times.", nullptr, suspensions)
                           : Html(),
         end == events.end() && suspensions == 0 && !hasCause ? Tr::tr("No policy acts on it.") : Html()});
}

} // namespace

LifeStory tellLife(const project::Project& project, ads::RowIndex job, ads::RowIndex slot,
                   const simulation::LifeScript& script, const std::stop_token& stop) {
    LifeStory story{.inputs = inputsOf(project, job, slot)};
    try {
        story.life = simulation::liveOut(project.pool(), job, slot, script, stop);
    } catch (const InputError& error) {
        story.life.refusal = error.diagnostic().message;
    }
    for (LifeEvent& event : story.life.events) {
        if (!event.isOfSlot && !event.cause.location.file && !event.cause.policy.empty()) {
            event.cause.location = submitLineFor(project, job, event.cause.policy);
        }
    }
    story.headline =
        describeLife(story.life, jobLabel((*project.jobs)[job]), slotLabel((*project.slots)[slot]), script.until);
    return story;
}

QString stateAfter(const LifeEvent& event) {
    return event.isOfSlot ? toQString(nameOf(event.state)) + u'/' + toQString(nameOf(event.activity))
                          : toQString(nameOf(event.status));
}

std::int64_t readLifeTime(const QString& typed, const std::string& origin) {
    const auto seconds = simulation::readDuration(typed.toStdString());
    if (!seconds || *seconds > simulation::LifeScript::longest) {
        throw InputError(origin,
                         Tr::tr("“%1” is not a time such as 90s, 30m, 2h or 1d, of at most 90 days.").arg(typed));
    }
    return *seconds;
}

std::int64_t readExitCode(const QString& typed, const std::string& origin) {
    bool isNumber = false;
    const int code = typed.toInt(&isNumber);
    if (!isNumber) {
        throw InputError(origin, Tr::tr("An exit code is a whole number."));
    }
    return code;
}

simulation::LifeScript::Change readLifeChange(const QString& when, bool ofJob, const QString& attribute,
                                              const QString& value, const std::string& origin) {
    const std::string name = attribute.trimmed().toStdString();
    requireAttributeName(name, origin);
    return {readLifeTime(when, origin), ofJob, name, classad::parseOrThrow(makeSource(origin, value.toStdString()))};
}

} // namespace matchbook::analysis
