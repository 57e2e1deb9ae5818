#include "config/expander.h"

#include "config/macro_functions.h"
#include "text/tr.h"

#include <QStringList>

#include <algorithm>
#include <ranges>

namespace matchbook::config {
namespace {

bool isDollar(const Reference& reference, std::string_view text) {
    return reference.function == MacroFunction::None && equalsIgnoringCase(reference.body.in(text), "DOLLAR");
}

std::string_view characters(const std::string& text) {
    return text;
}

std::string_view characters(const MappedText& text) {
    return text.text();
}

/// HTCondor searches the whole text again after each replacement, which is how `$($(X)_START)` comes to work.
/// Only a reference that began shortly before can have been completed by it.
std::size_t whereToSearchAgain(std::string_view text, std::size_t replacedAt) {
    constexpr std::size_t longestStart = 256;
    std::size_t from = replacedAt - std::min(replacedAt, longestStart);
    while (from > 0 && text[from - 1] == '$') {
        --from;
    }
    return from;
}

/// Calls `replace` for each reference, leftmost first: either for `$(DOLLAR)`, which comes last, or for the others.
template <typename Text, typename Replace>
void replaceReferences(Text& text, bool dollars, const Replace& replace) {
    std::size_t from = 0;
    while (const auto reference = nextReference(characters(text), from)) {
        from = reference->span.end;
        if (isDollar(*reference, characters(text)) == dollars) {
            replace(*reference);
            from = whereToSearchAgain(characters(text), reference->span.begin);
        }
    }
}

std::string withDollars(std::string text) {
    replaceReferences(text, true,
                      [&](const Reference& dollar) { text.replace(dollar.span.begin, dollar.span.size(), "$"); });
    return text;
}

MappedText withDollars(MappedText text) {
    replaceReferences(text, true, [&](const Reference& dollar) {
        text.substitute(dollar.span, "DOLLAR", MappedText("$", text.locate(dollar.span)));
    });
    return text;
}

} // namespace

void Expander::fail(const char* rule, QString message) const {
    // The innermost place that the user can change.
    Location place;
    for (const Frame& frame : std::views::reverse(frames_)) {
        if (!isBuiltIn(place.file)) {
            break;
        }
        const std::size_t at =
            frame.following.empty() ? std::string::npos : frame.written->text().find(frame.following);
        place = frame.written->locate(at == std::string::npos ? frame.written->whole()
                                                              : Span::between(at, at + frame.following.size()));
        if (frame.definition != nullptr && frame.definition->usedAt != nullptr) {
            place = frame.definition->shownAt();
        }
    }
    throw Failure{std::make_shared<const Diagnostic>(diagnose(place, Severity::Error, rule, std::move(message)))};
}

void Expander::failOnCycle(const Definition& repeated) const {
    QStringList names;
    for (auto frame = std::ranges::find(frames_, &repeated, &Frame::definition); frame != frames_.end(); ++frame) {
        names << toQString(frame->definition->knob);
    }
    names << toQString(repeated.knob);
    fail("macro-cycle", Tr::tr("%1 is defined in terms of itself (%2). HTCondor hangs when it needs the value.")
                            .arg(names.front(), names.join(QStringLiteral(" → "))));
}

Expander::Known Expander::expandFrame(Frame frame, std::string text) {
    Known result{.inProgress = false};
    frames_.push_back(std::move(frame));
    try {
        std::size_t bytesMoved = 0;
        replaceReferences(text, false, [&](const Reference& reference) {
            frames_.back().following = reference.span.in(text);
            text.replace(reference.span.begin, reference.span.size(), replacement(reference, text));
            bytesMoved += text.size() - reference.span.begin;
            if (text.size() > maxValueBytes || ++frames_.back().substitutions > maxSubstitutions ||
                bytesMoved > 1000 * maxValueBytes) {
                fail("macro-limit", Tr::tr("This value expands past the limit of %1 MB or %L2 macros.")
                                        .arg(maxValueBytes >> 20U)
                                        .arg(maxSubstitutions));
            }
        });
        result.value.text = std::move(text);
    } catch (const Failure& failure) {
        result.value.fault = failure.fault;
    }
    result.substitutions = frames_.back().substitutions;
    result.depth = frames_.back().depth + 1;
    frames_.pop_back();
    return result;
}

const std::string& Expander::valueOf(const Definition& definition) {
    const auto tooDeep = [&] {
        fail("macro-limit", Tr::tr("Macros are nested here past the limit of %1 levels.").arg(maxDepth));
    };
    if (frames_.size() > maxDepth) {
        tooDeep();
    }
    const auto [entry, isNew] = known_.try_emplace(&definition);
    Known& known = entry->second;
    if (isNew) {
        const bool asWritten = !definition.extends && definition.speltAs == nullptr;
        known = expandFrame({&definition, &definition.statement->value},
                            asWritten ? definition.statement->value.text() : definition.unexpanded().text());
    } else if (known.inProgress) {
        failOnCycle(definition);
    }
    if (known.value.fault) {
        throw Failure{known.value.fault};
    }
    if (!frames_.empty()) {
        frames_.back().substitutions += known.substitutions;
        frames_.back().depth = std::max(frames_.back().depth, known.depth);
        if (known.depth > maxDepth) {
            tooDeep();
        }
    }
    return known.value.text;
}

std::optional<std::string> Expander::variable(std::string_view name) {
    auto value = variables_ ? variables_(name) : std::nullopt;
    varies_ = varies_ || value;
    return value;
}

const Definition* Expander::nonEmpty(std::string_view name) const {
    const Definition* definition = table_.find(name);
    return definition != nullptr && definition->size > 0 ? definition : nullptr;
}

std::optional<std::string> Expander::argument(std::string_view name) {
    if (auto value = variable(name)) {
        return value;
    }
    const Definition* definition = table_.find(name);
    return definition != nullptr ? std::optional(withDollars(valueOf(*definition))) : std::nullopt;
}

std::string Expander::replacement(const Reference& reference, std::string_view text) {
    const std::string_view name = reference.name.in(text);
    const std::string_view fallback = reference.fallback.value_or(Span{}).in(text);
    if (reference.function == MacroFunction::Env) {
        return variable('$' + std::string(name)).value_or(std::string(reference.fallback ? fallback : "UNDEFINED"));
    }
    if (reference.function == MacroFunction::None) {
        if (const auto value = variable(name)) {
            return std::string(value->empty() ? fallback : *value);
        }
        const Definition* definition = nonEmpty(name);
        return std::string(definition != nullptr ? valueOf(*definition) : fallback);
    }
    varies_ = varies_ || reference.function == MacroFunction::RandomChoice ||
              reference.function == MacroFunction::RandomInteger;
    try {
        return callFunction(reference, text, {[this](std::string_view knob) { return argument(knob); }, randomSeed_});
    } catch (const FunctionFailure& failure) {
        fail("macro-function", Tr::tr("HTCondor exits when it expands this. %1").arg(failure.message));
    }
}

/// Only for a text whose plain expansion has succeeded, which bounds the work.
MappedText Expander::map(MappedText text) {
    replaceReferences(text, false, [&](const Reference& reference) {
        const std::string name(reference.name.in(text.text()));
        MappedText value;
        if (reference.function != MacroFunction::None || variable(name)) {
            value = MappedText(replacement(reference, text.text()), text.locate(reference.span));
        } else if (const Definition* definition = nonEmpty(name)) {
            value = map(definition->unexpanded());
        } else if (reference.fallback) {
            value = text.slice(*reference.fallback);
        }
        text.substitute(reference.span, name, value);
    });
    return text;
}

Expander::Plain Expander::plain(const Definition& definition) {
    try {
        return {withDollars(valueOf(definition))};
    } catch (const Failure& failure) {
        return {.fault = failure.fault};
    }
}

Expander::Plain Expander::plain(const MappedText& text) {
    Plain value = expandFrame({.written = &text}, text.text()).value;
    value.text = withDollars(std::move(value.text));
    return value;
}

Expansion Expander::mapped(const Definition& definition) {
    const auto fault = plain(definition).fault;
    return fault ? Expansion{.fault = *fault} : Expansion{withDollars(map(definition.unexpanded()))};
}

Expansion Expander::mapped(const MappedText& text) {
    const auto fault = plain(text).fault;
    return fault ? Expansion{.fault = *fault} : Expansion{withDollars(map(text))};
}

std::vector<const Definition*> Expander::used() const {
    std::vector<const Definition*> definitions;
    definitions.reserve(known_.size());
    for (const auto& [definition, known] : known_) {
        definitions.push_back(definition);
    }
    return definitions;
}

} // namespace matchbook::config
