#include "pool/slot_eval.h"

#include "pool/attributes.h"

#include <deque>

namespace matchbook::pool {
namespace {

const classad::Name slotEvalFunction("SlotEval");

} // namespace

std::optional<SlotEvals> SlotEvals::in(const ads::TablePtr& slots) {
    SlotEvals result;
    for (const ads::ColumnPtr& column : slots->columns()) {
        if (column->packedCells().calls(slotEvalFunction)) {
            result.calling_.push_back(column->name());
        }
    }
    if (result.calling_.empty()) {
        return std::nullopt;
    }
    result.slots_ = slots;
    for (ads::RowIndex row = 0; row < slots->size(); ++row) {
        result.rowByName_.try_emplace(textOf((*slots)[row], attribute::name), row);
    }
    return result;
}

classad::Value SlotEvals::call(const classad::Expression& node, const classad::Ad& slot,
                               const classad::Environment& environment) const {
    const classad::Value wanted =
        node.children().size() == 2 ? evaluate(node[0], slot, nullptr, environment) : classad::Value();
    if (!wanted.isString()) {
        return classad::Value::error();
    }
    const auto shortName = [](std::string_view name) { return name.substr(0, name.find('@')); };
    const std::string own = textOf(slot, attribute::name);
    const auto sibling = rowByName_.find(std::string(shortName(wanted.asString())) + own.substr(shortName(own).size()));
    return sibling == rowByName_.end() ? classad::Value::undefined()
                                       : evaluate(node[1], (*slots_)[sibling->second], nullptr, environment);
}

classad::Expression SlotEvals::replaced(const classad::Expression& node, const classad::Ad& slot,
                                        const classad::Environment& environment) const {
    if (node.is(classad::Kind::Call) && node.name() == slotEvalFunction) {
        return classad::Expression::literal(call(node, slot, environment));
    }
    std::vector<classad::Expression> children;
    for (const classad::Expression& child : node.children()) {
        children.push_back(replaced(child, slot, environment));
    }
    return children.empty() ? node : node.withChildren(std::move(children));
}

classad::ClassAd SlotEvals::replacedIn(const classad::Ad& slot, const classad::Environment& environment) const {
    auto layer = classad::ClassAd::over(slot);
    for (const classad::Name name : calling_) {
        if (const classad::Expression* definition = slot.find(name)) {
            layer.set(name, replaced(*definition, slot, environment));
        }
    }
    return layer;
}

ads::TablePtr SlotEvals::replacedEverywhere(const classad::Environment& environment) const {
    std::deque<ads::Row> rows;
    std::deque<classad::ClassAd> layers;
    std::vector<ads::Table::Change> changes;
    changes.reserve(slots_->size());
    for (ads::RowIndex row = 0; row < slots_->size(); ++row) {
        changes.push_back({row, &layers.emplace_back(replacedIn(rows.emplace_back((*slots_)[row]), environment))});
    }
    return slots_->withChanges(changes);
}

} // namespace matchbook::pool
