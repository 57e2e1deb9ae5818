// The tree of accounting groups, and their quotas.
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <QStringList>

#include <algorithm>

namespace matchbook::lint {
namespace {

std::string parentOf(const std::string& group) {
    const std::size_t dot = group.rfind('.');
    return dot == std::string::npos ? "" : group.substr(0, dot);
}

class GroupCheck {
public:
    GroupCheck(const Script& script, Report& report)
        : script_(script),
          view_(script.view("NEGOTIATOR")),
          report_(report),
          listed_(itemsOf(view_, "GROUP_NAMES", report)) {
        for (const ListItem& group : listed_) {
            names_.insert(group.name);
            speller_.add(group.name);
            // A subgroup is often named without its parents.
            for (std::size_t dot = group.name.find('.'); dot != std::string::npos;
                 dot = group.name.find('.', dot + 1)) {
                speller_.addAlias(std::string_view(group.name).substr(dot + 1), group.name);
            }
            childrenOf_[parentOf(group.name)].push_back(group.name);
        }
    }

    void run() {
        const Line* list = script_.find("GROUP_NAMES");
        if (list != nullptr &&
            (report_.isExplained(list->statement->location) || (listed_.empty() && !list->statement->value.empty()))) {
            return;
        }
        for (const Line& line : script_.lines()) {
            if (line.setting != nullptr && line.setting->name.ends_with("<group>") &&
                !report_.isExplained(line.statement->location)) {
                checkKnob(line, std::string(line.setting->memberIn(line.bareName()).value_or("")));
            }
        }
        for (const ListItem& group : listed_) {
            checkGroup(group);
        }
        for (const auto& [parent, children] : childrenOf_) {
            checkFractions(parent, children);
            checkAmounts(parent, children);
        }
    }

private:
    std::optional<double> staticQuota(const std::string& group) const { return view_.real("GROUP_QUOTA_" + group); }
    std::optional<double> dynamicQuota(const std::string& group) const {
        return staticQuota(group) ? std::nullopt : view_.real("GROUP_QUOTA_DYNAMIC_" + group);
    }
    bool hasQuota(const std::string& group) const {
        return script_.hasMacro("GROUP_QUOTA_" + group) || script_.hasMacro("GROUP_QUOTA_DYNAMIC_" + group);
    }
    bool isOn(const std::string& knob, const std::string& group) const {
        return view_.boolean(knob + '_' + group).value_or(view_.boolean(knob).value_or(false));
    }

    void checkKnob(const Line& line, const std::string& group) {
        const Location place = line.statement->nameLocation();
        const Span groupSpan = Span::between(place.span.end - group.size(), place.span.end);
        const bool isWritten = line.statement->name == line.name;
        if (!names_.contains(group) && !childrenOf_.contains(group) && !script_.isReferenced(line.bareName())) {
            const auto meant = speller_.nearest(group);
            const bool isFree = meant && isWritten && !script_.hasMacro(line.setting->instance(*meant));
            const QString message = Tr::tr("%1 has no effect, because GROUP_NAMES does not list %2.")
                                        .arg(toQString(line.name), toQString(group));
            report_.add("unknown-group", place,
                        isFree ? Tr::tr("%1 Did you mean %2?").arg(message, toQString(*meant)) : message,
                        isFree ? rewrite(groupSpan, *meant)
                        : line.setting->name.starts_with("GROUP_QUOTA")
                            ? appendToList(view_, "GROUP_NAMES", group, place)
                            : std::nullopt);
            misspelt_.insert(meant.value_or(""));
        } else if (line.is("GROUP_QUOTA_<group>") && staticQuota(group) > 0 && staticQuota(group) < 1) {
            report_.add("value-out-of-range", line.statement->valueLocation(),
                        Tr::tr("A static quota counts cores, so this is less than one core. A share of the pool is a "
                               "dynamic quota."),
                        isWritten ? std::optional(Fix{Tr::tr("Make it dynamic"),
                                                      {{{groupSpan.begin, groupSpan.begin}, "DYNAMIC_"}}})
                                  : std::nullopt);
        } else if (line.is("GROUP_QUOTA_DYNAMIC_<group>") && staticQuota(group)) {
            report_.add("ineffective-setting", place,
                        Tr::tr("%1 has no effect, because the group has a static quota too, and that wins.")
                            .arg(toQString(line.name)));
        }
    }

    void checkGroup(const ListItem& group) {
        const std::string parent = parentOf(group.name);
        const auto quotaKnob = [&] {
            return (parent.empty() || dynamicQuota(group.name) ? "GROUP_QUOTA_DYNAMIC_" : "GROUP_QUOTA_") + parent;
        };
        if (!parent.empty() && !names_.contains(parent)) {
            if (childrenOf_[parent].front() == group.name) {
                report_.add(
                    "missing-parent-group", group.place,
                    Tr::tr(
                        "The negotiator drops %1, because GROUP_NAMES does not list its parent. List %2, and set %3.")
                        .arg(toQString(group.name), toQString(parent), toQString(quotaKnob())),
                    hasQuota(parent) && group.isExact
                        ? std::optional(Fix{Tr::tr("Add the parent"),
                                            {{{group.place.span.begin, group.place.span.begin}, parent + ", "}}})
                        : std::nullopt);
            }
        } else if (!hasQuota(group.name) && !misspelt_.contains(group.name) && !script_.isIncomplete() &&
                   !isOn("GROUP_ACCEPT_SURPLUS", group.name) && !isOn("GROUP_AUTOREGROUP", group.name)) {
            report_.add("group-without-quota", group.place,
                        Tr::tr("%1 has no quota and accepts no surplus, so neither it nor any subgroup can run jobs.")
                            .arg(toQString(group.name)));
        }
    }

    Location placeOfLast(const std::string& prefix, const std::vector<std::string>& groups) const {
        const Line* last = nullptr;
        for (const std::string& group : groups) {
            last = std::max(last, script_.find(prefix + group), std::less());
        }
        return last != nullptr ? last->statement->valueLocation() : Location{};
    }

    void checkFractions(const std::string& parent, const std::vector<std::string>& children) {
        double total = 0;
        for (const std::string& child : children) {
            // One that is out of range has its own diagnostic.
            total += dynamicQuota(child) <= 1 ? dynamicQuota(child).value_or(0) : 0;
        }
        if (total <= 1.005) {
            return;
        }
        QStringList scaled;
        for (const std::string& child : std::span(children).first(std::min<std::size_t>(children.size(), 6))) {
            if (const auto share = dynamicQuota(child)) {
                scaled << toQString(child + " " + plainNumber(*share / total));
            }
        }
        const QString list = scaled.join(QStringLiteral(", "));
        report_.add("quota-oversubscribed", placeOfLast("GROUP_QUOTA_DYNAMIC_", children),
                    parent.empty()
                        ? Tr::tr("The dynamic quotas add up to %1, so the negotiator scales them down: %2.")
                              .arg(toQString(plainNumber(total)), list)
                        : Tr::tr("The dynamic quotas within %1 add up to %2, so the negotiator scales them down: %3.")
                              .arg(toQString(parent), toQString(plainNumber(total)), list));
    }

    void checkAgainstPool(double total, const std::vector<std::string>& groups) {
        const ads::Table& slots = *script_.project().slots;
        const ads::Column* cores = view_.sets("SLOT_WEIGHT") ? nullptr : slots.column("Cpus");
        double pool = 0;
        for (ads::RowIndex row = 0; cores != nullptr && row < slots.size() && pool < total; ++row) {
            pool += cores->at(row) != nullptr ? cores->at(row)->value().number().value_or(0) : 0;
        }
        if (pool > 0 && pool < total) {
            report_.add("quota-oversubscribed", placeOfLast("GROUP_QUOTA_", groups),
                        Tr::tr("The static quotas add up to %1, but the project's slots have only %2 cores, so they "
                               "cannot all be met.")
                            .arg(toQString(plainNumber(total)), toQString(plainNumber(pool))));
        }
    }

    void checkAmounts(const std::string& parent, const std::vector<std::string>& children) {
        double total = 0;
        for (const std::string& child : children) {
            total += staticQuota(child).value_or(0);
        }
        if (parent.empty() && total > 0) {
            checkAgainstPool(total, children);
        } else if (const auto available = parent.empty() ? std::nullopt : staticQuota(parent);
                   available && total > *available) {
            report_.add(
                "quota-oversubscribed", placeOfLast("GROUP_QUOTA_", children),
                Tr::tr(
                    "The static quotas within %1 add up to %2, but %1 itself has only %3, so they cannot all be met.")
                    .arg(toQString(parent), toQString(plainNumber(total)), toQString(plainNumber(*available))));
        }
    }

    const Script& script_;
    const config::Config& view_;
    Report& report_;
    std::vector<ListItem> listed_;
    std::set<std::string, LessIgnoringCase> names_;
    std::set<std::string, LessIgnoringCase> misspelt_;
    std::map<std::string, std::vector<std::string>, LessIgnoringCase> childrenOf_;
    Speller speller_{Speller::Names::Closed};
};

} // namespace

void checkGroups(const Script& script, Report& report) {
    GroupCheck(script, report).run();
}

} // namespace matchbook::lint
