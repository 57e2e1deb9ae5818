#include "pool/autoclusters.h"

#include "classad/scope.h"
#include "pool/attributes.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace matchbook::pool {
namespace {

using classad::Expression;
using classad::Mention;
using classad::Name;
using NameSet = absl::flat_hash_set<Name>;

template <typename Visit>
void forEachMention(const Expression& node, const Visit& visit) {
    if (const Mention mention = mentionOf(node); mention != Mention::None) {
        visit(node.name(), mention);
        return;
    }
    for (const Expression& child : node.children()) {
        forEachMention(child, visit);
    }
}

/// The job attributes that slots and the negotiator's knobs mention.
NameSet significantAttributes(const Pool& pool, const Knobs& schedd, std::span<const Expression> negotiatorPolicy) {
    NameSet names{attribute::requirements, attribute::rank, attribute::concurrencyLimits};
    const auto note = [&](Name name, Mention mention) {
        if (mention == Mention::My || pool.jobs->column(name) == nullptr || names.contains(name)) {
            return;
        }
        const ads::Column* own = pool.slots->column(name);
        if (mention == Mention::Target || own == nullptr || !own->isInEveryRow()) {
            names.insert(name);
        }
    };
    for (const ads::ColumnPtr& column : pool.slots->columns()) {
        column->packedCells().forEachNonLiteral([&](const Expression& cell) { forEachMention(cell, note); });
    }
    for (const Expression& expression : negotiatorPolicy) {
        forEachMention(expression, note);
    }
    for (const char* knob : {"SIGNIFICANT_ATTRIBUTES", "ADD_SIGNIFICANT_ATTRIBUTES"}) {
        for (const std::string& name : schedd.config().list(knob)) {
            names.insert(name);
        }
    }
    for (const std::string& name : schedd.config().list("REMOVE_SIGNIFICANT_ATTRIBUTES")) {
        names.erase(Name(name));
    }
    return names;
}

/// The job's own attributes that those in `names` lead to, and that are not among them.
std::vector<Name> mentionedBy(const classad::Ad& job, const NameSet& names) {
    std::vector<Name> further;
    std::vector<Name> open(names.begin(), names.end());
    while (!open.empty()) {
        const Expression* definition = job.find(open.back());
        open.pop_back();
        forEachMention(definition != nullptr ? *definition : Expression(), [&](Name name, Mention mention) {
            if (mention != Mention::Target && job.has(name) && !names.contains(name) &&
                std::ranges::find(further, name) == further.end()) {
                open.push_back(further.emplace_back(name));
            }
        });
    }
    return further;
}

} // namespace

std::vector<std::uint32_t> classesBy(const ads::Table& table, std::span<const Name> names) {
    std::vector<std::uint32_t> classes(table.size());
    for (const Name name : names) {
        const ads::Column* column = table.column(name);
        if (column == nullptr || column->runs().size() == 1) {
            continue;
        }
        absl::flat_hash_map<std::pair<std::uint32_t, ads::Code>, std::uint32_t> refined;
        column->forEachRun([&](RowIndex begin, RowIndex end, ads::Code code) {
            while (begin < end) {
                const std::uint32_t old = classes[begin];
                const std::uint32_t next = refined.try_emplace(std::pair(old, code), refined.size()).first->second;
                for (; begin < end && classes[begin] == old; ++begin) {
                    classes[begin] = next;
                }
            }
        });
    }
    return classes;
}

std::vector<Autocluster> autoclustersOf(const Pool& pool, const Knobs& schedd,
                                        std::span<const Expression> negotiatorPolicy) {
    const NameSet significant = significantAttributes(pool, schedd, negotiatorPolicy);
    // Jobs that agree in every attribute that any job's expressions reach need looking at only once.
    NameSet reachable = significant;
    for (std::vector<Name> open(significant.begin(), significant.end()); !open.empty();) {
        const ads::Column* column = pool.jobs->column(open.back());
        open.pop_back();
        for (const Expression& cell : column != nullptr ? std::span(column->cells()) : std::span<const Expression>()) {
            forEachMention(cell, [&](Name name, Mention mention) {
                if (mention != Mention::Target && reachable.insert(name).second) {
                    open.push_back(name);
                }
            });
        }
    }
    std::vector<Autocluster> result = classesBy(*pool.jobs, std::vector(reachable.begin(), reachable.end()));

    absl::flat_hash_map<std::uint32_t, Autocluster> autoclusterOfClass;
    absl::flat_hash_map<std::vector<std::pair<std::uint32_t, ads::Code>>, Autocluster> autoclusterBySignature;
    for (RowIndex job = 0; job < result.size(); ++job) {
        const auto [known, isNew] = autoclusterOfClass.try_emplace(result[job]);
        if (isNew) {
            std::vector<Name> names = mentionedBy((*pool.jobs)[job], significant);
            names.insert(names.end(), significant.begin(), significant.end());
            std::vector<std::pair<std::uint32_t, ads::Code>> signature;
            for (const Name name : names) {
                if (const ads::Column* column = pool.jobs->column(name)) {
                    signature.emplace_back(name.key(), column->code(job));
                }
            }
            known->second =
                autoclusterBySignature.try_emplace(std::move(signature), autoclusterBySignature.size()).first->second;
        }
        result[job] = known->second;
    }
    return result;
}

} // namespace matchbook::pool
