#include "project/settings_edits.h"

#include "text/json_writer.h"
#include "text/strings.h"

#include <QDateTime>

#include <fmt/ranges.h>

#include <algorithm>

namespace matchbook::project {
namespace {

/// A key and its value in TOML. Nothing for a key that is best left out.
using Field = std::pair<std::string, std::optional<std::string>>;
using Fields = std::vector<Field>;

/// JSON's strings are TOML's too.
std::string tomlString(std::string_view text) {
    std::string quoted;
    appendJsonString(quoted, text);
    return quoted;
}

std::string tomlLines(std::string_view text) {
    const bool fitsVerbatim = text.find("'''") == text.npos && text.find('\r') == text.npos;
    return fitsVerbatim ? "'''\n" + std::string(trim(text)) + "\n'''" : tomlString(text);
}

/// `units` begins with the one that `amount` is in.
std::string tomlSize(std::int64_t amount, std::string_view units) {
    constexpr std::int64_t step = 1024;
    for (; amount % step == 0 && units.size() > 1; amount /= step) {
        units.remove_prefix(1);
    }
    return fmt::format("\"{} {}B\"", amount, units.front());
}

std::optional<std::string> fieldIf(bool isWanted, std::string value) {
    return isWanted ? std::optional(std::move(value)) : std::nullopt;
}

template <typename Number>
std::optional<std::string> numberField(const std::optional<Number>& number) {
    return number ? std::optional(fmt::to_string(*number)) : std::nullopt;
}

Fields fieldsOf(const MachineKind& kind) {
    const MachineKind usual;
    return {{"name", tomlString(kind.name)},
            {"count", std::to_string(kind.count)},
            {"cpus", std::to_string(kind.cpus)},
            {"memory", tomlSize(kind.memoryMb, "MGT")},
            {"disk", fieldIf(kind.diskKb != usual.diskKb, tomlSize(kind.diskKb, "KMGT"))},
            {"gpus", fieldIf(kind.gpus != 0, std::to_string(kind.gpus))},
            {"gpu_capability", fieldIf(kind.gpuCapability != usual.gpuCapability, fmt::to_string(kind.gpuCapability))},
            {"gpu_memory", fieldIf(kind.gpuMemoryMb != usual.gpuMemoryMb, tomlSize(kind.gpuMemoryMb, "MGT"))},
            {"slots", fieldIf(!kind.partitionable, tomlString("static"))},
            {"config", fieldIf(!trim(kind.config.text()).empty(), tomlLines(kind.config.text()))}};
}

Fields fieldsOf(const JobBatch& batch) {
    std::vector<std::string> macros;
    macros.reserve(batch.macros.size());
    for (const auto& [name, value] : batch.macros) {
        macros.push_back((std::ranges::all_of(name, isWordCharacter) ? name : tomlString(name)) + " = " +
                         tomlString(value));
    }
    return {{"file", tomlString(batch.file)},
            {"user", fieldIf(!batch.user.empty(), tomlString(batch.user))},
            {"macros", fieldIf(!macros.empty(), fmt::format("{{ {} }}", fmt::join(macros, ", ")))},
            {"earlier", fieldIf(batch.earlier, "true")}};
}

Fields fieldsOf(const SubmitterSettings& submitter) {
    return {{"name", tomlString(submitter.name)},
            {"priority", numberField(submitter.priority)},
            {"factor", numberField(submitter.factor)},
            {"ceiling", numberField(submitter.ceiling)},
            {"floor", numberField(submitter.floor)}};
}

Fields fieldsOf(const FactorRule& rule) {
    return {{"pattern", tomlString(rule.pattern)}, {"factor", fmt::to_string(rule.factor)}};
}

Fields fieldsOf(const Check& check) {
    const auto expression = [](const std::string& text) {
        return text.find_first_of("'\r\n") == text.npos ? '\'' + text + '\'' : tomlString(text);
    };
    return {{"name", tomlString(check.name)},
            {"each", tomlString(eachNames.at(static_cast<std::size_t>(check.each)))},
            {"where", fieldIf(!check.where.empty(), expression(check.where.text()))},
            {"expect", expression(check.expect.text())},
            {"over", fieldIf(check.over.has_value(), tomlString(simulation::durationText(check.over.value_or(0))))},
            {"at_least", numberField(check.atLeast)},
            {"at_most", numberField(check.atMost)}};
}

std::string joinedFields(const Fields& fields, std::string_view separator) {
    std::vector<std::string> lines;
    for (const auto& [key, value] : fields) {
        if (value) {
            lines.push_back(key + " = " + *value);
        }
    }
    return fmt::to_string(fmt::join(lines, separator));
}

class SettingsEditor {
public:
    explicit SettingsEditor(const Settings& settings)
        : settings_(settings), text_(settings.source ? std::string_view(settings.source->text()) : "") {}

    template <typename Entry>
    TextEdits add(const std::string& table, const std::vector<Entry>& entries, const Entry& entry) {
        const Fields fields = fieldsOf(entry);
        const auto end = static_cast<std::uint32_t>(text_.size());
        if (!entries.empty() && isInline(entries.back().location)) {
            const std::uint32_t last = entries.back().location.span.end;
            return {{{last, last}, ", { " + joinedFields(fields, ", ") + " }"}};
        }
        if (const KeyPlace* empty = find("", table, {0, end})) {
            edits_.push_back({wholeLines(empty->whole), ""});
        }
        insertAfter(entries.empty() ? end : entries.back().location.span.end,
                    "\n[[" + table + "]]\n" + joinedFields(fields, "\n"));
        return std::move(edits_);
    }

    template <typename Entry>
    TextEdits change(const std::string& table, const Entry& before, const Entry& after) {
        const Fields old = fieldsOf(before);
        Fields fields = fieldsOf(after);
        if (isInline(before.location)) {
            return {{before.location.span, "{ " + joinedFields(fields, ", ") + " }"}};
        }
        std::erase_if(fields, [&](const Field& field) { return std::ranges::find(old, field) != old.end(); });
        return set(table, before.location.span, fields);
    }

    TextEdits setAtTop(const Field& field) {
        std::uint32_t end = 0;
        for (const KeyPlace& place : settings_.keys) {
            end = place.table.empty() ? std::max(end, place.whole.end) : end;
        }
        return set("", {0, end}, {field});
    }

    TextEdits remove(const Location& entry) const {
        if (isInline(entry)) {
            const std::size_t next = text_.find_first_not_of(whiteSpace, entry.span.end);
            return {{Span::between(entry.span.begin, text_[next] == ',' ? next + 1 : entry.span.end), ""}};
        }
        Span lines = wholeLines(entry.span);
        for (const std::string_view blankLine : {"\n\n", "\n\r\n"}) {
            lines.begin -= static_cast<std::uint32_t>(
                text_.substr(0, lines.begin).ends_with(blankLine) ? blankLine.size() - 1 : 0);
        }
        return {{lines, ""}};
    }

private:
    bool isInline(const Location& entry) const { return entry.span.in(text_).starts_with('{'); }

    Span wholeLines(Span span) const {
        const std::size_t end = text_.find('\n', span.end);
        return Span::between(text_.substr(0, span.begin).rfind('\n') + 1, end == text_.npos ? text_.size() : end + 1);
    }

    const KeyPlace* find(std::string_view table, std::string_view key, Span within) const {
        const auto found = std::ranges::find_if(settings_.keys, [&](const KeyPlace& place) {
            return place.table == table && place.key == key && within.contains(place.whole.begin);
        });
        return found == settings_.keys.end() ? nullptr : &*found;
    }

    /// After the line that `offset` is on, or at the very start for 0.
    void insertAfter(std::uint32_t offset, const std::string& lines) {
        const std::uint32_t at = offset == 0 ? 0 : wholeLines({offset, offset}).end;
        const std::string opening = trim(text_).empty() ? "format = 1\n" : at == 0 || text_[at - 1] == '\n' ? "" : "\n";
        edits_.push_back({{at, at}, withLineEndingOf(text_, opening + lines + '\n')});
    }

    TextEdits set(std::string_view table, Span within, const Fields& fields) {
        Fields added;
        for (const auto& [key, value] : fields) {
            if (const KeyPlace* place = find(table, key, within)) {
                edits_.push_back(value ? TextEdit{place->value, withLineEndingOf(text_, *value)}
                                       : TextEdit{wholeLines(place->whole), ""});
            } else if (value) {
                added.emplace_back(key, value);
            }
        }
        if (!added.empty()) {
            insertAfter(within.end, joinedFields(added, "\n"));
        }
        return std::move(edits_);
    }

    const Settings& settings_;
    std::string_view text_;
    TextEdits edits_;
};

const SubmitterSettings* findSubmitter(const Settings& settings, std::string_view name) {
    const auto found = std::ranges::find_if(settings.submitters, [&](const SubmitterSettings& one) {
        return settings.qualified(one.name) == settings.qualified(name);
    });
    return found == settings.submitters.end() ? nullptr : &*found;
}

} // namespace

TextEdits addMachineKind(const Settings& settings, const MachineKind& kind) {
    return SettingsEditor(settings).add("machines", settings.machines, kind);
}

TextEdits addJobBatch(const Settings& settings, const JobBatch& batch) {
    return SettingsEditor(settings).add("jobs", settings.jobs, batch);
}

TextEdits addFactorRule(const Settings& settings, const FactorRule& rule) {
    return SettingsEditor(settings).add("factor_rules", settings.factorRules, rule);
}

TextEdits addCheck(const Settings& settings, const Check& check) {
    return SettingsEditor(settings).add("checks", settings.checks, check);
}

TextEdits changeMachineKind(const Settings& settings, std::size_t index, const MachineKind& kind) {
    return SettingsEditor(settings).change("machines", settings.machines.at(index), kind);
}

TextEdits changeFactorRule(const Settings& settings, std::size_t index, const FactorRule& rule) {
    return SettingsEditor(settings).change("factor_rules", settings.factorRules.at(index), rule);
}

SubmitterSettings submitterSettings(const Settings& settings, std::string_view name) {
    const SubmitterSettings* found = findSubmitter(settings, name);
    return found != nullptr ? *found : SubmitterSettings{.name = std::string(name)};
}

TextEdits setSubmitter(const Settings& settings, const SubmitterSettings& submitter) {
    const SubmitterSettings* found = findSubmitter(settings, submitter.name);
    return found != nullptr ? SettingsEditor(settings).change("submitters", *found, submitter)
                            : SettingsEditor(settings).add("submitters", settings.submitters, submitter);
}

TextEdits removeEntry(const Settings& settings, const Location& entry) {
    return SettingsEditor(settings).remove(entry);
}

TextEdits setArrival(const Settings& settings, Arrival arrival) {
    return SettingsEditor(settings).setAtTop(
        {"arrival", tomlString(arrival == Arrival::Together ? "together" : "one-by-one")});
}

TextEdits setQueueSource(const Settings& settings, QueueSource queue) {
    return SettingsEditor(settings).setAtTop(
        {"queue", tomlString(queue == QueueSource::Dump ? "dump" : "submit-files")});
}

TextEdits setClock(const Settings& settings, std::optional<std::int64_t> clock) {
    const QString moment = QDateTime::fromSecsSinceEpoch(clock.value_or(0)).toUTC().toString(Qt::ISODate);
    return SettingsEditor(settings).setAtTop({"clock", fieldIf(clock.has_value(), moment.toStdString())});
}

} // namespace matchbook::project
