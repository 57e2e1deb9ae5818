#include "project/settings.h"

#include "project/toml_reader.h"

#include <QDateTime>
#include <QRegularExpression>

#include <sstream>

namespace matchbook::project {
namespace {

constexpr double greatestFactor = 1e30;
constexpr std::int64_t greatestWeight = std::numeric_limits<std::int32_t>::max();

bool readMachineKind(TableReader& table, MachineKind& kind) {
    table.name("name", kind.name);
    table.number<std::int64_t>("count", kind.count, 0, Settings::maxSlots);
    table.number<std::int64_t>("cpus", kind.cpus, 1, 10'000);
    table.size("memory", kind.memoryMb, submit::megabyte);
    table.size("disk", kind.diskKb, submit::kilobyte);
    table.number<std::int64_t>("gpus", kind.gpus, 0, 1000);
    table.number<double>("gpu_capability", kind.gpuCapability, 0, 1000);
    table.size("gpu_memory", kind.gpuMemoryMb, submit::megabyte);
    kind.partitionable = !table.isSecond("slots", "partitionable", "static");
    kind.config = table.lines("config");
    return table.require("name") && !kind.name.empty();
}

RunTime readDistribution(TableReader& table) {
    using Shape = RunTime::Shape;
    RunTime time;
    if (table.find("mean") != nullptr) {
        time.shape = Shape::Exponential;
        table.duration("mean", time.typical, 1);
    } else if (table.find("median") != nullptr) {
        time.shape = Shape::LogNormal;
        table.duration("median", time.typical, 1);
        table.number<double>("spread", time.spread, 1, 100);
    } else if (table.require("from") && table.require("to")) {
        time.shape = Shape::Uniform;
        table.duration("from", time.typical, 1);
        time.longest = time.typical;
        table.duration("to", time.longest, time.typical);
    }
    return time;
}

std::optional<RunTime> readRunTime(TableReader& table) {
    const toml::node* node = table.find("run_time");
    if (node == nullptr) {
        return std::nullopt;
    }
    RunTime time;
    if (node->is_table()) {
        table.table("run_time", [&](TableReader& own) { time = readDistribution(own); });
    } else if (equalsIgnoringCase(node->value_or(std::string_view()), "history")) {
        time.shape = RunTime::Shape::History;
    } else {
        table.duration("run_time", time.typical, 1);
    }
    return time;
}

bool readAction(TableReader& table, Action& action) {
    simulation::AdminAction& call = action.call;
    table.duration("at", call.at, 0);
    table.name("submitter", call.submitter);
    table.number<double>("factor", call.factor, 1, greatestFactor);
    table.number<std::int64_t>("ceiling", call.ceiling, -1, greatestWeight);
    table.number<std::int64_t>("floor", call.floor, 0, greatestWeight);
    return table.require("at") && table.require("submitter") && !call.submitter.empty() &&
           (call.ceiling || call.floor || table.require("factor"));
}

bool readJobBatch(TableReader& table, JobBatch& batch) {
    table.text("file", batch.file);
    table.name("user", batch.user);
    table.flag("earlier", batch.earlier);
    table.duration("at", batch.at, 0);
    table.duration("every", batch.every, 0);
    table.duration("removed_at", batch.removedAt, batch.at + 1);
    batch.runTime = readRunTime(table);
    if (const toml::node* macros = table.find("macros"); macros != nullptr && !macros->is_table()) {
        table.refuse("macros", Tr::tr("Write the macros as { name = \"value\", other = 2 }."));
    } else if (macros != nullptr) {
        for (const auto& [name, value] : *macros->as_table()) {
            std::ostringstream written;
            written << toml::toml_formatter(value);
            batch.macros.emplace_back(name.str(), value.value_exact<std::string>().value_or(written.str()));
        }
    }
    return table.require("file") && !batch.file.empty();
}

bool readSubmitter(TableReader& table, SubmitterSettings& submitter) {
    table.name("name", submitter.name);
    table.number<double>("priority", submitter.priority, 0.5, greatestFactor);
    table.number<double>("factor", submitter.factor, 1, greatestFactor);
    table.number<std::int64_t>("ceiling", submitter.ceiling, -1, greatestWeight);
    table.number<std::int64_t>("floor", submitter.floor, 0, greatestWeight);
    return table.require("name") && !submitter.name.empty();
}

bool readFactorRule(TableReader& table, FactorRule& rule) {
    table.name("pattern", rule.pattern);
    table.number<double>("factor", rule.factor, 1, greatestFactor);
    return table.require("pattern") && table.require("factor") && !rule.pattern.empty();
}

bool readCheck(TableReader& table, Check& check) {
    table.text("name", check.name);
    check.each = static_cast<Each>(table.choice("each", eachNames));
    check.where = table.expression("where");
    check.expect = table.expression("expect");
    table.number<std::int64_t>("at_least", check.atLeast, 0, greatestWeight);
    table.number<std::int64_t>("at_most", check.atMost, 0, greatestWeight);
    table.duration("over", check.over, 1);
    if (check.over && (check.each == Each::Machine || check.each == Each::MachineSubmitter)) {
        table.refuse("over", Tr::tr("A check over time is about each job, submitter or group, or the pool."));
    }
    return table.require("name") && table.require("each") && table.require("expect");
}

void readClock(TableReader& top, Settings& settings) {
    const toml::node* clock = top.find("clock");
    if (clock != nullptr && clock->is_date_time()) {
        const auto [date, time, offset] = clock->as_date_time()->get();
        const QDateTime moment({date.year, date.month, date.day}, {time.hour, time.minute, time.second});
        settings.clock = moment.toSecsSinceEpoch() + (offset ? moment.offsetFromUtc() - offset->minutes * 60 : 0);
    } else if (clock != nullptr && clock->is_integer()) {
        settings.clock = clock->as_integer()->get();
    } else if (clock != nullptr) {
        top.refuse(
            "clock",
            Tr::tr(
                "“clock” must be a date and time without quotes, such as 2026-03-02T14:00:00, or seconds since 1970."));
    }
}

void readFileNames(TableReader& table, FileNames& names) {
    std::optional<std::string> config;
    table.text("config", config);
    names.config.assign(config ? 1 : 0, config.value_or(""));
    table.text("machines", names.machines);
    table.text("jobs", names.jobs);
    table.text("userprio", names.userprio);
    table.text("history", names.history);
}

void readTime(TableReader& table, TimeSettings& time) {
    table.duration("until", time.until, 1);
    table.number<std::int64_t>("seed", time.seed, 0, std::numeric_limits<std::int64_t>::max());
    time.runTime = readRunTime(table);
    table.flag("replay", time.replay);
    table.duration("rules_every", time.rulesEvery, 0);
}

bool hasKnownFormat(SettingsFile& file, TableReader& top) {
    const toml::node* format = top.find("format");
    const std::int64_t number = format != nullptr ? format->value_exact<std::int64_t>().value_or(0) : 1;
    if (format == nullptr) {
        file.report({file.settings.source, {}}, Tr::tr("The file should begin with “format = 1”."), Severity::Warning);
    } else if (number > Settings::newestFormat) {
        top.refuse("format", Tr::tr("This project is in format %1, and this Matchbook reads only up to format %2. Open "
                                    "it with a newer one.")
                                 .arg(number)
                                 .arg(Settings::newestFormat));
    } else if (number < 1) {
        top.refuse("format", Tr::tr("“format” must be 1."));
    }
    return number <= Settings::newestFormat;
}

template <typename Entry, typename NameOf>
void dropRepeated(SettingsFile& file, std::vector<Entry>& entries, const NameOf& nameOf) {
    std::set<std::string> seen;
    std::erase_if(entries, [&](const Entry& entry) {
        const bool isRepeated = !seen.insert(nameOf(entry)).second;
        if (isRepeated) {
            file.report(entry.location, Tr::tr("There is an entry for %1 already.").arg(toQString(entry.name)));
        }
        return isRepeated;
    });
}

} // namespace

bool FactorRule::matches(std::string_view submitter) const {
    // After a mismatch, the last star takes one more character.
    std::size_t at = 0;
    std::optional<std::pair<std::size_t, std::size_t>> star;
    for (std::size_t index = 0; index < submitter.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            star = {++at, index};
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == submitter[index])) {
            ++at;
            ++index;
        } else if (star) {
            at = star->first;
            index = ++star->second;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == pattern.npos;
}

const FactorRule* Settings::ruleFor(std::string_view submitter) const {
    const auto rule = std::ranges::find_if(factorRules, [&](const FactorRule& one) { return one.matches(submitter); });
    return rule != factorRules.end() ? &*rule : nullptr;
}

std::string Settings::qualified(std::string_view name) const {
    return name.find('@') != name.npos ? std::string(name) : std::string(name) + '@' + domain;
}

Settings readSettings(const SourceFilePtr& source, Diagnostics& diagnostics) {
    Settings settings{.source = source};
    SettingsFile file(settings, diagnostics);
    // toml++ limits the nesting of brackets, but a long dotted key overflows its stack.
    static const QRegularExpression longKey(R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32})");
    if (const auto key = longKey.match(QString::fromLatin1(source->text().data(), std::ssize(source->text())));
        key.hasMatch()) {
        file.report({source, Span::between(key.capturedStart(), key.capturedEnd())},
                    Tr::tr("This key has more parts than the limit of 32."));
        return settings;
    }
    toml::table root;
    try {
        root = toml::parse(std::string_view(source->text()), std::string_view());
    } catch (const toml::parse_error& error) {
        file.report(file.placeOf(error.source()),
                    Tr::tr("This is not valid TOML. %1").arg(toQString(error.description())));
        return settings;
    }
    TableReader top(file, root, "");
    if (!hasKnownFormat(file, top)) {
        return settings;
    }
    top.text("title", settings.title);
    top.text("description", settings.description);
    top.name("domain", settings.domain);
    readClock(top, settings);
    settings.arrival = top.isSecond("arrival", "together", "one-by-one") ? Arrival::OneByOne : Arrival::Together;
    settings.queue = top.isSecond("queue", "dump", "submit-files") ? QueueSource::SubmitFiles : QueueSource::Dump;
    top.table("files", [&](TableReader& table) { readFileNames(table, settings.files); });
    top.table("time", [&](TableReader& table) { readTime(table, settings.time); });
    top.entries("machines", settings.machines, readMachineKind);
    top.entries("jobs", settings.jobs, readJobBatch);
    top.entries("submitters", settings.submitters, readSubmitter);
    top.entries("factor_rules", settings.factorRules, readFactorRule);
    top.entries("actions", settings.actions, readAction);
    top.entries("checks", settings.checks, readCheck);
    top.warnOfOtherKeys();
    dropRepeated(file, settings.machines, [](const MachineKind& kind) { return toLower(kind.name); });
    dropRepeated(file, settings.submitters, [&](const SubmitterSettings& one) { return settings.qualified(one.name); });
    return settings;
}

} // namespace matchbook::project
