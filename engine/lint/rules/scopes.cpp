// Attributes that are sought in the wrong ad.
#include "lint/rules/rules.h"
#include "lint/rules/use_check.h"
#include "text/strings.h"

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::ValueType;

bool isOrdinaryAd(AdKind ad) {
    return ad == AdKind::Slot || ad == AdKind::Job;
}

class ScopeCheck : UseCheck {
public:
    ScopeCheck(Inspection& inspection, const Node& node) : UseCheck(inspection, node) {}

    void run() {
        if (selfReference() || missingTarget()) {
            return;
        }
        const bool isQualifier = isBare() && node_.parent != nullptr && node_.parent->is(classad::Kind::Select);
        if (use_.meaning) {
            shadowing();
        } else if (!wrongAd() && !outOfView() && isQualifier) {
            misspeltQualifier(*node_.parent);
        }
    }

private:
    bool selfReference() {
        const std::string& own = inspection_.subject.attribute;
        const bool closesLoop =
            equalsIgnoringCase(text_, own) || (own == "Start" && equalsIgnoringCase(text_, "Requirements"));
        if (!closesLoop || use_.qualifier == Qualifier::Target) {
            return false;
        }
        const std::string earlier = "($(" + inspection_.subject.name + "))";
        const bool hasEarlier = inspection_.script.submission() == nullptr &&
                                defaults().text(inspection_.subject.name) && equalsIgnoringCase(text_, own);
        return flag("circular-reference",
                    Tr::tr("%1 here is the attribute that %2 itself defines, so it is undefined. An earlier value of a "
                           "setting is written as a macro, with $( ).")
                        .arg(name_, inspection_.name()),
                    hasEarlier ? std::optional(Mend::replace(node_.span(), earlier)) : std::nullopt);
    }

    bool missingTarget() {
        if (use_.qualifier != Qualifier::Target || setting_.target != AdKind::None) {
            return false;
        }
        return flag("wrong-scope",
                    Tr::tr("%1 is evaluated with no TARGET, so %2 is always undefined.")
                        .arg(inspection_.name(), inspection_.excerpt(node_)),
                    inspection_.vocabulary.find(setting_.my, use_.name)
                        ? std::optional(Mend{Tr::tr("Remove TARGET."), {{.span = qualifierSpan(), .replacement = ""}}})
                        : std::nullopt);
    }

    void shadowing() {
        const catalogue::Attribute* own = node_.attribute();
        const catalogue::Attribute* other = catalogue::findAttribute(setting_.target, text_);
        const bool comparesBoth = node_.parent != nullptr && node_.parent->isComparison() && node_.sibling().use &&
                                  node_.sibling().use->name == use_.name &&
                                  node_.sibling().use->qualifier != Qualifier::None;
        if (!isBare() || own == nullptr || other == nullptr || own->ad != setting_.my || comparesBoth) {
            return;
        }
        const Mend mend = Mend::wrap(Tr::tr("Write TARGET.%1").arg(name_), node_.span(), "TARGET.", "");
        if (setting_.my == AdKind::Job && own->presence == catalogue::Presence::Always &&
            other->presence == catalogue::Presence::Always) {
            flag("shadowed-attribute",
                 Tr::tr("The job has a %1 of its own, and a bare name finds that one, not the slot's.").arg(name_),
                 mend);
        } else if (setting_.name == "RANK" && own->presence == catalogue::Presence::Claimed &&
                   own->type == ValueType::String) {
            flag("shadowed-attribute",
                 Tr::tr(
                     "A claimed slot has the %1 of its running job, and a bare name finds that one, not the new job's.")
                     .arg(name_),
                 mend);
        }
    }

    bool wrongAd() {
        if (isBare()) {
            return false;
        }
        const bool isMy = use_.qualifier == Qualifier::My;
        const AdKind holder = isMy ? setting_.target : setting_.my;
        const auto there = isOrdinaryAd(holder) ? inspection_.vocabulary.find(holder, use_.name) : std::nullopt;
        // Sites often give a job and a slot an attribute of one name, so as to compare the two.
        const auto isCounterpart = [&](const Node& other) {
            return other.use && other.use->name == use_.name && other.use->meaning;
        };
        if (!there || (there->attribute == nullptr && inspection_.root().contains(isCounterpart))) {
            return false;
        }
        const std::string meant = isMy ? "TARGET." : "MY.";
        return flag("wrong-scope",
                    (holder == AdKind::Slot ? Tr::tr("%1 belongs to the slot, which in %2 is %3, so %4 is undefined.")
                                            : Tr::tr("%1 belongs to the job, which in %2 is %3, so %4 is undefined."))
                        .arg(name_, inspection_.name(), isMy ? QStringLiteral("TARGET") : QStringLiteral("MY"),
                             inspection_.excerpt(node_)),
                    Mend::replace(node_.span(), meant + std::string(text_)));
    }

    bool outOfView() {
        const auto sees = [&](AdKind ad) { return setting_.my == ad || setting_.target == ad; };
        const AdKind absent = sees(AdKind::Slot) ? AdKind::Job : AdKind::Slot;
        const catalogue::Attribute* there = catalogue::findAttribute(absent, text_);
        // A schedd's own ad, which some settings have as MY, shares names with a slot's but has no resources.
        const bool mayBeOwn = setting_.my == AdKind::Other && use_.qualifier != Qualifier::Target && there != nullptr &&
                              there->unit == catalogue::Unit::None && there->name != "Cpus";
        if (sees(AdKind::Slot) == sees(AdKind::Job) || there == nullptr || mayBeOwn) {
            return false;
        }
        return flag("wrong-scope",
                    (absent == AdKind::Job
                         ? Tr::tr("%1 belongs to jobs, but %2 sees no job, so it is always undefined.")
                         : Tr::tr("%1 belongs to slots, but %2 sees no slot, so it is always undefined."))
                        .arg(name_, inspection_.name()));
    }

    /// `JOB.RequestMemory` or `TAGRET.Memory`.
    bool misspeltQualifier(const Node& selection) {
        const classad::Name selected = selection.expression->name();
        const bool isTargets = catalogue::findAttribute(setting_.target, selected.text()) != nullptr;
        const bool isMine = catalogue::findAttribute(setting_.my, selected.text()) != nullptr;
        const bool isDaemonsOwn = setting_.my == AdKind::Other && setting_.target == AdKind::Other;
        if ((!isTargets && !isMine) || isDaemonsOwn) {
            return false;
        }
        return flag(
            "wrong-scope",
            Tr::tr("The two ads are called MY and TARGET, so %1 is undefined.").arg(inspection_.excerpt(selection)),
            isTargets != isMine ? std::optional(Mend::replace(node_.span(), isMine ? "MY" : "TARGET")) : std::nullopt);
    }
};

} // namespace

void checkScopes(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (node.use && !inspection.isFlagged(node)) {
            ScopeCheck(inspection, node).run();
        }
    }
}

} // namespace matchbook::lint
