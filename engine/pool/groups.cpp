#include "pool/groups.h"

#include <set>

namespace matchbook::pool {
namespace {

std::string_view beforeLastDot(std::string_view name) {
    const auto dot = name.rfind('.');
    return name.substr(0, dot == std::string_view::npos ? 0 : dot);
}

Group readGroup(const Knobs& knobs, const std::string& name, GroupIndex parent) {
    Group group{.name = name,
                .parent = parent,
                .acceptsSurplus = knobs.flag("GROUP_ACCEPT_SURPLUS_" + name, knobs.flag("GROUP_ACCEPT_SURPLUS", false)),
                .autoregroup = knobs.flag("GROUP_AUTOREGROUP_" + name, knobs.flag("GROUP_AUTOREGROUP", false))};
    if (const auto weight = knobs.number("GROUP_QUOTA_" + name, 0, std::numeric_limits<std::int32_t>::max())) {
        group.quotaKind = QuotaKind::Static;
        group.configuredQuota = *weight;
    } else if (const auto fraction = knobs.number("GROUP_QUOTA_DYNAMIC_" + name, 0, 1)) {
        group.quotaKind = QuotaKind::Dynamic;
        group.configuredQuota = *fraction;
    }
    return group;
}

} // namespace

GroupTree::GroupTree(const Knobs& knobs) : groups_{{.name = "<none>", .acceptsSurplus = true}} {
    std::map<std::string, std::set<std::string, LessIgnoringCase>, LessIgnoringCase> childrenByParent;
    for (const std::string& name : knobs.config().list("GROUP_NAMES")) {
        if (!equalsIgnoringCase(name, groups_.front().name)) {
            childrenByParent[std::string(beforeLastDot(name))].insert(name);
        }
    }
    // A group whose parent is not declared is never reached.
    for (GroupIndex parent = 0; parent < size(); ++parent) {
        for (const std::string& name : childrenByParent[parent == rootGroup ? "" : groups_[parent].name]) {
            groups_[parent].children.push_back(indexByName_[name] = size());
            groups_.push_back(readGroup(knobs, name, parent));
        }
    }
}

GroupIndex GroupTree::groupOf(std::string_view submitter) const {
    for (auto name = beforeLastDot(submitter.substr(0, submitter.rfind('@'))); !name.empty();
         name = beforeLastDot(name)) {
        if (const auto found = indexByName_.find(name); found != indexByName_.end()) {
            return found->second;
        }
    }
    return rootGroup;
}

} // namespace matchbook::pool
