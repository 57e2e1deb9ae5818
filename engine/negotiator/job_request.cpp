#include "negotiator/job_request.h"

#include <algorithm>
#include <array>

namespace matchbook::negotiator {
namespace {

const std::array<classad::Name, 8> submitterAttributes{
    "SubmitterUserPrio",    "SubmittorPrio",  "SubmitterUserResourcesInUse", "SubmitterNegotiatingGroup",
    "SubmitterAutoregroup", "SubmitterGroup", "SubmitterGroupQuota",         "SubmitterGroupResourcesInUse"};

} // namespace

const classad::Expression* JobRequest::find(classad::Name name) const {
    return std::ranges::find(submitterAttributes, name) == submitterAttributes.end() ? job_.find(name)
                                                                                     : layer().find(name);
}

const classad::ClassAd& JobRequest::layer() const {
    using classad::Value;
    ++submitterReads_;
    if (layer_) {
        return *layer_;
    }
    const auto& [priority, oldPriority, usage, contest, autoregroup, group, quota, groupUsage] = submitterAttributes;
    const pool::Account& account = bidder_.account;
    const pool::GroupTree& groups = bidder_.accountant.groups();
    classad::ClassAd& layer = layer_.emplace(classad::ClassAd::over(job_));
    layer.set(priority, Value::real(account.priority()));
    layer.set(oldPriority, Value::real(account.priority()));
    layer.set(usage, Value::real(account.usage));
    layer.set(contest, Value::string(groups[bidder_.contest].name));
    layer.set(autoregroup, Value::boolean(groups[account.group].autoregroup));
    if (groups.hasGroups()) {
        layer.set(group, Value::string(groups[account.group].name));
        layer.set(quota, singlePrecision(bidder_.quota.own));
        layer.set(groupUsage, Value::real(bidder_.accountant.usageOf(account.group)));
    }
    return layer;
}

classad::Expression singlePrecision(double number) {
    return classad::Expression::literal(classad::Value::real(static_cast<float>(number)));
}

} // namespace matchbook::negotiator
