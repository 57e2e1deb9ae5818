#include "analysis/live/value_notes.h"

#include "analysis/common/wording.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

QStringList describeAcross(const Distribution& spread, Across across) {
    const bool slots = across == Across::Slots;
    const auto share = [&](const QString& what, Outcome outcome) {
        const int total = static_cast<int>(spread.total);
        const QString sentence = slots ? Tr::tr("%1 on %2 of %Ln slot<|>%1 on %2 of %Ln slots", nullptr, total)
                                       : Tr::tr("%1 for %2 of %Ln job<|>%1 for %2 of %Ln jobs", nullptr, total);
        return sentence.arg(what, formatNumber(spread.count(outcome)));
    };
    QStringList facts;
    if (spread.count(Outcome::True) > 0) {
        facts.append(share(QStringLiteral("true"), Outcome::True));
    } else if (spread.count(Outcome::False) > 0) {
        facts.append(share(QStringLiteral("false"), Outcome::False));
    }
    if (spread.least != spread.most) {
        facts.append((slots ? Tr::tr("from %1 to %2 across the pool") : Tr::tr("from %1 to %2 across the queue"))
                         .arg(formatNumber(spread.least), formatNumber(spread.most)));
    } else if (spread.count(Outcome::Number) > 0) {
        facts.append(share(formatNumber(spread.least), Outcome::Number));
    }
    if (spread.count(Outcome::Other) > 0) {
        facts.append(share(spread.othersDiffer ? Tr::tr("differing values") : shortened(formatValue(spread.other), 30),
                           Outcome::Other));
    }
    if (spread.count(Outcome::Undefined) > 0) {
        facts.append(share(QStringLiteral("undefined"), Outcome::Undefined));
    }
    if (spread.count(Outcome::Error) > 0) {
        facts.append(share(QStringLiteral("error"), Outcome::Error));
    }
    return facts;
}

QString noteFor(Bench& bench, const Subject& subject, const Selection& selection) {
    const Pairing pairing(bench, subject, selection);
    const classad::Expression& expression = subject.parsed.expression;
    const QString here = shortened(
        formatValue(classad::evaluate(expression, pairing.my(), pairing.target(), pairing.environment())), 60);
    const auto spread = pairing.sweep(expression);
    return spread ? joinFacts(QStringList{Tr::tr("%1 here").arg(here)} + describeAcross(*spread, pairing.across()))
                  : here;
}

} // namespace

std::vector<ValueNote> valueNotes(Bench& bench, const Subjects& subjects, const std::string& path,
                                  const Selection& selection) {
    std::vector<ValueNote> notes;
    for (const Subject& subject : subjects) {
        const bool speaksForItself = subject.ownJobs && subject.parsed.expression.is(classad::Kind::Literal);
        if (subject.statement.file->path() == path && !speaksForItself) {
            notes.push_back({subject.statement, subject.name,
                             subject.parsed.ok() ? noteFor(bench, subject, selection) : QString()});
        }
    }
    return notes;
}

std::vector<Span> skippedStatements(const project::Project& project, const std::string& path) {
    using config::StatementKind;
    std::vector<Span> spans;
    for (const config::Step* step : project.config.steps()) {
        const config::Statement& statement = *step->statement;
        const auto isTakenBy = [&](const char* daemon) {
            const config::Config config = project.config.as({daemon});
            const config::Step* own = config.stepOf(statement);
            return own != nullptr && own->active;
        };
        const bool isBranching = statement.kind >= StatementKind::If && statement.kind <= StatementKind::Endif;
        if (!step->active && !isBranching && statement.location.file->path() == path &&
            std::ranges::none_of(std::array{"NEGOTIATOR", "STARTD", "SCHEDD", "MASTER", "COLLECTOR"}, isTakenBy)) {
            spans.push_back(statement.location.span);
        }
    }
    return spans;
}

} // namespace matchbook::analysis
