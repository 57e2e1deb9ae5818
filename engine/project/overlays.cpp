#include "project/overlays.h"

#include "ads/builder.h"
#include "config/macro_table.h"
#include "project/slot_policy.h"
#include "text/tr.h"

namespace matchbook::project {
namespace {

using classad::Expression;
using classad::Name;

std::string standInFor(const PolicyKnob& knob) {
    return std::string("Imported") + knob.attribute;
}

bool refersTo(const Expression& expression, Name name) {
    bool found = false;
    expression.forEachNode([&](const Expression& node) { found = found || node.name() == name; });
    return found;
}

/// Whether any knob begins as SLOT2_ or SLOT_TYPE_2_ does, other than those that only divide a machine.
bool setsKnobsBySlot(const config::Config& config) {
    return std::ranges::any_of(config.macros().namesWithPrefix("SLOT"), [&](std::string_view name) {
        const std::string_view rest = name.substr(startsWithIgnoringCase(name, "SLOT_TYPE_") ? 10 : 4);
        return !rest.empty() && isDigit(rest[0]) && rest.find('_') != rest.npos &&
               !toUpper(rest).ends_with("_PARTITIONABLE");
    });
}

std::int64_t numberAt(const ads::Table& table, Name name, ads::RowIndex row) {
    const Expression* found = table[row].find(name);
    // A dynamic slot has its parent's type, negated.
    return found != nullptr && found->value().is(classad::Type::Integer)
               ? std::abs(found->value().asInteger() % 1'000'000)
               : 0;
}

class Overlayer {
public:
    Overlayer(const ads::Table& imported, const config::Config& config) : imported_(imported), config_(config) {}

    OverlaidSlots apply(const ads::TablePtr& unchanged) {
        findStretches();
        std::vector<ads::ColumnPtr> columns;
        columns.reserve(overlays_.size());
        for (const Overlay& overlay : overlays_) {
            columns.push_back(overlaidColumn(overlay.attribute));
        }
        for (const PolicyKnob& knob : policyKnobs()) {
            if (isNeeded(standInFor(knob))) {
                columns.push_back(ownValues(knob));
            }
        }
        return {columns.empty() ? unchanged : imported_.with(std::move(columns)), std::move(overlays_)};
    }

private:
    /// Rows that the configuration treats alike.
    struct Stretch {
        ads::RowIndex begin;
        ads::RowIndex end;
        const classad::ClassAd* changes;
    };

    void findStretches() {
        static const Name typeName("SlotTypeID");
        static const Name idName("SlotID");
        if (!setsKnobsBySlot(config_)) {
            stretches_.push_back({0, imported_.size(), &changesFor(0, 0)});
            return;
        }
        for (ads::RowIndex row = 0; row < imported_.size(); ++row) {
            const classad::ClassAd* changes =
                &changesFor(numberAt(imported_, typeName, row), numberAt(imported_, idName, row));
            if (stretches_.empty() || stretches_.back().changes != changes) {
                stretches_.push_back({row, row, changes});
            }
            ++stretches_.back().end;
        }
    }

    const classad::ClassAd& changesFor(std::int64_t type, std::int64_t id) {
        const auto [entry, isNew] = changes_.try_emplace({type, id});
        if (isNew) {
            const SlotConfig slot(config_, type, id);
            for (const auto& [knob, attribute, expression] : slot.advertised()) {
                set(entry->second, knob, attribute, expression);
            }
            for (const PolicyKnob& knob : policyKnobs()) {
                set(entry->second, slot.knobFor(knob.knob), knob.attribute, slot.policy(knob));
            }
        }
        return entry->second;
    }

    void set(classad::ClassAd& changes, const std::string& knob, Name attribute, const Expression& expression) {
        if (!config_.sets(knob)) {
            return;
        }
        changes.set(attribute, expression);
        if (std::ranges::find(overlays_, attribute, &Overlay::attribute) == overlays_.end()) {
            overlays_.push_back({knob, attribute, refersTo(expression, "Imported" + std::string(attribute.text()))});
        }
    }

    bool isNeeded(Name standIn) const {
        return std::ranges::any_of(changes_, [&](const auto& one) {
            return std::ranges::any_of(one.second.attributes(),
                                       [&](auto attribute) { return refersTo(*attribute.expression, standIn); });
        });
    }

    ads::ColumnPtr overlaidColumn(Name name) const {
        const ads::Column* own = imported_.column(name);
        ads::ColumnBuilder column(own != nullptr ? own->name() : name);
        for (const auto& [begin, end, changes] : stretches_) {
            if (const Expression* changed = changes->find(name)) {
                column.setRange(begin, end, column.intern(*changed));
                continue;
            }
            for (ads::RowIndex row = begin; row < end && own != nullptr; ++row) {
                if (const Expression* kept = own->at(row)) {
                    column.set(row, column.intern(*kept));
                }
            }
        }
        return column.finish(imported_.size());
    }

    ads::ColumnPtr ownValues(const PolicyKnob& knob) const {
        const ads::TablePtr filled = imported_.withRewritten(knob.attribute, [&](const Expression* own) {
            return own != nullptr ? *own : classad::parse(knob.otherwise).expression;
        });
        const ads::Column& column = *filled->column(knob.attribute);
        return std::make_shared<const ads::Column>(standInFor(knob), column, column.runs(), imported_.size());
    }

    const ads::Table& imported_;
    const config::Config& config_;
    std::map<std::pair<std::int64_t, std::int64_t>, classad::ClassAd> changes_;
    std::vector<Stretch> stretches_;
    std::vector<Overlay> overlays_;
};

} // namespace

config::Config withStandIns(const config::Config& config) {
    const config::Config startd = config.as({"STARTD"});
    std::vector<std::pair<std::string, std::string>> standIns;
    for (const PolicyKnob& knob : policyKnobs()) {
        if (startd.sets(knob.knob)) {
            standIns.emplace_back(knob.knob, standInFor(knob));
        }
    }
    return standIns.empty() ? startd : startd.with(nullptr, standIns);
}

OverlaidSlots overlay(const ads::TablePtr& imported, const config::Config& config, Diagnostics& diagnostics) {
    if (imported->empty()) {
        return {imported};
    }
    if (config.boolean("CONSUMPTION_POLICY").value_or(false) && imported->column("PartitionableSlot") != nullptr &&
        imported->column("ConsumptionCpus") == nullptr) {
        diagnostics.push_back(
            diagnose(config.definition("CONSUMPTION_POLICY")->shownAt(), Severity::Note, "not-modelled",
                     Tr::tr("Imported slots keep the consumption policy that they were dumped with, which is none. "
                            "To try one, describe the machines in matchbook.toml.")));
    }
    return Overlayer(*imported, config).apply(imported);
}

} // namespace matchbook::project
