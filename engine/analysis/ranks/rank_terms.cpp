#include "analysis/ranks/rank_terms.h"

#include "analysis/live/source_text.h"
#include "classad/printer.h"
#include "pool/attributes.h"

namespace matchbook::analysis {
namespace {

std::optional<config::KnobExpression> rankBehind(const project::Project& project, negotiator::Key key,
                                                 const classad::Ad& request) {
    const config::Config config = project.config.as({"NEGOTIATOR"});
    switch (key) {
    case negotiator::Key::PreJobRank:
        return config.expression("NEGOTIATOR_PRE_JOB_RANK");
    case negotiator::Key::PostJobRank:
        return config.expression("NEGOTIATOR_POST_JOB_RANK");
    case negotiator::Key::PreemptionRank:
        return config.expression("PREEMPTION_RANK");
    case negotiator::Key::JobRank:
        if (const classad::Expression* rank = request.find(pool::attribute::rank)) {
            const std::string text = classad::print(*rank);
            return config::KnobExpression{config::MappedText(text, {}), classad::parse(text)};
        }
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

struct TermCollector {
    const config::MappedText& source;
    const classad::Ad& my;
    const classad::Ad& target;
    const classad::Environment& environment;
    std::vector<RankTerm> terms{};

    classad::Value valueOf(const classad::Expression& node) const {
        return classad::evaluate(node, my, &target, environment);
    }

    void add(const classad::Expression& written, bool negated) {
        using classad::Kind;
        using classad::Operator;
        const classad::Expression& node = written.withoutParentheses();
        const bool chooses = node.is(Kind::Conditional) ||
                             (node.is(Kind::Call) && node.name() == "ifThenElse" && node.children().size() == 3);
        if (node.is(Kind::Binary) && (node.op() == Operator::Add || node.op() == Operator::Subtract)) {
            add(node[0], negated);
            add(node[1], negated != (node.op() == Operator::Subtract));
        } else if (const auto truth = chooses ? valueOf(node[0]).truth() : std::nullopt) {
            add(node[*truth ? 1 : 2], negated);
        } else if (!node.is(Kind::Literal) || node.value().number() != 0) {
            const classad::Value value = valueOf(node);
            terms.push_back(
                {textAsTyped(source, node.span()),
                 value.number() ? classad::Value::real(negated ? -*value.number() : *value.number()) : value,
                 node.span(), userLocation(source, node.span())});
        }
    }
};

} // namespace

RankSum rankTerms(Bench& bench, negotiator::Key key, const classad::Ad& request, ads::RowIndex slot) {
    const auto rank = rankBehind(bench.project(), key, request);
    if (!rank) {
        return {};
    }
    const ads::Row row = (*bench.preview()->slots())[slot];
    const classad::Ad& machine = row;
    const bool isJobs = key == negotiator::Key::JobRank;
    TermCollector collector{rank->source, isJobs ? request : machine, isJobs ? machine : request,
                            bench.preview()->environment()};
    collector.add(rank->parsed.expression, false);
    return {std::move(collector.terms), collector.valueOf(rank->parsed.expression)};
}

const RankTerm* separatingTerm(const RankSum& leader, const RankSum& follower) {
    const RankTerm* widest = nullptr;
    double most = 0;
    for (const RankTerm& term : leader.terms) {
        const auto other = std::ranges::find(follower.terms, term.span, &RankTerm::span);
        const double gain =
            term.value.number().value_or(0) - (other == follower.terms.end() ? 0 : other->value.number().value_or(0));
        if (gain > most) {
            widest = &term;
            most = gain;
        }
    }
    return widest;
}

} // namespace matchbook::analysis
