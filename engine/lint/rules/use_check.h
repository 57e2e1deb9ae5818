#pragma once

#include "lint/inspection.h"

namespace matchbook::lint {

/// One use of an attribute, for the rules on names, on scopes and on missing attributes.
class UseCheck {
protected:
    UseCheck(Inspection& inspection, const Node& node)
        : inspection_(inspection),
          setting_(inspection.setting),
          node_(node),
          use_(*node.use),
          text_(use_.name.text()),
          name_(toQString(text_)) {}

    bool isBare() const { return use_.qualifier == Qualifier::None; }
    Span nameSpan() const { return inspection_.nameSpan(node_); }
    Span qualifierSpan() const { return {node_.span().begin, nameSpan().begin}; }

    bool flag(std::string_view rule, QString message, const std::optional<Mend>& mend = std::nullopt) {
        inspection_.flag(rule, node_, std::move(message), mend);
        return true;
    }

    Inspection& inspection_;
    const catalogue::Setting& setting_;
    const Node& node_;
    const AttributeUse& use_;
    std::string_view text_;
    QString name_;
};

} // namespace matchbook::lint
