// Attributes that some ads lack, in places where undefined spoils the result.
#include "lint/outcome.h"
#include "lint/rules/rules.h"
#include "lint/rules/use_check.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::Presence;
using catalogue::ValueType;
using classad::Operator;
using classad::Value;

bool stopsUndefined(const Node& parent, const Node& operand) {
    if (parent.function != nullptr && !parent.isChoice()) {
        return !outcomeOf(parent,
                          [&](const Node& use) {
                              return operand.span().contains(use.span().begin) ? std::optional(Value()) : std::nullopt;
                          })
                    .value.value_or(Value::boolean(true))
                    .isUndefined();
    }
    return parent.isIdentity() || parent.is(classad::Kind::List) ||
           (parent.is(Operator::Elvis) && parent.children[0] == &operand);
}

/// The way from an attribute up to the whole expression.
struct Path {
    bool reachesRoot = true;
    bool isInSum = false;
    bool isInBranch = false;
    /// It passes through arithmetic on conditions or the test of a choice, where false would have done no harm.
    bool needsTruthValue = false;
    bool isNegated = false;
    /// The smallest condition that holds the attribute.
    const Node* clause = nullptr;
};

Path pathFrom(const Node& attribute) {
    Path path;
    for (const Node* node = &attribute; node != nullptr && path.reachesRoot; node = node->parent) {
        const Node* parent = node->parent;
        if (path.clause == nullptr && (node->isComparison() || node->isTested() || parent == nullptr)) {
            path.clause = node;
        }
        if (parent != nullptr) {
            path.reachesRoot = !stopsUndefined(*parent, *node);
            path.isInSum = path.isInSum || parent->isSum();
            path.isInBranch = path.isInBranch || (parent->isChoice() && !node->isTested());
            path.needsTruthValue =
                path.needsTruthValue ||
                (path.clause != nullptr && (parent->isArithmetic() || (parent->isChoice() && node->isTested())));
            path.isNegated = path.isNegated != parent->is(Operator::Not);
        }
    }
    return path;
}

/// What people take a missing attribute to be.
Value neutralValue(const Node& attribute) {
    const bool isCompared = attribute.parent != nullptr && attribute.parent->isComparison();
    const ValueType type = attribute.is(ValueType::Any) && isCompared ? attribute.sibling().type : attribute.type;
    if (type == ValueType::String) {
        return Value::string("");
    }
    return type == ValueType::Boolean || (type == ValueType::Any && attribute.isTested()) ? Value::boolean(false)
                                                                                          : Value::integer(0);
}

AdKind adOf(const AttributeUse& use, const catalogue::Setting& setting) {
    if (use.meaning) {
        return use.meaning->ad;
    }
    if (use.qualifier != Qualifier::None) {
        return use.qualifier == Qualifier::My ? setting.my : setting.target;
    }
    // A rank is about what it orders.
    return !setting.isRank ? AdKind::None : setting.daemon == "NEGOTIATOR" ? AdKind::Slot : setting.target;
}

class UndefinedCheck : UseCheck {
public:
    UndefinedCheck(Inspection& inspection, const Node& node)
        : UseCheck(inspection, node), path_(pathFrom(node)), ad_(adOf(use_, setting_)) {}

    void run() {
        const auto other =
            isBare() && ad_ == setting_.my ? inspection_.vocabulary.find(setting_.target, use_.name) : std::nullopt;
        const bool fallsBack = other && other->presence() == Presence::Always;
        if (!path_.reachesRoot || fallsBack || isGuarded() || !doesHarm()) {
            return;
        }
        if (const auto cause =
                inspection_.samples(ad_).empty() || isMissingByRule() ? causeByRule() : causeInSamples()) {
            const QString effect = !setting_.isRank ? effectOnPolicy()
                                   : setting_.daemon == "NEGOTIATOR"
                                       ? Tr::tr("The whole of %1 is then undefined, which sorts below every number.")
                                       : Tr::tr("The whole of %1 is then undefined, which counts as 0.");
            flag(setting_.isRank ? "undefined-in-rank" : "undefined-in-policy",
                 Tr::tr("%1 %2", "two sentences").arg(*cause, effect.arg(inspection_.name())), mend());
        }
    }

private:
    Presence presence() const { return use_.meaning ? use_.meaning->presence() : Presence::Always; }
    bool isAboutExit() const { return startsWithIgnoringCase(setting_.name, "on_exit_"); }
    bool isRequest() const {
        return startsWithIgnoringCase(setting_.name, "request_") || setting_.name.starts_with("JOB_DEFAULT_");
    }
    /// The samples are of no use for a moment in a job's life that they do not show.
    bool isMissingByRule() const { return isAboutExit() || isRequest() || presence() == Presence::Negotiation; }

    QString effectOnPolicy() const {
        if (isRequest()) {
            return Tr::tr("%1 is then undefined, and the job matches no slot.");
        }
        return setting_.type != ValueType::Boolean || setting_.name == "on_exit_remove"
                   ? Tr::tr("%1 is then undefined, and is ignored.")
                   : Tr::tr("%1 is then undefined, which counts as false.");
    }

    /// Whether the expression asks about the attribute, or about something that tells if it is there.
    bool isGuarded() const {
        return inspection_.root().contains([&](const Node& other) {
            if (!other.use || &other == &node_) {
                return false;
            }
            if (other.use->name == use_.name) {
                return !pathFrom(other).reachesRoot;
            }
            switch (presence()) {
            case Presence::Started:
            case Presence::Held:
                return other.reads("JobStatus") || other.reads("NumJobStarts") || other.reads("JobRunCount");
            case Presence::Exited:
            case Presence::Signalled:
                return other.reads("ExitBySignal") || other.reads("ExitSignal");
            case Presence::Claimed:
                return other.reads("State") || other.reads("Activity") || other.reads("RemoteOwner") ||
                       other.reads("RemoteUser");
            case Presence::Partitionable:
            case Presence::Dynamic:
                return other.reads("PartitionableSlot") || other.reads("DynamicSlot") || other.reads("SlotType");
            default:
                return false;
            }
        });
    }

    bool doesHarm() const {
        if (outcomeOf(inspection_.root(), assuming(use_, {})).value.value_or(Value()).truth()) {
            return false;
        }
        if (setting_.isRank) {
            return setting_.my != AdKind::Job || path_.isInSum ||
                   (path_.needsTruthValue && inspection_.root().isChoice());
        }
        if (setting_.type != ValueType::Boolean) {
            return setting_.type == ValueType::Integer || setting_.type == ValueType::Real;
        }
        if (presence() == Presence::Exited && isAboutExit()) {
            return setting_.name == "on_exit_remove" || !path_.clause->is(Operator::Equal);
        }
        // A condition is harmed only if it would have held for "none", "zero" or "false".
        const Assumption neutral = assuming(use_, neutralValue(node_));
        const Outcome clause = outcomeOf(*path_.clause, neutral);
        const bool wouldHold = clause.value ? clause.value->truth() == !path_.isNegated
                                            : path_.clause->is(path_.isNegated ? Operator::Equal : Operator::NotEqual);
        for (const Node* above = path_.clause->parent; above != nullptr && above->isLogical() && !path_.needsTruthValue;
             above = above->parent) {
            if (!path_.isNegated && !outcomeOf(*above, neutral).canBeTrue) {
                return false;
            }
        }
        return (wouldHold || path_.needsTruthValue) && outcomeOf(inspection_.root(), neutral).canBeTrue;
    }

    /// Whether the setting is only ever evaluated in a slot that is running a job.
    bool seesClaimedSlots() const {
        return setting_.name.starts_with("PREEMPTION_") ||
               (setting_.my == AdKind::Slot && setting_.daemon != "NEGOTIATOR" && setting_.name != "START" &&
                setting_.name != "RANK" && setting_.name != "IS_OWNER" && setting_.name != "SLOT_WEIGHT");
    }

    bool mayJobLackIt() const {
        const bool isAboutHolds =
            use_.name == classad::Name("NumHolds") || use_.name == classad::Name("LastHoldReasonCode");
        const bool seesHeldJobs =
            toLower(setting_.name).find("release") != std::string::npos ||
            inspection_.root().contains([](const Node& other) { return other.reads("JobStatus"); });
        const submit::Submission* submission = inspection_.script.submission();
        return !(isAboutHolds && seesHeldJobs) &&
               (submission == nullptr || submission->jobs->column(use_.name) == nullptr);
    }

    std::optional<QString> causeByRule() const {
        const bool seesNewJobs = isRequest() || (setting_.target != AdKind::None &&
                                                 (!seesClaimedSlots() || setting_.daemon == "NEGOTIATOR"));
        const bool isUndescribed = node_.attribute() == nullptr || node_.attribute()->about.english.empty();
        if (path_.isInBranch || isUndescribed) {
            return isRequest() && !use_.meaning && &node_ == &inspection_.root()
                       ? std::optional(Tr::tr("The job has no attribute %1.").arg(name_))
                       : std::nullopt;
        }
        const auto when = [&](bool applies, const QString& sentence) {
            return applies ? std::optional(sentence.arg(name_)) : std::nullopt;
        };
        switch (presence()) {
        case Presence::Optional:
            return when(ad_ == AdKind::Job ? mayJobLackIt() : setting_.my != AdKind::Job || path_.isNegated,
                        ad_ == AdKind::Job ? Tr::tr("Not every job has %1.") : Tr::tr("Not every slot has %1."));
        case Presence::Claimed:
            return when(!seesClaimedSlots(), Tr::tr("A slot that nobody holds has no %1."));
        case Presence::Partitionable:
        case Presence::Dynamic:
            return when(true, Tr::tr("Only one kind of slot has %1. In the others it is missing, not false or 0."));
        case Presence::Started:
            return when(seesNewJobs, Tr::tr("A job has no %1 until it has run."));
        case Presence::Exited:
            return when(isAboutExit(), Tr::tr("A job that a signal ended has no %1."));
        case Presence::Negotiation:
            return when(
                ad_ == AdKind::Slot ? !setting_.name.starts_with("PREEMPTION_") : setting_.daemon != "NEGOTIATOR",
                Tr::tr("%1 exists only in the negotiator's own copy of an ad, and for slots only in claimed ones."));
        default:
            return std::nullopt;
        }
    }

    std::optional<QString> causeInSamples() const {
        Samples& samples = inspection_.samples(ad_);
        const Summary* summary = samples.summary(use_.name);
        const bool comesWithTime = presence() == Presence::Started || presence() == Presence::Held ||
                                   presence() == Presence::Exited || presence() == Presence::Signalled;
        // Samples are often cut down to the attributes that matter.
        const bool isCutDown =
            summary == nullptr && use_.meaning && (presence() == Presence::Always || !path_.isInBranch);
        if (comesWithTime || presence() == Presence::Claimed || isCutDown ||
            (ad_ == AdKind::Job && inspection_.script.submission() != nullptr)) {
            return causeByRule();
        }
        ads::RowSet lacking(samples.table().size(), true);
        if (summary != nullptr) {
            lacking -= summary->present;
        }
        lacking = lacking.empty() ? lacking : whereUndefined(samples) & lacking;
        if (lacking.empty()) {
            return std::nullopt;
        }
        const auto count = static_cast<int>(lacking.count());
        return (ad_ == AdKind::Slot
                    ? Tr::tr("%n of %L1 slots has no %2 (%3).<|>%n of %L1 slots have no %2 (%3).", nullptr, count)
                    : Tr::tr("%n of %L1 jobs has no %2 (%3).<|>%n of %L1 jobs have no %2 (%3).", nullptr, count))
            .arg(samples.table().size())
            .arg(name_, samples.names(lacking));
    }

    ads::RowSet whereUndefined(Samples& samples) const {
        const bool rowIsMy = ad_ == setting_.my;
        const submit::Submission* submission = inspection_.script.submission();
        std::vector<ads::Row> partners =
            inspection_.samples(rowIsMy ? setting_.target : setting_.my).representatives(inspection_.parsed.expression);
        if (submission != nullptr && !rowIsMy && !submission->jobs->empty()) {
            partners = {(*submission->jobs)[0]};
        }
        const auto sweep = [&](const classad::Ad& partner) {
            return samples.sweeper()
                .evaluate(inspection_.parsed.expression, rowIsMy ? ads::My::Row : ads::My::Partner, &partner)
                ->where([](const Value& value) { return value.isUndefined() || value.isError(); });
        };
        ads::RowSet rows = partners.empty() ? sweep(classad::ClassAd()) : ads::RowSet(samples.table().size());
        for (const ads::Row& partner : partners) {
            rows |= sweep(partner);
        }
        if (submission != nullptr && setting_.isRank && !rowIsMy && !partners.empty()) {
            const ads::RowSet accepted =
                samples.sweeper().evaluateAttribute("Requirements", ads::My::Partner, partners.data())->whereTrue();
            rows &= accepted.empty() ? rows : accepted;
        }
        return rows;
    }

    std::optional<Mend> mend() const {
        const Node* parent = node_.parent;
        const Value neutral = neutralValue(node_);
        if (isRequest() || presence() == Presence::Negotiation) {
            return std::nullopt;
        }
        const bool isPlainTest = parent != nullptr && (parent->is(Operator::Equal) || parent->is(Operator::NotEqual));
        const bool wouldHold = isPlainTest && node_.sibling().constant == neutral;
        if (isPlainTest && (!wouldHold || presence() == Presence::Exited) && node_.type == node_.sibling().type &&
            !node_.is(ValueType::Any)) {
            return Mend::replace(inspection_.operatorSpan(*parent), parent->is(Operator::Equal) ? "=?=" : "=!=");
        }
        const std::string fallback = neutral.isString() ? "\"\"" : neutral.is(classad::Type::Boolean) ? "false" : "0";
        return presence() == Presence::Exited
                   ? std::nullopt
                   : std::optional(Mend::wrap(Tr::tr("Fall back on %1").arg(toQString(fallback)), node_.span(), "(",
                                              " ?: " + fallback + ')'));
    }

    Path path_;
    /// The kind of ad that should have the attribute.
    AdKind ad_;
};

} // namespace

void checkUndefined(Inspection& inspection) {
    absl::flat_hash_map<classad::Name, int> usesSeen;
    constexpr int mostUsesChecked = 8;
    for (const Node& node : inspection.nodes) {
        const bool isEverywhere = node.use && node.use->meaning && node.use->meaning->presence() == Presence::Always &&
                                  inspection.samplesOf(node).empty();
        if (node.use && !isEverywhere && !inspection.isBare() && !inspection.isFlagged(node) &&
            ++usesSeen[node.use->name] <= mostUsesChecked) {
            UndefinedCheck(inspection, node).run();
        }
    }
}

} // namespace matchbook::lint
