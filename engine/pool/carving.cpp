#include "pool/carving.h"

#include "pool/attributes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

namespace matchbook::pool {
namespace {

using classad::ClassAd;
using classad::Expression;
using classad::Kind;
using classad::Name;
using classad::Value;

const Name totalSlots("TotalSlots");

std::vector<Expression> membersOf(const Expression* list) {
    return list != nullptr && list->is(Kind::List) ? std::vector(list->children().begin(), list->children().end())
                                                   : std::vector<Expression>();
}

/// Where slot `number` stands in the lists, given that every lower number is in use.
std::ptrdiff_t positionOf(int number, const std::vector<Expression>& members) {
    return std::min<std::ptrdiff_t>(number - 1, std::ssize(members));
}

/// A partitionable slot keeps an ad for each device, such as `GPUs_GPU_1a2b`, whether or not it is in use.
Expression allDevices(const classad::Ad& slot, Name resource) {
    const std::string prefix = std::string(resource.text()) + '_';
    std::vector<Expression> devices;
    for (const classad::Attribute& attribute : slot.attributes()) {
        if (attribute.expression->is(Kind::Record) && attribute.name.text().starts_with(prefix)) {
            devices.push_back(Expression::named(Kind::Reference, attribute.name));
        }
    }
    return Expression::node(Kind::List, std::move(devices));
}

/// For a resource whose units are told apart, as GPUs are. The first that the job accepts are taken.
bool assignDevices(ClassAd& dynamic, const classad::Ad& parent, const classad::Ad& job, const Resource& resource,
                   double count, const classad::Environment& environment) {
    const Name available = resource.available;
    if (!parent.has(available)) {
        return true;
    }
    const Expression* required = job.find(resource.required);
    std::vector<Expression> taken;
    std::string ids;
    for (const Expression& device : membersOf(parent.find(available))) {
        const auto accepted = [&] {
            const auto test = Expression::named(
                Kind::Call, "countMatches",
                {Expression::node(Kind::Parentheses, {*required}), Expression::node(Kind::List, {device})});
            return evaluate(test, parent, &job, environment).isTrue();
        };
        if (static_cast<double>(taken.size()) < count && (required == nullptr || accepted())) {
            taken.push_back(device);
            const Value id = evaluate(Expression::named(Kind::Select, "Id", {device}), parent, nullptr, environment);
            ids.append(ids.empty() ? "" : ",").append(id.isString() ? id.asString() : "");
        }
    }
    const bool enough = static_cast<double>(taken.size()) >= count;
    dynamic.set(available, Expression::node(Kind::List, std::move(taken)));
    if (ids.empty()) {
        dynamic.remove(resource.assigned);
    } else {
        dynamic.set(resource.assigned, Value::string(ids));
    }
    return enough;
}

void countDynamicSlots(ClassAd& parent, double change) {
    static const std::array<Name, 2> counts{"NumDynamicSlots", totalSlots};
    for (const Name count : counts) {
        if (const auto before = numberOf(parent, count)) {
            parent.set(count, amountValue(*before + change));
        }
    }
}

template <typename Edit>
void editLists(ClassAd& parent, std::span<const ChildList> lists, const Edit& edit) {
    for (const auto& [list, attribute] : lists) {
        if (const Expression* present = parent.find(list); present != nullptr && present->is(Kind::List)) {
            std::vector<Expression> members;
            members.reserve(present->children().size() + 1);
            members.assign(present->children().begin(), present->children().end());
            edit(members, attribute);
            parent.set(list, Expression::node(Kind::List, std::move(members)));
        }
    }
}

} // namespace

CarvingRules::CarvingRules(const Knobs& startd) : mustRound(startd.flag("MUST_MODIFY_REQUEST_EXPRS", false)) {
    for (const Resource& resource : resourcesNamed({})) {
        const auto knob = startd.config().expression("MODIFY_REQUEST_EXPR_" + std::string(resource.request.text()));
        if (knob && knob->parsed.ok()) {
            rounding.emplace_back(resource.request, knob->parsed.expression);
        }
    }
}

ClassAd withRoundedRequests(const classad::Ad& job, const classad::Ad& parent, const CarvingRules& rules,
                            const classad::Environment& environment) {
    if (hasConsumptionPolicy(parent)) {
        return requesting(job, resourcesOf(parent), consumedBy(job, parent, environment));
    }
    auto rounded = ClassAd::over(job);
    for (const auto& [request, expression] : rules.rounding) {
        if (const auto amount = evaluate(expression, job, &parent, environment).number()) {
            rounded.set(request, amountValue(std::trunc(*amount)));
        }
    }
    return rounded;
}

Amounts requestedAmounts(const classad::Ad& job, const classad::Ad& parent, const classad::Environment& environment) {
    Amounts amounts;
    for (const Resource& resource : resourcesOf(parent)) {
        const auto requested = evaluateAttribute(resource.request, job, &parent, environment).number();
        amounts.emplace_back(resource.name, std::ceil(requested.value_or(resource.name == attribute::cpus ? 1 : 0)));
    }
    return amounts;
}

std::string dynamicSlotName(const classad::Ad& parent, int number) {
    std::string name = textOf(parent, attribute::name);
    return name.insert(std::min(name.find('@'), name.size()), '_' + std::to_string(number));
}

bool shapeDynamicSlot(ClassAd& dynamic, const classad::Ad& parent, const classad::Ad& job, const Amounts& amounts,
                      int number, const classad::Environment& environment) {
    static const std::array<Name, 4> parentOnly{"PartitionableSlot", "NumDynamicSlots", "NumDynamicSlotsTime",
                                                "NumClaims"};
    static const Name isDynamic("DynamicSlot");
    static const Name type("SlotType");
    static const Name ownId("DSlotId");
    static const Name parentId("ParentSlotId");
    static const Name slotId("SlotID");
    for (const Name name : parentOnly) {
        dynamic.remove(name);
    }
    dynamic.set(attribute::name, Value::string(dynamicSlotName(parent, number)));
    dynamic.set(isDynamic, Value::boolean(true));
    dynamic.set(type, Value::string("Dynamic"));
    dynamic.set(ownId, Value::integer(number));
    dynamic.set(parentId, amountValue(numberOf(parent, slotId).value_or(1)));
    dynamic.set(totalSlots, amountValue(numberOf(parent, totalSlots).value_or(1) + 1));
    auto amount = amounts.begin();
    return std::ranges::all_of(resourcesOf(parent), [&](const Resource& resource) {
        const double count = (amount++)->second;
        dynamic.set(resource.name, amountValue(count));
        dynamic.set(resource.total, amountValue(count));
        return assignDevices(dynamic, parent, job, resource, count, environment);
    });
}

void takeFromParent(ClassAd& parent, const classad::Ad& dynamic, const Amounts& amounts) {
    subtract(parent, amounts);
    for (const Resource& resource : resourcesOf(parent)) {
        if (const std::vector<Expression> taken = membersOf(dynamic.find(resource.available)); !taken.empty()) {
            std::vector<Expression> devices = membersOf(parent.find(resource.available));
            std::erase_if(devices,
                          [&](const Expression& device) { return std::ranges::find(taken, device) != taken.end(); });
            parent.set(resource.available, Expression::node(Kind::List, std::move(devices)));
        }
    }
    countDynamicSlots(parent, 1);
}

void returnToParent(ClassAd& parent, const classad::Ad& dynamic) {
    for (const Resource& resource : resourcesOf(parent)) {
        if (const double amount = numberOf(dynamic, resource.name).value_or(0); amount != 0) {
            parent.set(resource.name, amountValue(numberOf(parent, resource.name).value_or(0) + amount));
        }
        if (const std::vector<Expression> freed = membersOf(dynamic.find(resource.available)); !freed.empty()) {
            std::vector<Expression> devices = membersOf(parent.find(resource.available));
            devices.insert(devices.end(), freed.begin(), freed.end());
            std::ranges::stable_sort(devices, {}, [](const Expression& device) { return device.name().text(); });
            parent.set(resource.available, Expression::node(Kind::List, std::move(devices)));
        }
    }
    countDynamicSlots(parent, -1);
}

void enterInLists(ClassAd& parent, const classad::Ad& dynamic, std::ptrdiff_t position,
                  std::span<const ChildList> lists) {
    editLists(parent, lists, [&](std::vector<Expression>& members, Name attribute) {
        const Expression* entry = dynamic.find(attribute);
        members.insert(members.begin() + std::min(position, std::ssize(members)),
                       entry != nullptr ? *entry : Expression());
    });
}

void strikeFromLists(ClassAd& parent, std::ptrdiff_t position, std::span<const ChildList> lists) {
    editLists(parent, lists, [&](std::vector<Expression>& members, Name) {
        if (position < std::ssize(members)) {
            members.erase(members.begin() + position);
        }
    });
}

ads::TablePtr drained(const ads::TablePtr& slots, const ads::RowSet& partitionable) {
    const std::vector<ChildList> childLists = childListsOf(*slots);
    std::deque<ClassAd> layers;
    std::vector<ads::Table::Change> changes;
    partitionable.forEach([&](ads::RowIndex row) {
        const ads::Row slot = (*slots)[row];
        ClassAd& layer = layers.emplace_back();
        for (const Resource& resource : resourcesOf(slot)) {
            if (const auto whole = numberOf(slot, resource.total)) {
                layer.set(resource.name, amountValue(*whole));
            }
            if (slot.has(resource.available)) {
                layer.set(resource.available, allDevices(slot, resource.name));
            }
        }
        for (const auto& [list, attribute] : childLists) {
            if (slot.has(list)) {
                layer.set(list, Expression::node(Kind::List, {}));
            }
        }
        changes.push_back({row, &layer});
    });
    return slots->withChanges(changes);
}

std::vector<ChildList> childListsOf(const ads::Table& slots) {
    constexpr std::string_view prefix = "Child";
    std::vector<ChildList> lists;
    for (const ads::ColumnPtr& column : slots.columns()) {
        if (column->name().text().starts_with(prefix)) {
            lists.push_back({column->name(), column->name().text().substr(prefix.size())});
        }
    }
    return lists;
}

ClassAd withLaggingLists(const classad::Ad& parent, int number) {
    static const std::array<Name, 3> lagging{"ChildRemoteUser", "ChildRemoteOwner", "ChildAccountingGroup"};
    auto layer = ClassAd::over(parent);
    for (const Name list : lagging) {
        if (std::vector<Expression> members = membersOf(parent.find(list)); !members.empty()) {
            *(members.begin() + std::min(positionOf(number, members), std::ssize(members) - 1)) = Expression();
            layer.set(list, Expression::node(Kind::List, std::move(members)));
        }
    }
    return layer;
}

} // namespace matchbook::pool
