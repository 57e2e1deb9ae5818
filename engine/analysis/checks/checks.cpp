#include "analysis/checks/checks.h"

#include "analysis/common/wording.h"
#include "classad/printer.h"
#include "classad/trace.h"
#include "pool/attributes.h"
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

QString describeFailure(const CheckSubject& subject, const classad::TraceNode& trace, const classad::Ad* slot) {
    QStringList values;
    listValuesRead(trace, values);
    values.removeDuplicates();
    const QString facts = values.empty() ? formatValue(trace.value.value_or(classad::Value())) : values.join(", ");
    if (!subject.job) {
        return Tr::tr("For %1, %2.").arg(subject.label, facts);
    }
    return slot != nullptr ? Tr::tr("For job %1, which runs on %2, %3.")
                                 .arg(subject.label, toQString(pool::textOf(*slot, pool::attribute::name)), facts)
                           : Tr::tr("For job %1, which does not run, %2.").arg(subject.label, facts);
}

CheckResult runCheck(const project::Check& check, const project::Project& project, const simulation::Settled& settled) {
    CheckResult result{check};
    if (settled.negotiatorError) {
        result.explanation = Tr::tr("The negotiator would exit. %1").arg(settled.negotiatorError->message);
        return result;
    }
    const classad::Expression where = classad::parse(check.where.empty() ? "true" : check.where.text()).expression;
    const classad::Expression expect = classad::parse(check.expect.text()).expression;
    QString firstCase;
    forEachSubject(check.each, project, settled, [&](const CheckSubject& subject, const classad::Ad& facts) {
        const std::optional<ads::Row> row =
            subject.slot ? std::optional((*project.slots)[*subject.slot]) : std::nullopt;
        const classad::Ad* slot = row ? &*row : nullptr;
        if (!classad::evaluate(where, facts, slot, project.environment).isTrue()) {
            return;
        }
        ++result.subjects;
        if (!classad::evaluate(expect, facts, slot, project.environment).isTrue() && result.failures++ == 0) {
            result.firstFailure = subject;
            firstCase = describeFailure(subject, classad::trace(expect, facts, slot, project.environment), slot);
        }
    });
    const auto subjects = static_cast<int>(result.subjects);
    if (subjects == 0) {
        result.explanation = Tr::tr("It applies to nothing.");
    } else if (result.failures == 0) {
        result.explanation = Tr::tr("It holds in the %n case.<|>It holds in all %n cases.", nullptr, subjects);
    } else {
        result.explanation = Tr::tr("It fails in %1 of %n case. %2<|>It fails in %1 of %n cases. %2", nullptr, subjects)
                                 .arg(QString::number(result.failures), firstCase);
    }
    return result;
}

} // namespace

std::vector<CheckResult> runChecks(const project::Project& project, const simulation::Settled& settled) {
    std::vector<CheckResult> results;
    std::ranges::transform(project.settings.checks, std::back_inserter(results),
                           [&](const project::Check& check) { return runCheck(check, project, settled); });
    return results;
}

project::Check checkThatKeeps(const simulation::SubmitterOutcome& submitter) {
    const QString name = Tr::tr("%1 runs at least %n job<|>%1 runs at least %n jobs", nullptr, submitter.running)
                             .arg(toQString(submitter.name));
    return {name.toStdString(), project::Each::Submitter,
            config::MappedText("Name == " + classad::print(classad::Value::string(submitter.name)), {}),
            config::MappedText("Running >= " + std::to_string(submitter.running), {})};
}

} // namespace matchbook::analysis
