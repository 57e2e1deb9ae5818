#include "recipes/combination.h"

#include "text/strings.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace matchbook::recipes {
namespace {

QRegularExpression aroundKnob(const char* pattern, const std::string& knob) {
    return QRegularExpression(QLatin1String(pattern).arg(QRegularExpression::escape(toQString(knob))),
                              QRegularExpression::CaseInsensitiveOption);
}

/// `$(KNOB)`, or `$(KNOB:default)` with the colon and the default captured.
QRegularExpression referenceTo(const std::string& knob) {
    return aroundKnob(R"(\$\(%1(:[^)]*)?\))", knob);
}

/// The knob, and the names that override it for a daemon or for some slots.
QRegularExpression spellingsOf(const std::string& knob) {
    return aroundKnob(R"(^((STARTD|SCHEDD|NEGOTIATOR)\.)?(SLOT(_TYPE_)?\d+_)?%1$)", knob);
}

class Combiner {
public:
    explicit Combiner(const project::Project& project) : project_(project), config_(project.config) {}

    Combination run(const std::string& policy) {
        const config::ParsedFilePtr parsed = config::parseFile(makeSource("recipe", policy));
        std::uint32_t end = 0;
        for (const config::Statement& statement : parsed->statements) {
            result_.lines += statement.location.span.begin > end + 1 ? "\n" : "";
            end = statement.location.span.end;
            if (statement.kind == config::StatementKind::Assignment) {
                assign(statement);
            } else {
                result_.lines.append(statement.location.span.in(policy)) += '\n';
            }
        }
        result_.path = fileToExtend();
        return std::move(result_);
    }

private:
    void assign(const config::Statement& statement) {
        const std::string& knob = statement.name;
        spellings_.push_back(spellingsOf(knob));
        const bool extends = toQString(statement.value.text()).contains(referenceTo(knob));
        for (const std::string& name : namesToAssign(knob)) {
            const std::string value = !extends                   ? replacement(statement, name)
                                      : knob.ends_with("_NAMES") ? longerList(statement, name)
                                                                 : extension(statement, name);
            result_.lines += value.empty() ? "" : name + value + '\n';
        }
        for (const project::KindOfMachine& kind : project_.kinds) {
            const config::Step* own = kind.config.definition(knob);
            if (own != nullptr && !own->extends && own->shownAt().file == project_.settings.source) {
                result_.notes << Tr::tr("The machines called %1 set %2 for themselves, so this does not reach them.")
                                     .arg(toQString(kind.kind.name), toQString(knob));
            }
        }
    }

    std::vector<std::string> namesToAssign(const std::string& knob) const {
        std::vector<std::string> names{knob};
        for (const std::string& name : config_.names()) {
            if (equalsIgnoringCase(name, knob) || !spellings_.back().match(toQString(name)).hasMatch()) {
                continue;
            }
            // After a daemon's prefix, $(KNOB) is the value so far. In a slot's own knob it is the final one.
            const config::Step* step = config_.definition(name);
            if (name.ends_with('.' + knob) || step == nullptr ||
                !toQString(step->statement->value.text()).contains(referenceTo(knob))) {
                names.push_back(name);
            }
        }
        return names;
    }

    /// From the end of the name, as written.
    static std::string restOf(const config::Statement& statement) {
        return std::string(
            Span{statement.nameSpan.end, statement.location.span.end}.in(statement.location.file->text()));
    }

    std::string extension(const config::Statement& statement, const std::string& name) const {
        QString rest = toQString(restOf(statement));
        const QRegularExpression reference = referenceTo(statement.name);
        // A fallback stays unless HTCondor has a default, so that the line outlives those before it.
        const bool needsFallback = !config_.text(name) || !config::Config().text(name);
        rest.replace(reference, "$(" + toQString(name) + (needsFallback ? "\\1)" : ")"));
        return rest.toStdString();
    }

    std::string longerList(const config::Statement& statement, const std::string& name) const {
        const std::vector<std::string> listed = config_.list(name);
        std::string added;
        for (const std::string_view item : splitList(statement.value.text())) {
            const auto isItem = [&](const std::string& other) { return equalsIgnoringCase(item, other); };
            if (!item.starts_with('$') && std::ranges::none_of(listed, isItem)) {
                added.append(" ").append(item);
            }
        }
        return added.empty() ? "" : " = $(" + name + ')' + added;
    }

    /// An empty value only clears what is set.
    std::string replacement(const config::Statement& statement, const std::string& name) {
        const auto old = config_.sets(name) ? config_.text(name) : std::nullopt;
        if (old && !equalsIgnoringCase(*old, statement.value.text())) {
            result_.notes << Tr::tr("This replaces %1 = %2.").arg(toQString(name), toQString(*old).simplified());
        }
        if (old && !statement.value.empty()) {
            result_.lines += "# matchbook: ignore overwritten-setting\n";
        }
        return old || !statement.value.empty() ? restOf(statement) : "";
    }

    /// Branches not taken count too, since another daemon may take them.
    bool setsOneOfTheKnobs(const config::Step& step) const {
        const QString name = toQString(step.knob.empty() ? step.statement->name : step.knob);
        return step.statement->kind == config::StatementKind::Assignment && !config::isBuiltIn(step.shownAt().file) &&
               std::ranges::any_of(spellings_, [&](const auto& one) { return one.match(name).hasMatch(); });
    }

    /// The first file, unless another is read after its end and sets one of the knobs.
    std::string fileToExtend() const {
        if (config_.files().empty()) {
            return {};
        }
        const std::string& first = config_.files().front()->source->path();
        const bool includesAllOthers = !config_.sets("LOCAL_CONFIG_FILE") && !config_.sets("LOCAL_CONFIG_DIR") &&
                                       project_.pathFor(project::Role::Config) == first &&
                                       project_.sources.files.config.size() <= 1;
        std::string path = first;
        for (const config::Step* step : config_.steps()) {
            const SourceFilePtr& file = step->shownAt().file;
            if (!includesAllOthers && file && (file->path() == first || setsOneOfTheKnobs(*step))) {
                path = file->path();
            }
        }
        return path;
    }

    const project::Project& project_;
    const config::Config& config_;
    std::vector<QRegularExpression> spellings_;
    Combination result_;
};

} // namespace

Combination combine(const Order& order, const project::Project& project) {
    Combination combination = Combiner(project).run(order.fill(order.recipe().policy));
    const bool actsOnSubmit = order.recipe().policy.find("JOB_TRANSFORM_") != std::string::npos ||
                              order.recipe().policy.find("SUBMIT_REQUIREMENT_") != std::string::npos;
    if (actsOnSubmit && project.submitted == 0 && !project.jobs->empty()) {
        combination.notes << Tr::tr(
            "This acts on jobs as they are submitted, so it leaves the imported queue as it is.");
    }
    return combination;
}

} // namespace matchbook::recipes
