#include "analysis/live/subject.h"

#include "analysis/common/ad_labels.h"
#include "catalogue/settings.h"
#include "classad/printer.h"
#include "text/strings.h"
#include "text/tr.h"

#include <set>

namespace matchbook::analysis {
namespace {

using catalogue::AdKind;

bool seesSampleAds(const catalogue::Setting* setting) {
    return setting != nullptr && setting->isExpression() && (setting->my == AdKind::Slot || setting->my == AdKind::Job);
}

QString remarkOnOverlay(const project::Project& project, std::string_view knob) {
    const auto overlay = std::ranges::find_if(
        project.overlays, [&](const project::Overlay& each) { return equalsIgnoringCase(each.knob, knob); });
    if (overlay == project.overlays.end() || project.importedSlots->empty()) {
        return {};
    }
    const QString sentence = overlay->extends ? Tr::tr("This builds on each imported slot's own %1.")
                                              : Tr::tr("This replaces each imported slot's own %1.");
    return sentence.arg(toQString(overlay->attribute.text()));
}

class SubjectFinder {
public:
    explicit SubjectFinder(const project::Project& project) : project_(project) {}

    Subjects find() && {
        for (const config::Step* step : project_.config.steps()) {
            addKnob(*step);
        }
        for (const auto& submission : project_.submissions) {
            addCommands(*submission);
        }
        return std::move(subjects_);
    }

private:
    void addKnob(const config::Step& step) {
        const catalogue::Setting* setting = step.knob.empty() ? nullptr : catalogue::findKnob(step.knob);
        if (step.origin != config::Origin::File || !seesSampleAds(setting)) {
            return;
        }
        const config::Config reader = setting->daemon == "STARTD" ? project_.startdConfig
                                      : setting->daemon.empty()   ? project_.config
                                                                  : project_.config.as({setting->daemon});
        const config::Step* read = reader.stepOf(*step.statement);
        if (read == nullptr || !read->active) {
            return;
        }
        const auto* added = addAssignment(reader, *read, *setting, true);
        if (added == nullptr) {
            return;
        }
        for (const auto substitutions = added->source.substitutions(); const auto& macro : substitutions) {
            const config::Step* definition = reader.definition(macro.name);
            if (definition == nullptr || definition->origin != config::Origin::File) {
                continue;
            }
            // A knob that serves as a macro for the other ad, as DEFAULT_RANK often does, was written for that.
            const catalogue::Setting* own = catalogue::findKnob(macro.name);
            if (seesSampleAds(own) && own->my == setting->my) {
                continue;
            }
            if (seesSampleAds(own)) {
                forget(definition->statement->location);
            }
            addAssignment(reader, *definition, *setting, seesSampleAds(own));
        }
    }

    void forget(const Location& statement) {
        seen_.erase({statement.file->path(), statement.span.begin});
        std::erase_if(subjects_, [&](const Subject& subject) {
            return subject.statement.span == statement.span && subject.statement.file->path() == statement.file->path();
        });
    }

    /// A mere macro may be a fragment, so it counts only if it is an expression by itself.
    const Subject* addAssignment(const config::Config& reader, const config::Step& step,
                                 const catalogue::Setting& setting, bool isKnob) {
        if (!isNew(step.statement->location)) {
            return nullptr;
        }
        config::MappedText source = reader.expand(step).value;
        classad::Parsed parsed = classad::parse(source.text());
        if (source.empty() || (!isKnob && (!parsed.ok() || parsed.expression.is(classad::Kind::Literal)))) {
            return nullptr;
        }
        return &subjects_.emplace_back(Subject{.name = toQString(step.knob),
                                               .statement = step.statement->location,
                                               .source = std::move(source),
                                               .parsed = std::move(parsed),
                                               .my = setting.my,
                                               .target = setting.target,
                                               .inNegotiator = setting.daemon == "NEGOTIATOR",
                                               .remark = remarkOnOverlay(project_, step.knob)});
    }

    void addCommands(const submit::Submission& submission) {
        for (const submit::Command& command : submission.commands) {
            const catalogue::Setting* setting = catalogue::findSubmitCommand(command.name);
            if (!seesSampleAds(setting) || command.statement == nullptr || command.value.empty() ||
                !isNew(command.statement->location)) {
                continue;
            }
            subjects_.push_back({.name = toQString(command.statement->name),
                                 .statement = command.statement->location,
                                 .source = command.value,
                                 .parsed = classad::parse(command.value.text()),
                                 .my = setting->my,
                                 .target = setting->target,
                                 .ownJobs = submission.jobs});
        }
    }

    bool isNew(const Location& statement) {
        return !config::isBuiltIn(statement.file) && seen_.emplace(statement.file->path(), statement.span.begin).second;
    }

    const project::Project& project_;
    Subjects subjects_;
    std::set<std::pair<std::string, std::uint32_t>> seen_;
};

std::vector<config::MappedText> splitScratch(const SourceFilePtr& scratch) {
    std::vector<config::MappedText> entries;
    bool isOpen = false;
    bool continues = false;
    for (int line = 1; line <= scratch->lineCount(); ++line) {
        Span span = scratch->lineSpan(line);
        const std::string_view whole = span.in(scratch->text());
        const std::string_view text = trim(whole);
        if (text.empty() || text.starts_with('#')) {
            isOpen = isOpen && !text.empty();
            continue;
        }
        if (!isOpen || !(continues || isSpace(whole.front()))) {
            entries.emplace_back();
        }
        isOpen = true;
        continues = text.ends_with('\\');
        if (continues) {
            span.end = span.begin + static_cast<std::uint32_t>(whole.rfind('\\'));
        }
        entries.back().append(Location{scratch, span});
    }
    std::erase_if(entries, [](const config::MappedText& entry) { return trim(entry.text()).empty(); });
    return entries;
}

} // namespace

Subjects findSubjects(const project::Project& project) {
    return SubjectFinder(project).find();
}

Subjects scratchSubjects(const SourceFilePtr& scratch, AdKind my, const project::Project& project) {
    Subjects subjects;
    for (const config::MappedText& entry : splitScratch(scratch)) {
        const Span span{entry.pieces().front().source.span.begin, entry.pieces().back().source.span.end};
        config::MappedText source = project.startdConfig.expandText(entry).value;
        classad::Parsed parsed = classad::parse(source.text());
        subjects.push_back({.name = Tr::tr("Scratch, line %1").arg(scratch->lineColumn(span.begin).line),
                            .statement = {scratch, span},
                            .source = std::move(source),
                            .parsed = std::move(parsed),
                            .my = my,
                            .target = my == AdKind::Slot ? AdKind::Job : AdKind::Slot});
    }
    return subjects;
}

std::optional<Subject> requirementsSubject(const project::Project& project, ads::RowIndex job) {
    const classad::Expression* found = job < project.jobs->size() ? (*project.jobs)[job].find("Requirements") : nullptr;
    if (found == nullptr) {
        return std::nullopt;
    }
    const std::string text = classad::print(*found);
    Subject subject;
    subject.name = Tr::tr("Requirements of job %1").arg(jobLabel((*project.jobs)[job]));
    subject.source = config::MappedText(text, {});
    subject.parsed = classad::parse(text);
    subject.my = AdKind::Job;
    subject.target = AdKind::Slot;
    return subject;
}

const Subject* subjectNear(const Subjects& subjects, const std::string& path, std::uint32_t offset) {
    const Subject* nearest = nullptr;
    std::int64_t least = 0;
    for (const Subject& subject : subjects) {
        const auto [begin, end] = subject.statement.span;
        const auto distance =
            offset == 0 && begin > 0
                ? std::numeric_limits<int>::max() - std::ssize(subject.source.text())
                : std::max({std::int64_t{begin} - offset, std::int64_t{offset} - end, std::int64_t{0}});
        if (subject.statement.file->path() == path && (nearest == nullptr || distance < least)) {
            nearest = &subject;
            least = distance;
        }
    }
    return nearest;
}

std::optional<Diagnostic> syntaxError(const Subject& subject) {
    if (subject.parsed.ok()) {
        return std::nullopt;
    }
    const classad::SyntaxError& error = subject.parsed.errors.front();
    const Location where = subject.source.locateInUserFiles(error.span);
    return diagnose(config::isBuiltIn(where.file) ? subject.statement : where, Severity::Error, "syntax",
                    error.message);
}

std::optional<Diagnostic> blockingFault(const project::Project& project, const Subjects& subjects) {
    for (const Subject& subject : subjects) {
        if (!subject.parsed.ok() && (!subject.ownJobs || project.queue == project::QueueSource::SubmitFiles)) {
            return syntaxError(subject);
        }
    }
    const auto isBlocking = [&](const Diagnostic& diagnostic) {
        const auto file = std::ranges::find(project.files, diagnostic.path, &project::ProjectFile::path);
        return diagnostic.severity == Severity::Error && file != project.files.end() &&
               (file->role == project::Role::Config || file->role == project::Role::Settings);
    };
    const auto found = std::ranges::find_if(project.diagnostics, isBlocking);
    return found == project.diagnostics.end() ? std::nullopt : std::optional(*found);
}

} // namespace matchbook::analysis
