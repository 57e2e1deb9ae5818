#include "classad/printer.h"
#include "config/macro_functions.h"
#include "submit/rules.h"
#include "text/tr.h"

#include <fmt/ranges.h>

#include <array>

namespace matchbook::submit {
namespace {

using classad::Value;

bool isLimitName(std::string_view limit) {
    const std::string_view name = limit.substr(0, limit.find(':'));
    const auto isWord = [](std::string_view part) {
        return !part.empty() && !isDigit(part[0]) && std::ranges::all_of(part, isWordCharacter);
    };
    const std::size_t dot = name.find('.');
    return isWord(name.substr(0, dot)) && (dot == name.npos || isWord(name.substr(dot + 1)));
}

void setConcurrencyLimits(Description& job) {
    const auto list = job.given("concurrency_limits");
    const auto expression = job.given("concurrency_limits_expr");
    if (!list) {
        job.setExpression("ConcurrencyLimits", expression);
        return;
    }
    if (expression) {
        job.refuse(expression, Tr::tr("A job cannot have both concurrency_limits and concurrency_limits_expr."));
    }
    const std::string text = toLower(list->text);
    std::vector<std::string_view> limits = splitList(text);
    if (const auto bad = std::ranges::find_if_not(limits, isLimitName); bad != limits.end()) {
        job.refuse(list, Tr::tr("“%1” cannot name a limit. Write NAME, GROUP.NAME or NAME:UNITS, with no quotes.")
                             .arg(toQString(*bad)));
        return;
    }
    std::ranges::sort(limits);
    job.setString("ConcurrencyLimits", fmt::to_string(fmt::join(limits, ",")), list);
}

void setRank(Description& job, Universe universe) {
    const auto siteRank = [&](const std::string& knob) {
        return universe == Universe::Vanilla && job.knob(knob + "_VANILLA") ? job.knob(knob + "_VANILLA")
                                                                            : job.knob(knob);
    };
    auto own = job.given("rank", "preferences");
    own = job.asExpression(own) ? own : std::nullopt;
    const auto first = own ? own->text : siteRank("DEFAULT_RANK");
    const auto added = siteRank("APPEND_RANK");
    job.setComposed(
        "Rank", first && added ? '(' + *first + ") + (" + *added + ')' : first.value_or(added.value_or("0.0")), own);
}

std::string asAlternative(const classad::Expression& expression) {
    const std::string text = classad::print(expression);
    return expression.is(classad::Kind::Conditional) ? " || (" + text + ')' : " || " + text;
}

void setExitPolicy(Description& job) {
    const auto remove = job.given("on_exit_remove", "OnExitRemove");
    const auto retries = job.given("max_retries", "JobMaxRetries");
    const auto success = job.given("success_exit_code", "JobSuccessExitCode");
    const auto until = job.given("retry_until");
    job.setExpression("OnExitHold", job.given("on_exit_hold", "OnExitHold"));
    if (!retries && !success && !until) {
        job.setExpression("OnExitRemove", remove);
        return;
    }
    const std::int64_t usual = config::readInteger(job.knob("DEFAULT_JOB_MAX_RETRIES").value_or("")).value_or(2);
    job.set("JobMaxRetries", Value::integer(job.asInteger(retries).value_or(usual)), retries);
    job.setIfAbsent("OnExitHold", Value::boolean(false));
    std::string done = "NumJobCompletions > JobMaxRetries || ExitCode =?= ";
    done += success ? "JobSuccessExitCode" : "0";
    if (const auto code = job.asInteger(success)) {
        job.set("JobSuccessExitCode", Value::integer(*code), success);
    }
    if (const auto condition = job.asExpression(until)) {
        const Value constant = classad::evaluate(*condition);
        done += constant.is(classad::Type::Integer) ? " || ExitCode =?= " + classad::print(constant)
                                                    : asAlternative(*condition);
    }
    if (const auto condition = job.asExpression(remove)) {
        done += asAlternative(*condition);
    }
    job.setComposed("OnExitRemove", done, remove);
}

void setStatus(Description& job) {
    constexpr int held = 5;
    constexpr int submittedOnHold = 15;
    const auto hold = job.given("hold");
    const bool isHeld = job.asFlag(hold).value_or(false);
    job.set("JobStatus", Value::integer(isHeld ? held : 1), hold);
    if (isHeld) {
        job.set("HoldReasonCode", Value::integer(submittedOnHold));
        job.setString("HoldReason", "submitted on hold at user's request");
    }
    for (const char* command : {"max_idle", "materialize_max_idle", "max_materialize"}) {
        if (const auto limit = job.given(command)) {
            job.sayNotModelled(limit,
                               Tr::tr("Late materialization is not modelled: all the jobs are in the queue at once."));
        }
    }
}

void setNotification(Description& job) {
    static constexpr std::array<std::string_view, 5> choices{"never", "always", "complete", "error", "start"};
    const auto chosen = job.given("notification", "JobNotification");
    const auto* const found = std::ranges::find(
        choices, toLower(chosen ? chosen->text : job.knob("JOB_DEFAULT_NOTIFICATION").value_or("never")));
    if (found == choices.end()) {
        job.refuse(chosen, Tr::tr("notification must be Never, Always, Start, Complete or Error."));
    } else {
        job.set("JobNotification", Value::integer(found - choices.begin()), chosen);
    }
}

void setDeferral(Description& job) {
    constexpr int preparationSeconds = 300;
    const bool isDeferred = std::ranges::any_of(
        std::array{"DeferralTime", "CronMinute", "CronHour", "CronDayOfMonth", "CronMonth", "CronDayOfWeek"},
        [&](const char* attribute) { return job.ad.has(attribute); });
    if (isDeferred) {
        job.setIfAbsent("DeferralWindow", Value::integer(0));
        job.setIfAbsent("DeferralPrepTime", Value::integer(preparationSeconds));
        job.setComposed("ScheddInterval", job.knob("SCHEDD_INTERVAL").value_or("300"));
    }
    if (isDeferred && !job.ad.has("DeferralTime")) {
        job.sayNotModelled({}, Tr::tr("The times of cron jobs are not modelled, so these jobs match no slot."));
    }
}

void setLease(Description& job, Universe universe) {
    const bool canReconnect =
        universe != Universe::Local && universe != Universe::Scheduler && universe != Universe::Grid;
    if (const auto& usual = job.knob("JOB_DEFAULT_LEASE_DURATION");
        usual && canReconnect && !job.ad.has("JobLeaseDuration")) {
        job.setComposed("JobLeaseDuration", *usual);
    }
}

} // namespace

void setAccounting(Description& job) {
    auto group = job.given("accounting_group", "AccountingGroup");
    const auto user = job.given("accounting_group_user", "AcctGroupUser");
    const auto nice = job.given("nice_user", "NiceUser");
    const bool isNice = job.asFlag(nice).value_or(false);
    if (isNice || job.valueOf("NiceUser").isTrue()) {
        job.setIfAbsent("MaxJobRetirementTime", Value::integer(0));
    }
    if (isNice) {
        if (group) {
            job.warn(nice, Tr::tr("nice_user is ignored, because the job has an accounting_group."));
        } else {
            group = Given{nice->definition, job.knob("NICE_USER_ACCOUNTING_GROUP_NAME").value_or("nice-user")};
        }
    }
    for (const auto& name : {group, user}) {
        if (name && std::ranges::any_of(name->text, isSpace)) {
            job.refuse(name, Tr::tr("The name of a group or a user cannot hold blanks."));
            return;
        }
    }
    if (group || user) {
        const std::string member = user ? user->text : job.workspace.options.owner;
        job.setString("AcctGroupUser", member, user);
        job.setString("AccountingGroup", group ? group->text + '.' + member : member, group ? group : user);
    }
    if (group) {
        job.setString("AcctGroup", group->text, group);
    }
}

void setPolicy(Description& job, Universe universe) {
    setStatus(job);
    setRank(job, universe);
    setConcurrencyLimits(job);
    setExitPolicy(job);
    setNotification(job);
    setDeferral(job);
    setLease(job, universe);
}

} // namespace matchbook::submit
