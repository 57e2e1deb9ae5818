#include "analysis/samples/ad_listing.h"

#include "analysis/common/natural_order.h"
#include "text/strings.h"

#include <cmath>

namespace matchbook::analysis {
namespace {

std::vector<classad::Name> usualColumns(AdSet set) {
    if (set == AdSet::Slots) {
        return {"Name", "State", "Cpus", "Memory", "GPUs", "RemoteUser"};
    }
    if (set == AdSet::Jobs) {
        return {"ClusterId", "ProcId", "Owner", "JobStatus", "RequestCpus", "RequestMemory", "AccountingGroup"};
    }
    return {"Name", "Priority", "PriorityFactor", "WeightedResourcesUsed", "Ceiling", "Floor"};
}

ads::RowSet rowsNamed(ads::Sweeper& sweeper, AdSet set, std::string_view part) {
    const std::string sought = toLower(part);
    const auto holdsPart = [&](const classad::Value& name) {
        return name.isString() && toLower(name.asString()).find(sought) != std::string::npos;
    };
    const auto names = set == AdSet::Jobs ? std::array{R"(strcat(ClusterId, ".", ProcId))", "User ?: Owner"}
                                          : std::array{"Name", "RemoteUser"};
    ads::RowSet rows(sweeper.table().size());
    for (const char* name : names) {
        rows |= sweeper.evaluate(classad::parse(name).expression, ads::My::Row, nullptr)->where(holdsPart);
    }
    return rows;
}

/// Numbers, then strings, then the rest.
bool valueSortsBefore(const classad::Value& left, const classad::Value& right) {
    const auto key = [](const classad::Value& value) {
        const auto number = value.number();
        const bool isOrdered = number && !std::isnan(*number);
        return std::pair(isOrdered ? 0 : value.isString() ? 1 : 2, isOrdered ? *number : 0);
    };
    return left.isString() && right.isString() ? naturallyBefore(left.asString(), right.asString())
                                               : key(left) < key(right);
}

} // namespace

const ads::TablePtr& tableOf(const project::Project& project, AdSet set) {
    return set == AdSet::Slots ? project.slots : set == AdSet::Jobs ? project.jobs : project.importedUserprio;
}

AdListing listAds(Bench& bench, const AdQuery& query) {
    AdListing listing{.table = tableOf(bench.project(), query.set), .columns = usualColumns(query.set)};
    std::optional<ads::Sweeper> own;
    ads::Sweeper& sweeper = query.set == AdSet::Slots  ? bench.slotSweeper()
                            : query.set == AdSet::Jobs ? bench.jobSweeper()
                                                       : own.emplace(listing.table, bench.project().environment);
    ads::RowSet rows(listing.table->size(), true);
    if (query.filter.find_first_of("=<>(&|!") == std::string::npos) {
        if (!trim(query.filter).empty()) {
            rows = rowsNamed(sweeper, query.set, trim(query.filter));
        }
    } else if (const classad::Parsed parsed = classad::parse(query.filter); parsed.ok()) {
        rows = sweeper.evaluate(parsed.expression, ads::My::Row, nullptr)->whereTrue();
        parsed.expression.forEachNode([&](const classad::Expression& node) {
            const bool isAttribute = node.is(classad::Kind::Reference) || node.is(classad::Kind::Select);
            if (isAttribute && std::ranges::find(listing.columns, node.name()) == listing.columns.end()) {
                listing.columns.push_back(node.name());
            }
        });
    } else {
        listing.mistake = parsed.errors.front().message;
    }
    std::erase_if(listing.columns, [&](classad::Name name) { return listing.table->column(name) == nullptr; });

    listing.rows = rows.toVector();
    if (!query.sortBy.empty()) {
        const ads::ValuesPtr keys = sweeper.evaluateAttribute(query.sortBy, ads::My::Row, nullptr);
        std::ranges::stable_sort(listing.rows, [&](ads::RowIndex left, ads::RowIndex right) {
            return query.descending ? valueSortsBefore((*keys)[right], (*keys)[left])
                                    : valueSortsBefore((*keys)[left], (*keys)[right]);
        });
    }
    return listing;
}

} // namespace matchbook::analysis
