#include "ads/cells.h"

#include <algorithm>

namespace matchbook::ads {

classad::Value Cells::pack(classad::Expression expression) {
    return expression.is(classad::Kind::Literal)
               ? std::move(expression).takeValue()
               : classad::Value::lazy(classad::Type::List, std::move(expression), nullptr);
}

Cells::Cells(std::vector<classad::Value> packed) : packed_(std::move(packed)) {
    for (Code code = 0; code < packed_.size(); ++code) {
        if (!isLiteral(packed_[code])) {
            nonLiterals_.push_back(code);
        }
        areTheirOwnValues_ =
            areTheirOwnValues_ && isLiteral(packed_[code]) && !packed_[code].is(classad::Type::RelTime);
    }
}

const std::vector<classad::Expression>& Cells::expressions() const {
    if (!isUnpacked_.load(std::memory_order_acquire)) {
        std::call_once(unpackOnce_, [this] {
            expressions_.reserve(packed_.size());
            for (const classad::Value& cell : packed_) {
                expressions_.push_back(unpack(cell));
            }
            isUnpacked_.store(true, std::memory_order_release);
        });
    }
    return expressions_;
}

bool Cells::calls(classad::Name function) const {
    std::call_once(listCallsOnce_, [this] {
        forEachNonLiteral([this](const classad::Expression& cell) {
            cell.forEachNode([this](const classad::Expression& node) {
                if (node.is(classad::Kind::Call) && std::ranges::find(called_, node.name()) == called_.end()) {
                    called_.push_back(node.name());
                }
            });
        });
    });
    return std::ranges::find(called_, function) != called_.end();
}

} // namespace matchbook::ads
