#pragma once

#include "classad/parser.h"
#include "project/settings.h"
#include "submit/sizes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QStringList>

#include <toml++/toml.h>

#include <set>

// Typed values from TOML, with their places.
namespace matchbook::project {

class SettingsFile {
public:
    SettingsFile(Settings& settings, Diagnostics& diagnostics) : settings(settings), diagnostics_(diagnostics) {}

    /// toml++ counts lines and characters.
    std::uint32_t offsetOf(toml::source_position position) const {
        const SourceFile& file = *settings.source;
        const Span line = file.lineSpan(std::clamp(static_cast<int>(position.line), 1, file.lineCount()));
        std::uint32_t offset = line.begin + (line.begin == 0 && file.text().starts_with("\xEF\xBB\xBF") ? 3 : 0);
        for (auto column = position.column; column > 1 && offset < line.end; --column) {
            do {
                ++offset;
            } while ((static_cast<unsigned char>(file.text()[offset]) & 0xC0U) == 0x80U);
        }
        return offset;
    }

    Location placeOf(const toml::source_region& region) const {
        return {settings.source, {offsetOf(region.begin), std::max(offsetOf(region.begin), offsetOf(region.end))}};
    }

    void report(const Location& place, QString message, Severity severity = Severity::Error) {
        diagnostics_.push_back(diagnose(place, severity, "project-settings", std::move(message)));
    }

    Settings& settings;

private:
    Diagnostics& diagnostics_;
};

/// Reads the keys of one table. A value that is missing or wrong leaves its target as it was.
class TableReader {
public:
    TableReader(SettingsFile& file, const toml::table& table, const std::string& name)
        : file_(file), table_(table), location_(file.placeOf(table.source())) {
        const bool hasHeader = !table.is_inline();
        location_.span.end =
            hasHeader ? file.settings.source->lineSpan(std::max(1, static_cast<int>(table.source().begin.line))).end
                      : location_.span.end;
        for (const auto& [key, node] : table) {
            const Span value = file.placeOf(node.source()).span;
            const std::uint32_t begin = file.offsetOf(key.source().begin);
            if (begin < value.begin) {
                file.settings.keys.push_back({name, std::string(key.str()), {begin, value.end}, value});
            }
            location_.span.end = std::max(location_.span.end, value.end);
        }
    }

    const Location& location() const { return location_; }

    /// Call it last.
    void warnOfOtherKeys() {
        for (const auto& [key, node] : table_) {
            if (!asked_.contains(key.str())) {
                QStringList known;
                std::ranges::transform(asked_, std::back_inserter(known), toQString);
                file_.report(
                    file_.placeOf(key.source()),
                    Tr::tr("“%1” means nothing here. The keys are: %2.").arg(toQString(key.str()), known.join(", ")),
                    Severity::Warning);
            }
        }
    }

    const toml::node* find(std::string_view key) {
        asked_.insert(key);
        return table_.get(key);
    }

    bool require(std::string_view key) {
        if (table_.get(key) == nullptr) {
            file_.report(location_, Tr::tr("This entry needs “%1”.").arg(toQString(key)));
        }
        return table_.get(key) != nullptr;
    }

    void refuse(std::string_view key, QString message) {
        file_.report(file_.placeOf(table_.get(key)->source()), std::move(message));
    }

    template <typename Target>
    void text(std::string_view key, Target& target) {
        if (const toml::node* node = find(key); node != nullptr && node->is_string()) {
            target = node->as_string()->get();
        } else if (node != nullptr) {
            refuse(key, Tr::tr("“%1” must be text in quotes.").arg(toQString(key)));
        }
    }

    /// Text that becomes part of the name of a machine or a submitter.
    void name(std::string_view key, std::string& target) {
        std::string given = target;
        text(key, given);
        if (given != target && (given.empty() || given.find_first_of(" \t\r\n\"\\") != given.npos)) {
            refuse(key, Tr::tr("“%1” must be one word, with no blanks or quotes.").arg(toQString(key)));
        } else {
            target = std::move(given);
        }
    }

    template <typename Target>
    void flag(std::string_view key, Target& target) {
        if (const toml::node* node = find(key); node != nullptr && !node->is_boolean()) {
            refuse(key, Tr::tr("“%1” must be true or false.").arg(toQString(key)));
        } else if (node != nullptr) {
            target = node->as_boolean()->get();
        }
    }

    template <typename Number, typename Target>
    void number(std::string_view key, Target& target, Number least, Number most) {
        const toml::node* node = find(key);
        const auto value = node != nullptr && node->is_number() ? node->value<Number>() : std::nullopt;
        if (value && *value >= least && *value <= most) {
            target = Number{*value};
        } else if (node != nullptr) {
            const QString message = std::is_integral_v<Number> ? Tr::tr("“%1” must be a whole number from %L2 to %L3.")
                                                               : Tr::tr("“%1” must be a number from %L2 to %L3.");
            refuse(key, message.arg(toQString(key)).arg(least).arg(most));
        }
    }

    void size(std::string_view key, std::int64_t& target, std::int64_t unit) {
        if (const toml::node* node = find(key)) {
            const auto amount = node->is_string() ? submit::readSize(node->as_string()->get(), unit)
                                                  : node->value_exact<std::int64_t>();
            if (amount.value_or(0) > 0 && *amount < std::int64_t{1} << 50U) {
                target = *amount;
            } else {
                refuse(key, Tr::tr("“%1” must be a size such as \"32 GB\".").arg(toQString(key)));
            }
        }
    }

    template <typename Target>
    void duration(std::string_view key, Target& target, Seconds least) {
        const toml::node* node = find(key);
        const auto seconds = node != nullptr && node->is_string() ? simulation::readDuration(node->as_string()->get())
                             : node != nullptr                    ? node->value_exact<Seconds>()
                                                                  : std::nullopt;
        if (seconds && *seconds >= least && *seconds <= simulation::longestDuration) {
            target = Seconds{*seconds};
        } else if (node != nullptr) {
            refuse(key, Tr::tr("“%1” must be a time such as \"90s\", \"30m\", \"2h\" or \"7d\", from %2 to %3.")
                            .arg(toQString(key), toQString(simulation::durationText(least)),
                                 toQString(simulation::durationText(simulation::longestDuration))));
        }
    }

    /// Calls `read` for the table `[key]`, if there is one.
    template <typename Read>
    void table(std::string_view key, const Read& read) {
        if (const toml::node* node = find(key); node != nullptr && !node->is_table()) {
            refuse(key, Tr::tr("“%1” must be a table: [%1]").arg(toQString(key)));
        } else if (node != nullptr) {
            TableReader reader(file_, *node->as_table(), std::string(key));
            read(reader);
            reader.warnOfOtherKeys();
        }
    }

    /// The index of the value among `words`, of which the first is the default.
    std::size_t choice(std::string_view key, std::span<const std::string_view> words) {
        std::string word(words.front());
        text(key, word);
        const auto found = std::ranges::find(words, toLower(word));
        if (found == words.end()) {
            QStringList known;
            std::ranges::transform(words, std::back_inserter(known), toQString);
            refuse(key, Tr::tr("“%1” must be one of: %2.").arg(toQString(key), known.join(", ")));
        }
        return found == words.end() ? 0 : static_cast<std::size_t>(found - words.begin());
    }

    bool isSecond(std::string_view key, std::string_view first, std::string_view second) {
        return choice(key, std::array{first, second}) == 1;
    }

    /// Empty if it is missing or does not parse.
    config::MappedText expression(std::string_view key) {
        const config::MappedText written = lines(key);
        config::MappedText source = written.slice(trim(written.text()));
        const classad::Parsed parsed = classad::parse(source.text());
        if (!source.empty() && !parsed.ok()) {
            file_.report(source.locate(parsed.errors.front().span), parsed.errors.front().message);
        }
        return parsed.ok() ? std::move(source) : config::MappedText();
    }

    /// A string, a line at a time. Each line keeps its place in the file, unless it has escapes.
    config::MappedText lines(std::string_view key) {
        std::string value;
        text(key, value);
        config::MappedText mapped;
        const Location place = value.empty() ? Location{} : file_.placeOf(table_.get(key)->source());
        std::size_t from = place.span.begin;
        for (std::size_t begin = 0; begin < value.size();) {
            const std::size_t end = std::min(value.find('\n', begin), value.size());
            const std::string_view line = std::string_view(value).substr(begin, end - begin);
            const std::size_t at = std::string_view(place.file->text()).substr(0, place.span.end).find(line, from);
            from = at != line.npos ? at + line.size() : from;
            mapped.append(
                config::MappedText(line, {place.file, at != line.npos ? Span::between(at, from) : place.span}));
            mapped.append(config::MappedText("\n", {place.file, Span::between(from, from)}));
            begin = end + 1;
        }
        return mapped;
    }

    /// Calls `read` for each `[[key]]`, and keeps the entries for which it returns true.
    template <typename Entry>
    void entries(std::string_view key, std::vector<Entry>& target, bool (*read)(TableReader&, Entry&)) {
        const toml::node* node = find(key);
        if (node == nullptr || (node->is_array() && node->as_array()->empty())) {
            return;
        }
        if (!node->is_array_of_tables()) {
            refuse(key,
                   Tr::tr("Write each entry under a header of its own, with two brackets: [[%1]]").arg(toQString(key)));
            return;
        }
        for (const toml::node& item : *node->as_array()) {
            TableReader reader(file_, *item.as_table(), std::string(key));
            Entry entry{.location = reader.location()};
            if (read(reader, entry)) {
                target.push_back(std::move(entry));
            }
            reader.warnOfOtherKeys();
        }
    }

private:
    SettingsFile& file_;
    const toml::table& table_;
    Location location_;
    std::set<std::string_view> asked_;
};

} // namespace matchbook::project
