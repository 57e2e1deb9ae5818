#include "analysis/compare/policy_findings.h"

#include "analysis/common/ad_labels.h"
#include "analysis/common/wording.h"
#include "text/cancel.h"
#include "text/tr.h"

#include <set>

namespace matchbook::analysis {
namespace {

struct ComparedPolicy {
    const char* name;
    /// Null for an attribute of the ads.
    const char* daemon;
    PolicyForm form{};
    const char* attribute = nullptr;
};

constexpr auto comparedPolicies =
    std::to_array<ComparedPolicy>({{"START", nullptr, {}, "Start"},
                                   {"RANK", nullptr, {.isNumber = true}, "Rank"},
                                   {"Requirements", nullptr, {.jobIsMy = true}, "Requirements"},
                                   {"Rank", nullptr, {true, true}, "Rank"},
                                   {"NEGOTIATOR_PRE_JOB_RANK", "NEGOTIATOR", {.isNumber = true}},
                                   {"NEGOTIATOR_POST_JOB_RANK", "NEGOTIATOR", {.isNumber = true}},
                                   {"PREEMPTION_REQUIREMENTS", "NEGOTIATOR"},
                                   {"PREEMPT", "STARTD"},
                                   {"SUSPEND", "STARTD"},
                                   {"KILL", "STARTD"},
                                   {"WANT_HOLD", "STARTD"},
                                   {"SYSTEM_PERIODIC_HOLD", "SCHEDD", {.jobIsMy = true}},
                                   {"SYSTEM_PERIODIC_RELEASE", "SCHEDD", {.jobIsMy = true}},
                                   {"SYSTEM_PERIODIC_REMOVE", "SCHEDD", {.jobIsMy = true}}});

/// One row for each combination of the policies that the two tables hold, up to a few. Nothing stands for an empty ad.
std::vector<std::optional<RowPair>> distinctSamples(const ads::Table& before, const ads::Table& after,
                                                    std::span<const RowPair> rows) {
    constexpr std::size_t mostSamples = 6;
    static const std::array<classad::Name, 4> names{"Start", "ImportedStart", "Rank", "Requirements"};
    std::set<std::array<ads::Code, 2 * names.size()>> seen;
    std::vector<std::optional<RowPair>> samples;
    for (std::size_t index = 0; index < rows.size() && samples.size() < mostSamples; ++index) {
        std::array<ads::Code, 2 * names.size()> codes{};
        for (std::size_t name = 0; name < names.size(); ++name) {
            codes[2 * name] =
                before.column(names[name]) != nullptr ? before.column(names[name])->code(rows[index].before) : 0;
            codes[2 * name + 1] =
                after.column(names[name]) != nullptr ? after.column(names[name])->code(rows[index].after) : 0;
        }
        if (seen.insert(codes).second) {
            samples.emplace_back(rows[index]);
        }
    }
    samples.resize(std::max<std::size_t>(samples.size(), 1));
    return samples;
}

/// One project's side of a sample pair.
class SampleSide {
public:
    SampleSide(const project::Project& project, std::optional<RowPair> job, std::optional<RowPair> slot,
               ads::RowIndex RowPair::* side)
        : project_(project),
          job_(job ? classad::ClassAd::copyOf((*project.jobs)[*job.*side]) : classad::ClassAd()),
          slot_(slot ? classad::ClassAd::copyOf((*project.slots)[*slot.*side]) : classad::ClassAd()),
          kind_(slot ? project.kindOf(*slot.*side) : nullptr),
          hasSlot_(slot) {}

    PolicyTrial trial(const ComparedPolicy& policy) const {
        return {expressionOf(policy), &job_, &slot_, &project_.environment};
    }

private:
    classad::Expression expressionOf(const ComparedPolicy& policy) const {
        // Without any slots, START and RANK can still be read from the configuration.
        if (policy.daemon == nullptr && (hasSlot_ || policy.form.jobIsMy)) {
            return classad::Expression::named(classad::Kind::Reference, policy.attribute);
        }
        const std::string daemon = policy.daemon != nullptr ? policy.daemon : "STARTD";
        const config::Config config =
            kind_ != nullptr && daemon == "STARTD" ? kind_->config : project_.config.as({daemon});
        return classad::parse(config.text(policy.name).value_or(policy.form.isNumber ? "0" : "false")).expression;
    }

    const project::Project& project_;
    classad::ClassAd job_;
    classad::ClassAd slot_;
    const project::KindOfMachine* kind_;
    bool hasSlot_;
};

QString describeVariation(const Variation& variation) {
    const QString name = toQString(variation.attribute.text());
    if (!variation.value) {
        return (variation.ofJob ? Tr::tr("the job has no %1") : Tr::tr("the slot has no %1")).arg(name);
    }
    return (variation.ofJob ? Tr::tr("the job's %1 is %2") : Tr::tr("the slot's %1 is %2"))
        .arg(name, formatValue(*variation.value));
}

/// Keeps the case that is closest to a sample.
void keepSimpler(std::optional<PolicyFinding::Case>& kept, const std::optional<BoundaryCase>& found, const char* policy,
                 const PolicyTrial& trial) {
    if (!found || (kept && kept->found.variations.size() <= found->variations.size())) {
        return;
    }
    QStringList changes;
    std::ranges::transform(found->variations, std::back_inserter(changes), describeVariation);
    const bool hasSamples = trial.job->has("ClusterId") && trial.slot->has("Name");
    const QString pair = hasSamples ? Tr::tr("job %1 on %2").arg(jobLabel(*trial.job), slotLabel(*trial.slot))
                                    : Tr::tr("a job and a slot");
    const QString before = formatValue(found->before);
    const QString after = formatValue(found->after);
    kept = {*found, classad::ClassAd::copyOf(varied(*trial.job, found->variations, true)),
            classad::ClassAd::copyOf(varied(*trial.slot, found->variations, false)),
            changes.empty() ? Tr::tr("For %1, %2 was %3 and is %4.").arg(pair, policy, before, after)
                            : Tr::tr("For %1, if %5, %2 was %3 and is %4.")
                                  .arg(pair, policy, before, after, listNames(changes, changes.size()))};
}

} // namespace

QStringList PolicyFinding::explain() const {
    QStringList sentences{
        difference ? difference->explanation
                   : Tr::tr("%1 gave the same in the %n case tried, which is no proof that it always does.<|>"
                            "%1 gave the same in all %n cases tried, which is no proof that it always does.",
                            nullptr, static_cast<int>(tried))
                         .arg(toQString(policy))};
    if (undefined && !sentences.contains(undefined->explanation)) {
        sentences << undefined->explanation;
    }
    return sentences;
}

std::vector<PolicyFinding> searchPolicies(const project::Project& before, const project::Project& after,
                                          std::span<const RowPair> jobs, std::span<const RowPair> slots,
                                          const std::stop_token& stop) {
    std::vector<PolicyFinding> findings;
    std::ranges::transform(comparedPolicies, std::back_inserter(findings),
                           [](const ComparedPolicy& policy) { return PolicyFinding{policy.name}; });
    const auto sampleSlots = distinctSamples(*before.slots, *after.slots, slots);
    for (const auto& job : distinctSamples(*before.jobs, *after.jobs, jobs)) {
        for (const auto& slot : sampleSlots) {
            const SampleSide old(before, job, slot, &RowPair::before);
            const SampleSide now(after, job, slot, &RowPair::after);
            for (std::size_t index = 0; index < findings.size(); ++index) {
                throwIfCancelled(stop);
                const ComparedPolicy& policy = comparedPolicies[index];
                const std::array versions{old.trial(policy), now.trial(policy)};
                const BoundarySearch search = searchBoundaries(versions, policy.form);
                findings[index].tried += search.tried;
                keepSimpler(findings[index].difference, search.difference, policy.name, versions[1]);
                keepSimpler(findings[index].undefined, search.undefined, policy.name, versions[1]);
            }
        }
    }
    std::erase_if(findings, [](const PolicyFinding& finding) { return finding.tried == 0; });
    return findings;
}

} // namespace matchbook::analysis
