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

QString describeCase(const BoundaryCase& found, const QString& pair, const char* policy) {
    QStringList changes;
    std::ranges::transform(found.variations, std::back_inserter(changes), describeVariation);
    const QString conditions = listNames(changes, changes.size());
    const QString before = formatValue(found.before);
    const QString after = formatValue(found.after);
    if (found.isOld()) {
        return changes.empty()
                   ? Tr::tr("Not new: for %1, %2 is %3 in both versions.").arg(pair, policy, after)
                   : Tr::tr("Not new: for %1, if %4, %2 is %3 in both versions.").arg(pair, policy, after, conditions);
    }
    return changes.empty() ? Tr::tr("For %1, %2 was %3 and is %4.").arg(pair, policy, before, after)
                           : Tr::tr("For %1, if %5, %2 was %3 and is %4.").arg(pair, policy, before, after, conditions);
}

/// Keeps a case that the change has brought about before one that it has not, and then the closest to a sample.
void keepSimpler(std::optional<PolicyFinding::Case>& kept, const std::optional<BoundaryCase>& found, const char* policy,
                 const PolicyTrial& trial, const std::optional<Selection>& sample) {
    const auto costOf = [](const BoundaryCase& one) { return std::pair(one.isOld(), one.variations.size()); };
    if (!found || (kept && costOf(kept->found) <= costOf(*found))) {
        return;
    }
    const QString pair =
        sample ? Tr::tr("job %1 on %2").arg(jobLabel(*trial.job), slotLabel(*trial.slot)) : Tr::tr("a job and a slot");
    kept = {*found, classad::ClassAd::copyOf(varied(*trial.job, found->variations, true)),
            classad::ClassAd::copyOf(varied(*trial.slot, found->variations, false)), describeCase(*found, pair, policy),
            sample};
}

} // namespace

std::vector<const PolicyFinding::Case*> PolicyFinding::cases() const {
    std::vector<const Case*> all;
    if (difference) {
        all.push_back(&*difference);
    }
    if (undefined && (!difference || difference->explanation != undefined->explanation)) {
        all.push_back(&*undefined);
    }
    return all;
}

QString PolicyFinding::describeAgreement() const {
    return difference ? QString()
                      : Tr::tr("%1 gave the same in the %n case tried, which is no proof that it always does.<|>"
                               "%1 gave the same in all %n cases tried, which is no proof that it always does.",
                               nullptr, static_cast<int>(tried))
                            .arg(toQString(policy));
}

QStringList PolicyFinding::explain() const {
    QStringList sentences = difference ? QStringList() : QStringList{describeAgreement()};
    std::ranges::transform(cases(), std::back_inserter(sentences), &Case::explanation);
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
            const auto sample = job && slot ? std::optional(Selection{job->after, slot->after}) : std::nullopt;
            const SampleSide old(before, job, slot, &RowPair::before);
            const SampleSide now(after, job, slot, &RowPair::after);
            for (std::size_t index = 0; index < findings.size(); ++index) {
                throwIfCancelled(stop);
                const ComparedPolicy& policy = comparedPolicies[index];
                const std::array versions{old.trial(policy), now.trial(policy)};
                // The first pairs are searched in depth, and the rest for what is close to them.
                const std::int64_t mostTries = findings[index].tried < 20'000 ? 20'000 : 2'000;
                const BoundarySearch search = searchBoundaries(versions, policy.form, mostTries);
                findings[index].tried += search.tried;
                keepSimpler(findings[index].difference, search.difference, policy.name, versions[1], sample);
                keepSimpler(findings[index].undefined, search.undefined, policy.name, versions[1], sample);
            }
        }
    }
    std::erase_if(findings, [](const PolicyFinding& finding) { return finding.tried == 0; });
    return findings;
}

} // namespace matchbook::analysis
