#include "assist/hover.h"

#include "assist/format.h"
#include "assist/navigation.h"
#include "catalogue/attributes.h"
#include "catalogue/functions.h"
#include "classad/printer.h"
#include "config/templates.h"
#include "lint/script.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QFileInfo>
#include <QStringList>

namespace matchbook::assist {
namespace {

using catalogue::AdKind;

QString shortened(std::string_view text) {
    constexpr std::size_t longest = 400;
    return toQString(text.substr(0, longest)) + (text.size() > longest ? QStringLiteral("…") : QString());
}

/// In a statement, `$(ITSELF)` is the knob's earlier value. Its name, or any other macro, is the final one.
config::Expansion expansionOf(const Request& request, const Cursor& cursor, std::string_view name) {
    const config::Config& config = request.project.config;
    if (request.content == Content::Submit) {
        const submit::Submission* submission = submissionOf(request);
        const submit::Command* command =
            submission != nullptr
                ? submission->command(name.starts_with('+') ? "MY." + std::string(name.substr(1)) : name)
                : nullptr;
        return command != nullptr ? config::Expansion{command->value} : config::Expansion{};
    }
    const bool isEarlierValue = cursor.role == Role::MacroName && cursor.statement != nullptr &&
                                equalsIgnoringCase(cursor.statement->name, name);
    if (!isEarlierValue) {
        return config.expand(name);
    }
    const config::Statement* earlier = definitionOf(request, cursor);
    const config::Step* step = earlier != nullptr ? config.stepOf(*earlier) : nullptr;
    return step != nullptr      ? config.expand(*step)
           : earlier != nullptr ? config.expandText(earlier->value)
                                : lint::defaults().expand(name);
}

class Describer {
public:
    Describer(const Request& request, const Cursor& cursor)
        : request_(request),
          cursor_(cursor),
          name_(cursor.span.in(request.source->text())),
          hover_{cursor.span, toQString(name_)} {}

    std::optional<Hover> run() {
        if (cursor_.role == Role::Name) {
            const std::string_view rest = std::string_view(request_.source->text()).substr(cursor_.span.end);
            const bool isCall = trim(rest.substr(0, rest.find('\n'))).starts_with('(');
            isCall ? function() : attribute();
        } else if (cursor_.role == Role::Template) {
            useTemplate();
        } else if (cursor_.role == Role::SettingName || cursor_.role == Role::MacroName ||
                   (cursor_.role == Role::Word && definitionOf(request_, cursor_) != nullptr)) {
            setting();
        }
        return hover_.about.isEmpty() && hover_.facts.empty() ? std::nullopt : std::optional(hover_);
    }

private:
    void add(const QString& label, const QString& text, bool isCode = false) {
        if (!text.isEmpty()) {
            hover_.facts.push_back({label, text, isCode});
        }
    }

    const classad::Ad* selected(AdKind ad) const {
        return ad == AdKind::Slot ? request_.slot : ad == AdKind::Job ? request_.job : nullptr;
    }

    void addKind(catalogue::ValueType type, catalogue::Unit unit, const std::vector<catalogue::Choice>& choices) {
        add(Tr::tr("Type"), displayName(type));
        add(Tr::tr("Unit"), displayName(unit));
        QStringList values;
        for (const catalogue::Choice& choice : choices) {
            values << toQString(choice.withLabel());
        }
        add(Tr::tr("Values"), values.join(QStringLiteral(", ")));
    }

    void function() {
        if (const catalogue::Function* known = catalogue::findFunction(name_)) {
            hover_.title = toQString(known->signature());
            hover_.about = known->about.translated();
            add(Tr::tr("Gives"), displayName(known->result));
            add(Tr::tr("Example"),
                known->example.empty() ? QString() : toQString(known->example + "  →  " + known->exampleValue), true);
            add(Tr::tr("Only in"), toQString(toLower(known->daemon)));
        }
    }

    void attribute() {
        if (!cursor_.isQualified && (equalsIgnoringCase(name_, "MY") || equalsIgnoringCase(name_, "TARGET"))) {
            const AdKind ad = equalsIgnoringCase(name_, "MY") ? cursor_.my : cursor_.target;
            add(Tr::tr("Here"), ad == AdKind::None ? Tr::tr("no ad") : displayName(ad));
            return;
        }
        // A bare name is the first ad's that has it. Failing that, it is described as the catalogue knows it.
        auto ad = std::ranges::find_if(
            cursor_.ads, [&](AdKind one) { return selected(one) != nullptr && selected(one)->has(name_); });
        if (ad == cursor_.ads.end()) {
            ad = std::ranges::find_if(cursor_.ads, [&](AdKind one) {
                return catalogue::findAttribute(one, name_) != nullptr || columnOf(one) != nullptr;
            });
        }
        if (ad == cursor_.ads.end()) {
            return;
        }
        add(Tr::tr("Attribute of"), displayName(*ad));
        if (const catalogue::Attribute* known = catalogue::findAttribute(*ad, name_)) {
            hover_.about = known->about.translated();
            addKind(known->type, known->unit, known->choices);
        }
        presentValue(*ad);
    }

    const ads::Table& tableOf(AdKind ad) const {
        return ad == AdKind::Slot ? *request_.project.slots : *request_.project.jobs;
    }
    const ads::Column* columnOf(AdKind ad) const {
        return ad == AdKind::Slot || ad == AdKind::Job ? tableOf(ad).column(name_) : nullptr;
    }

    void presentValue(AdKind ad) {
        if (const classad::Ad* own = selected(ad)) {
            const classad::Ad* other = selected(ad == AdKind::Slot ? AdKind::Job : AdKind::Slot);
            const classad::Expression* written = own->find(name_);
            if (written != nullptr && !written->is(classad::Kind::Literal)) {
                add(Tr::tr("Defined as"), shortened(classad::print(*written)), true);
            }
            add(Tr::tr("Value now"),
                shortened(classad::print(classad::evaluateAttribute(name_, *own, other, request_.project.environment))),
                true);
        }
        if ((ad == AdKind::Slot || ad == AdKind::Job) && !tableOf(ad).empty()) {
            const auto total = static_cast<int>(tableOf(ad).size());
            add(Tr::tr("Present in"), (ad == AdKind::Slot ? Tr::tr("%L1 of %Ln slot<|>%L1 of %Ln slots", nullptr, total)
                                                          : Tr::tr("%L1 of %Ln job<|>%L1 of %Ln jobs", nullptr, total))
                                          .arg(columnOf(ad) != nullptr ? columnOf(ad)->present().count() : 0));
        }
    }

    void useTemplate() {
        if (const config::Template* known = config::findTemplate(cursor_.statement->name, name_)) {
            add(Tr::tr("Stands for"), shortened(trim(known->text)), true);
        }
    }

    void origin() {
        const config::Statement* definition = definitionOf(request_, cursor_);
        if (cursor_.role == Role::SettingName) {
            const config::Step* builtIn =
                request_.content == Content::Config ? lint::defaults().definition(name_) : nullptr;
            add(Tr::tr("Default"), builtIn != nullptr ? shortened(builtIn->statement->value.text()) : QString(), true);
        }
        const std::optional<Location> place = definition != nullptr ? findDefinition(request_) : std::nullopt;
        if (place) {
            add(cursor_.role == Role::SettingName ? Tr::tr("Set before in") : Tr::tr("Set in"),
                Tr::tr("%1, line %2")
                    .arg(QFileInfo(toQString(place->file->path())).fileName(),
                         QString::number(place->file->lineColumn(place->span.begin).line)));
        } else if (cursor_.role != Role::SettingName && request_.content != Content::Submit) {
            add(Tr::tr("Set in"), lint::defaults().definition(name_) != nullptr ? Tr::tr("HTCondor's defaults")
                                                                                : Tr::tr("no file of this project"));
        }
    }

    void setting() {
        const catalogue::Setting* known = findSetting(request_.content, name_);
        if (known != nullptr) {
            hover_.about = known->about.translated();
            addKind(known->type, known->unit, known->choices);
            add(QStringLiteral("MY"), displayName(known->my));
            add(QStringLiteral("TARGET"), displayName(known->target));
            add(Tr::tr("Read by"), toQString(toLower(known->daemon)));
        }
        const config::Expansion expansion = expansionOf(request_, cursor_, name_);
        const std::string& text = expansion.value.text();
        if (expansion.fault) {
            add(Tr::tr("Expands to"), expansion.fault->message);
        } else if (cursor_.role != Role::SettingName || cursor_.statement == nullptr ||
                   text != cursor_.statement->value.text()) {
            add(Tr::tr("Expands to"), shortened(text), true);
        }
        if (cursor_.statement == nullptr || !config::isQueue(*cursor_.statement)) {
            origin();
        }
        valueOf(text, known != nullptr ? known->my : cursor_.my, known != nullptr ? known->target : cursor_.target,
                known != nullptr ? known->isExpression() || known->form == catalogue::Form::Constant
                                 : cursor_.my != AdKind::None);
    }

    void valueOf(const std::string& text, AdKind my, AdKind target, bool isExpression) {
        const classad::Parsed parsed = classad::parse(text);
        const bool lacksAd = (my == AdKind::Slot || my == AdKind::Job) && selected(my) == nullptr;
        if (!isExpression || !parsed.ok() || parsed.expression.is(classad::Kind::Literal)) {
            return;
        }
        const classad::ClassAd nothing;
        const classad::Value value =
            classad::evaluate(parsed.expression, selected(my) != nullptr ? *selected(my) : nothing, selected(target),
                              request_.project.environment);
        if (!lacksAd || !value.isUndefined()) {
            add(Tr::tr("Value now"), shortened(classad::print(value)), true);
        }
    }

    const Request& request_;
    const Cursor& cursor_;
    std::string_view name_;
    Hover hover_;
};

} // namespace

std::optional<Hover> hoverAt(const Request& request) {
    const Cursor cursor = cursorAt(request);
    return cursor.span.size() == 0 ? std::nullopt : Describer(request, cursor).run();
}

std::optional<Expanded> expandAt(const Request& request) {
    const Cursor cursor = cursorAt(request);
    const bool isOnMacro = cursor.role == Role::MacroName && cursor.span.size() > 0;
    if (!isOnMacro && (cursor.statement == nullptr || cursor.statement->kind != config::StatementKind::Assignment)) {
        return std::nullopt;
    }
    const std::string name = isOnMacro ? std::string(cursor.span.in(request.source->text())) : cursor.statement->name;
    const config::Expansion expansion = expansionOf(request, cursor, name);
    return Expanded{name, layOut(expansion.value.text()), expansion.fault ? expansion.fault->message : QString()};
}

} // namespace matchbook::assist
