#include "config/macro_table.h"

#include <algorithm>

namespace matchbook::config {
namespace {

bool spellSameTruth(std::string_view left, std::string_view right) {
    return equalsIgnoringCase(left, right) && (equalsIgnoringCase(left, "true") || equalsIgnoringCase(left, "false"));
}

/// Puts a value together without recursion, since a knob may be extended thousands of times.
class Assembler {
public:
    MappedText assemble(const Definition& definition) {
        enter(definition, std::nullopt);
        while (!open_.empty()) {
            advance();
        }
        return std::move(text_);
    }

private:
    struct Open {
        const Definition* definition;
        std::optional<std::size_t> substitution;
        bool needsPrefix;
        bool needsSeparator;
        std::size_t nextBinding = 0;
        std::uint32_t copied = 0;
    };

    void enter(const Definition& definition, std::optional<std::size_t> substitution) {
        const bool appends = definition.appendedTo != nullptr;
        open_.push_back({definition.speltAs != nullptr && substitution ? definition.speltAs : &definition, substitution,
                         appends, appends});
    }

    void substitute(const Definition* earlier, std::string_view name, Location reference) {
        const std::size_t index =
            text_.beginSubstitution(std::string(name), std::move(reference), static_cast<int>(open_.size()) - 1);
        if (earlier != nullptr) {
            enter(*earlier, index);
        }
    }

    void advance() {
        Open& top = open_.back();
        const Definition& definition = *top.definition;
        const Statement& statement = *definition.statement;
        if (std::exchange(top.needsPrefix, false)) {
            substitute(definition.appendedTo, definition.knob, statement.nameLocation());
        } else if (std::exchange(top.needsSeparator, false)) {
            text_.append(MappedText(*statement.appendsWith, {statement.location.file, statement.operatorSpan}));
        } else if (top.nextBinding < definition.bindings.size()) {
            const Definition::Binding& binding = definition.bindings[top.nextBinding++];
            text_.append(statement.value.slice(Span{std::exchange(top.copied, binding.span.end), binding.span.begin}));
            if (binding.isReference) {
                const std::string_view written = binding.span.in(statement.value.text());
                substitute(binding.earlier, nextReference(written)->name.in(written),
                           statement.value.locate(binding.span));
            }
        } else {
            text_.append(statement.value.slice(Span{top.copied, statement.value.whole().end}));
            if (top.substitution) {
                text_.endSubstitution(*top.substitution);
            }
            open_.pop_back();
        }
    }

    MappedText text_;
    std::vector<Open> open_;
};

MacroTable readDefaults(std::vector<ParsedFilePtr>& keep) {
    MacroTable table({.subsystem = ""});
    for (const char* path : {":/htcondor/defaults.conf", ":/htcondor/detected.conf"}) {
        keep.push_back(parseFile(makeSource("<defaults>", Files().read(path)->text())));
        for (const Statement& statement : keep.back()->statements) {
            if (statement.kind == StatementKind::Assignment) {
                table.assign({.statement = &statement, .knob = statement.name, .origin = Origin::Default});
            }
        }
    }
    return table;
}

} // namespace

MappedText Definition::unexpanded() const {
    if (!bindings.empty() || appendedTo != nullptr) {
        return Assembler().assemble(*this);
    }
    MappedText value = statement->value;
    if (speltAs != nullptr) {
        value.respell(speltAs->statement->value.text());
    }
    return value;
}

MacroTable::MacroTable(Scope scope, const MacroTable* defaults) : scope_(std::move(scope)), defaults_(defaults) {
    for (const std::string& prefix : {scope_.localName, scope_.subsystem}) {
        if (!prefix.empty()) {
            prefixes_.push_back(toLower(prefix) + '.');
        }
    }
}

const Definition* MacroTable::findByKey(const std::string& key) const {
    const auto found = byLowerCaseName_.find(key);
    return found == byLowerCaseName_.end() ? nullptr : found->second;
}

const Definition* MacroTable::findDefault(const std::string& key) const {
    const Definition* found = findByKey(key);
    return found != nullptr || defaults_ == nullptr ? found : defaults_->findDefault(key);
}

const Definition* MacroTable::find(std::string_view name) const {
    const std::string key = toLower(name);
    for (const std::string& prefix : prefixes_) {
        if (const Definition* found = findDefault(prefix + key)) {
            return found;
        }
    }
    return findDefault(key);
}

std::vector<const Definition*> MacroTable::definitions() const {
    std::vector<const Definition*> all;
    all.reserve(byLowerCaseName_.size());
    for (const auto& [key, definition] : byLowerCaseName_) {
        all.push_back(definition);
    }
    std::ranges::sort(all, LessIgnoringCase(), &Definition::knob);
    return all;
}

std::set<std::string, LessIgnoringCase> MacroTable::namesWithPrefix(std::string_view prefix) const {
    auto names = defaults_ != nullptr ? defaults_->namesWithPrefix(prefix) : std::set<std::string, LessIgnoringCase>();
    const std::string start = toLower(prefix);
    for (const auto& [key, definition] : byLowerCaseName_) {
        if (key.starts_with(start)) {
            names.insert(definition->knob);
        }
    }
    return names;
}

const Definition& MacroTable::record(Step step) {
    return all_.emplace_back(Definition{std::move(step)});
}

bool MacroTable::isSelf(std::string_view knob, std::string_view name) const {
    return equalsIgnoringCase(knob, name) || std::ranges::any_of(prefixes_, [&](const std::string& prefix) {
               return startsWithIgnoringCase(knob, prefix) && equalsIgnoringCase(knob.substr(prefix.size()), name);
           });
}

void MacroTable::bindSelfReferences(Definition& definition) const {
    const std::string_view text = definition.statement->value.text();
    std::size_t from = 0;
    while (const auto reference = nextReference(text, from)) {
        from = reference->span.end;
        if (reference->function != MacroFunction::None || !isSelf(definition.knob, reference->name.in(text))) {
            continue;
        }
        const Definition* earlier = find(reference->name.in(text));
        if (reference->fallback && (earlier == nullptr || earlier->size == 0)) {
            definition.bindings.push_back({{reference->span.begin, reference->fallback->begin}, nullptr, false});
            definition.bindings.push_back({{reference->fallback->end, reference->span.end}, nullptr, false});
            from = reference->fallback->begin;
        } else {
            definition.bindings.push_back({reference->span, earlier});
        }
    }
    // A reference inside a fallback may claim the parenthesis that closes the outer one.
    std::ranges::sort(definition.bindings, {}, &Definition::Binding::span);
    std::uint32_t reached = 0;
    std::erase_if(definition.bindings, [&](const Definition::Binding& binding) {
        return binding.span.begin < std::exchange(reached, std::max(reached, binding.span.end));
    });
}

const Definition* MacroTable::assign(Step step) {
    Definition definition{std::move(step)};
    const Statement& statement = *definition.statement;
    std::string key = toLower(definition.knob);
    definition.previous = findByKey(key);
    definition.size = statement.value.text().size();
    bindSelfReferences(definition);
    const auto add = [&](const Definition* earlier) {
        definition.size += earlier != nullptr ? earlier->size : 0;
        definition.parts += earlier != nullptr ? earlier->parts : 0;
    };
    for (const Definition::Binding& binding : definition.bindings) {
        definition.size -= binding.span.size();
        add(binding.earlier);
    }
    const Definition* earlier = statement.appendsWith ? findDefault(key) : nullptr;
    if (earlier != nullptr && earlier->size > 0) {
        definition.appendedTo = earlier;
        definition.size += statement.appendsWith->size();
        add(earlier);
    }
    if (definition.size > maxValueBytes || definition.parts > maxValueBytes / 8) {
        return nullptr;
    }
    definition.extends = !definition.bindings.empty() || statement.appendsWith;
    if (defaults_ != nullptr && definition.previous == nullptr && !definition.extends && definition.size <= 5) {
        const Definition* standard = defaults_->findDefault(key.substr(key.find('.') + 1));
        if (standard != nullptr && spellSameTruth(standard->statement->value.text(), statement.value.text())) {
            definition.speltAs = standard;
        }
    }
    return byLowerCaseName_[std::move(key)] = &all_.emplace_back(std::move(definition));
}

void MacroTable::assignBuiltIn(std::string_view name, std::string_view value) {
    const Location place{makeSource("<defaults>", std::string(value)), Span::between(0, value.size())};
    builtIn_.push_back({.kind = StatementKind::Assignment,
                        .location = place,
                        .name = std::string(name),
                        .value = MappedText(place),
                        .valueSpan = place.span});
    assign({.statement = &builtIn_.back(), .knob = std::string(name), .origin = Origin::Default});
}

const MacroTable& htcondorDefaults() {
    static std::vector<ParsedFilePtr> files;
    static const MacroTable table = readDefaults(files);
    return table;
}

} // namespace matchbook::config
