#include "analysis/checks/checks.h"

#include "analysis/common/wording.h"
#include "classad/printer.h"
#include "classad/trace.h"
#include "pool/attributes.h"
#include "project/over_time.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

/// "Running is 3", for each attribute that was read.
void listValuesRead(const classad::TraceNode& node, QStringList& values) {
    if (node.expression.is(classad::Kind::Reference) || node.expression.is(classad::Kind::Select)) {
        if (node.value) {
            values << Tr::tr("%1 is %2").arg(toQString(classad::print(node.expression)), formatValue(*node.value));
        }
        return;
    }
    for (const classad::TraceNode& child : node.children) {
        listValuesRead(child, values);
    }
}

QString describeFailure(const CheckSubject& subject, const project::Check& check, const classad::TraceNode& trace,
                        const classad::Ad* slot) {
    QStringList values;
    listValuesRead(trace, values);
    values.removeDuplicates();
    const QString facts = values.empty() ? formatValue(trace.value.value_or(classad::Value())) : values.join(", ");
    if (check.each != project::Each::Job) {
        return Tr::tr("For %1, %2.").arg(subject.label, facts);
    }
    if (check.over) {
        return Tr::tr("For job %1, %2.").arg(subject.label, facts);
    }
    return slot != nullptr ? Tr::tr("For job %1, which runs on %2, %3.")
                                 .arg(subject.label, toQString(pool::textOf(*slot, pool::attribute::name)), facts)
                           : Tr::tr("For job %1, which does not run, %2.").arg(subject.label, facts);
}

bool isCount(const project::Check& check) {
    return check.atLeast || check.atMost;
}

QString verdictOn(const CheckResult& result) {
    const auto subjects = static_cast<int>(result.subjects);
    if (subjects == 0) {
        return Tr::tr("It applies to nothing.");
    }
    if (isCount(result.check) && result.undecided < result.subjects) {
        const std::int64_t count = result.subjects - result.failures;
        const QString counted =
            Tr::tr("It is true in %1 of %n case.<|>It is true in %1 of %n cases.", nullptr, subjects).arg(count);
        const bool tooFew = count < result.check.atLeast.value_or(0);
        return result.passed() ? counted
               : tooFew        ? counted + ' ' + Tr::tr("The least allowed is %1.").arg(*result.check.atLeast)
                               : counted + ' ' + Tr::tr("The most allowed is %1.").arg(*result.check.atMost);
    }
    return result.failures == 0
               ? Tr::tr("It holds in the %n case.<|>It holds in all %n cases.", nullptr, subjects)
               : Tr::tr("It fails in %1 of %n case. %2<|>It fails in %1 of %n cases. %2", nullptr, subjects)
                     .arg(QString::number(result.failures), result.firstCase);
}

/// `outcome` is the settled pool or a timeline.
template <typename Outcome>
CheckResult runCheck(const project::Check& check, const project::Project& project, const Outcome& outcome) {
    CheckResult result{check};
    if (outcome.negotiatorError) {
        result.explanation = Tr::tr("The negotiator would exit. %1").arg(outcome.negotiatorError->message);
        return result;
    }
    const classad::Expression where = classad::parse(check.where.empty() ? "true" : check.where.text()).expression;
    const classad::Expression expect = classad::parse(check.expect.text()).expression;

    forEachSubject(check.each, project, outcome, [&](const CheckSubject& subject, const classad::Ad& facts) {
        const std::optional<ads::Row> row =
            subject.slot ? std::optional((*project.slots)[*subject.slot]) : std::nullopt;
        const classad::Ad* slot = row ? &*row : nullptr;
        if (!classad::evaluate(where, facts, slot, project.environment).isTrue()) {
            return;
        }
        ++result.subjects;
        const classad::Value value = classad::evaluate(expect, facts, slot, project.environment);
        result.undecided += value.number() ? 0 : 1;
        if (!value.isTrue() && result.failures++ == 0) {
            result.firstFailure = subject;
            result.firstCase =
                describeFailure(subject, check, classad::trace(expect, facts, slot, project.environment), slot);
        }
    });
    if (isCount(check) && result.undecided < result.subjects) {
        result.firstFailure.reset();
        result.firstCase.clear();
    }
    result.explanation = verdictOn(result);
    return result;
}

std::vector<CheckResult> runAll(const project::Project& project,
                                const std::function<const simulation::Settled&()>& settled,
                                const std::stop_token& stop) {
    std::map<simulation::Seconds, simulation::Timeline> timelines;
    std::vector<CheckResult> results;
    for (const project::Check& check : project.settings.checks) {
        if (check.over && !timelines.contains(*check.over)) {
            timelines.emplace(*check.over, project::timelineOf(project, {.until = check.over}, stop));
        }
        results.push_back(check.over ? runCheck(check, project, timelines.at(*check.over))
                                     : runCheck(check, project, settled()));
    }
    return results;
}

} // namespace

bool CheckResult::passed() const {
    const std::int64_t count = subjects - failures;
    return isCount(check)
               ? undecided < subjects && count >= check.atLeast.value_or(0) && count <= check.atMost.value_or(count)
               : subjects > 0 && failures == 0;
}

std::vector<CheckResult> runChecks(const project::Project& project, const std::stop_token& stop) {
    std::optional<simulation::Settled> settled;
    const auto settleOnce = [&]() -> const simulation::Settled& {
        return settled ? *settled : settled.emplace(simulation::settle(project.pool(), project.settings.arrival, stop));
    };
    return runAll(project, settleOnce, stop);
}

std::vector<CheckResult> runChecks(const project::Project& project, const simulation::Settled& settled,
                                   const std::stop_token& stop) {
    return runAll(project, [&] { return std::cref(settled); }, stop);
}

project::Check checkThatKeeps(const simulation::SubmitterOutcome& submitter) {
    const QString name = Tr::tr("%1 runs at least %n job<|>%1 runs at least %n jobs", nullptr, submitter.running)
                             .arg(toQString(submitter.name));
    return {name.toStdString(), project::Each::Submitter,
            config::MappedText("Name == " + classad::print(classad::Value::string(submitter.name)), {}),
            config::MappedText("Running >= " + std::to_string(submitter.running), {})};
}

} // namespace matchbook::analysis
