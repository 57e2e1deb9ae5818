#include "assist/completion.h"

#include "catalogue/attributes.h"
#include "catalogue/functions.h"
#include "classad/printer.h"
#include "config/templates.h"
#include "lint/script.h"
#include "text/strings.h"
#include "text/tr.h"

#include <algorithm>
#include <set>

namespace matchbook::assist {
namespace {

using catalogue::AdKind;

class Completer {
public:
    Completer(const Request& request, const Cursor& cursor)
        : request_(request),
          cursor_(cursor),
          text_(request.source->text()),
          typed_(toLower(Span{cursor.span.begin, request.offset}.in(text_))) {}

    Completions run() {
        bool isWanted = typed_.size() >= 2;
        switch (cursor_.role) {
        case Role::Nothing:
            break;
        case Role::SettingName:
            settings();
            break;
        case Role::MacroName:
            macros(")");
            isWanted = true;
            break;
        case Role::Template:
            templates();
            break;
        case Role::Word:
            words();
            break;
        case Role::Name:
            isWanted = isWanted || cursor_.isQualified;
            names();
            break;
        case Role::String:
            values(true);
            isWanted = true;
            break;
        }
        constexpr std::size_t mostItems = 200;
        std::ranges::move(containing_, std::back_inserter(beginning_));
        beginning_.resize(std::min(beginning_.size(), mostItems));
        return {cursor_.span, std::move(beginning_), isWanted};
    }

private:
    /// `describe` is called only for a match.
    template <typename Describe>
    void offer(std::string_view text, const Describe& describe, std::string suffix = {}) {
        std::string key = toLower(text);
        const std::size_t at = key.find(typed_);
        if (at != std::string::npos && (at == 0 || typed_.size() >= 3) && offered_.insert(key).second) {
            auto& list = at == 0 ? beginning_ : containing_;
            list.insert(key == typed_ ? list.begin() : list.end(), {std::string(text), describe(), std::move(suffix)});
        }
    }
    void offer(std::string_view text, const catalogue::Prose& about, std::string suffix = {}) {
        offer(text, [&] { return about.translated(); }, std::move(suffix));
    }

    bool isSubmit() const { return request_.content == Content::Submit; }
    const ads::Table* tableOf(AdKind ad) const {
        return ad == AdKind::Slot  ? request_.project.slots.get()
               : ad == AdKind::Job ? request_.project.jobs.get()
                                   : nullptr;
    }

    void settings() {
        const auto all = isSubmit() ? catalogue::submitCommands() : catalogue::knobs();
        const std::vector<std::string> groups = request_.project.config.list("GROUP_NAMES");
        for (const bool described : {true, false}) {
            for (const catalogue::Setting& setting : all) {
                if (setting.isObsolete || setting.about.english.empty() == described) {
                    continue;
                }
                if (!setting.isFamily()) {
                    offer(setting.name, setting.about, " = ");
                } else if (setting.name.ends_with("<group>")) {
                    std::ranges::for_each(groups, [&](const std::string& group) {
                        offer(setting.instance(group), setting.about, " = ");
                    });
                } else if (setting.name.ends_with('>') && isLetter(setting.name.front())) {
                    offer(setting.instance(""), setting.about);
                }
            }
        }
        if (isSubmit()) {
            offer("queue", [] { return Tr::tr("Makes the jobs, with the commands above it."); });
        } else {
            defaultKnobs(" = ");
        }
    }

    void defaultKnobs(const std::string& suffix) {
        static const std::vector<std::string> names = lint::defaults().defaultNames();
        for (const std::string& name : names) {
            offer(
                name,
                [&] { return toQString(lint::defaults().definition(name)->statement->value.text()).simplified(); },
                suffix);
        }
    }

    void ownMacros(const config::ParsedFile& file, const std::string& suffix) {
        for (const config::Statement& statement : file.statements) {
            if (statement.kind == config::StatementKind::Assignment && !statement.name.starts_with('+')) {
                offer(
                    statement.name, [&] { return toQString(statement.value.text().substr(0, 200)).simplified(); },
                    suffix);
            }
        }
    }

    void macros(const std::string& suffix) {
        if (cursor_.file) {
            ownMacros(*cursor_.file, suffix);
        }
        if (isSubmit()) {
            std::ranges::for_each(lint::submitMacros(), [&](std::string_view name) {
                offer(name, [] { return Tr::tr("Set when the job is submitted."); }, suffix);
            });
            return;
        }
        for (const config::ParsedFilePtr& file : request_.project.config.files()) {
            if (file->source->path() != request_.source->path()) {
                ownMacros(*file, suffix);
            }
        }
        defaultKnobs(suffix);
    }

    void templates() {
        const std::string_view before =
            Span{cursor_.statement->location.span.begin, cursor_.span.begin}.in(text_).substr(3);
        const std::size_t colon = before.find(':');
        for (const config::Template& one : config::allTemplates()) {
            if (colon == std::string_view::npos) {
                offer(one.category, [] { return QString(); }, " : ");
            } else if (equalsIgnoringCase(trim(before.substr(0, colon)), one.category)) {
                offer(one.name, [&] { return toQString(one.text.substr(0, 200)).simplified(); });
            }
        }
    }

    void words() {
        const std::string name = cursor_.setting != nullptr ? cursor_.setting->name : "";
        const auto plain = [&](std::string_view word) { offer(word, [] { return QString(); }); };
        if (name == "accounting_group") {
            std::ranges::for_each(request_.project.config.list("GROUP_NAMES"), plain);
        } else if (name == "DAEMON_LIST") {
            std::ranges::for_each(catalogue::wordsFor("<daemon>"), plain);
        } else if (name == "STARTD_ATTRS" || name == "SUBMIT_ATTRS") {
            ownMacros(*cursor_.file, "");
        } else if (cursor_.setting != nullptr) {
            std::ranges::for_each(cursor_.setting->choices, plain, &catalogue::Choice::value);
        }
    }

    /// The attribute in `Name == ` before the place, if there is one.
    std::string_view comparedAttribute(std::uint32_t end) const {
        std::string_view before = trim(Span{cursor_.valueBegin, end}.in(text_));
        const std::size_t operatorBegin = before.find_last_not_of("=!?") + 1;
        if (before.size() - operatorBegin < 2 || !before.ends_with('=')) {
            return {};
        }
        before = trim(before.substr(0, operatorBegin));
        const auto start = std::find_if_not(before.rbegin(), before.rend(), isWordCharacter);
        return before.substr(static_cast<std::size_t>(before.rend() - start));
    }

    void sampledValues(AdKind ad, std::string_view name, bool isInString) {
        constexpr std::size_t mostLookedAt = 5000;
        const ads::Column* column = tableOf(ad) != nullptr ? tableOf(ad)->column(name) : nullptr;
        const QString detail = ad == AdKind::Slot ? Tr::tr("In the project's slots") : Tr::tr("In the project's jobs");
        for (std::size_t code = 1; column != nullptr && code < std::min(column->cells().size(), mostLookedAt); ++code) {
            if (const classad::Value& value = column->cells()[code].value(); value.isString()) {
                const std::string quoted = classad::print(value);
                offer(
                    isInString ? quoted.substr(1, quoted.size() - 2) : quoted, [&] { return QString(detail); },
                    isInString ? "\"" : "");
            }
        }
    }

    void possibleValues(const catalogue::Attribute& attribute, bool isInString) {
        const bool isText = attribute.type == catalogue::ValueType::String;
        for (const catalogue::Choice& choice : attribute.choices) {
            if (isText || !isInString) {
                offer(
                    isText && !isInString ? '"' + choice.value + '"' : choice.value,
                    [&] { return toQString(choice.label); }, isInString ? "\"" : "");
            }
        }
    }

    void values(bool isInString) {
        const std::string_view name = comparedAttribute(cursor_.span.begin - (isInString ? 1 : 0));
        for (const AdKind ad : name.empty() ? std::vector<AdKind>() : cursor_.ads) {
            sampledValues(ad, name, isInString);
            if (const catalogue::Attribute* known = catalogue::findAttribute(ad, name)) {
                possibleValues(*known, isInString);
            }
        }
    }

    void attributes(bool described) {
        for (const AdKind ad : cursor_.ads) {
            for (const catalogue::Attribute& attribute : catalogue::attributes()) {
                if (attribute.ad == ad && attribute.about.english.empty() != described) {
                    offer(attribute.name, attribute.about);
                }
            }
        }
    }

    void sampledAttributes() {
        for (const AdKind ad : cursor_.ads) {
            for (const ads::ColumnPtr& column :
                 tableOf(ad) != nullptr ? std::span(tableOf(ad)->columns()) : std::span<const ads::ColumnPtr>()) {
                offer(column->name().text(), [&] {
                    return column->cells().size() > 1
                               ? Tr::tr("For example %1")
                                     .arg(toQString(classad::print(column->cells()[1]).substr(0, 200)))
                               : QString();
                });
            }
        }
    }

    void names() {
        if (!cursor_.isQualified) {
            values(false);
        }
        attributes(true);
        if (!cursor_.isQualified) {
            for (const auto& [word, ad] : {std::pair{"MY.", cursor_.my}, {"TARGET.", cursor_.target}}) {
                if (ad != AdKind::None) {
                    offer(word, [kind = ad] { return displayName(kind); });
                }
            }
            std::ranges::for_each(std::array{"true", "false", "undefined"},
                                  [&](const char* word) { offer(word, [] { return QString(); }); });
            for (const catalogue::Function& function : catalogue::functions()) {
                offer(function.name, function.about, "(");
            }
        }
        sampledAttributes();
        attributes(false);
    }

    const Request& request_;
    const Cursor& cursor_;
    std::string_view text_;
    std::string typed_;
    std::set<std::string> offered_;
    std::vector<Completion> beginning_;
    std::vector<Completion> containing_;
};

} // namespace

Completions complete(const Request& request) {
    const Cursor cursor = cursorAt(request);
    return cursor.role == Role::Nothing ? Completions{} : Completer(request, cursor).run();
}

TextEdit accept(std::string_view text, Span span, const Completion& choice) {
    const std::string_view rest = text.substr(span.end, text.find('\n', span.end) - span.end);
    const bool hasSuffix = choice.suffix.empty() || trim(rest).starts_with(trim(choice.suffix));
    return {span, choice.text + (hasSuffix ? "" : choice.suffix)};
}

} // namespace matchbook::assist
