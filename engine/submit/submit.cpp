#include "submit/submit.h"

#include "config/interpreter.h"
#include "submit/cluster.h"
#include "text/tr.h"

#include <QDateTime>
#include <QFileInfo>

namespace matchbook::submit {
namespace {

class SubmitReader {
public:
    SubmitReader(const SourceFilePtr& file, const config::Config& config, const Options& options)
        : file_(config::parseFile(file, config::Dialect::Submit)),
          inputs_(std::make_shared<Inputs>(config, options.files)),
          finder_(config::folderOf(file->path()), options.files, config::Dialect::Submit),
          workspace_{options,
                     *inputs_,
                     reading_.macros,
                     QFileInfo(toQString(file->path())).absolutePath().toStdString(),
                     placeOfWholeFile(),
                     reading_.diagnostics},
          cluster_(workspace_),
          interpreter_(
              reading_, &finder_, config::Dialect::Submit,
              {[this](std::string_view name) { return cluster_.variable(name); },
               [this](const config::Statement& statement) { carryOut(statement); },
               [this](std::string_view category, std::string_view name) { return siteTemplate(category, name); }}) {}

    Submission read() {
        setBuiltInMacros();
        interpreter_.run(file_);
        if (!hasQueued_) {
            commands_ = cluster_.add({.items = {{}}}, reading_.macros);
        }
        findUnusedLines();
        // A file to include that is missing now may be there next time.
        if (reading_.files.size() > 1 ||
            std::ranges::count(file_->statements, config::StatementKind::Include, &config::Statement::kind) > 0) {
            inputs_->markUnrepeatable();
        }
        std::ranges::sort(commands_, {}, [](const Command& command) { return command.statement->location.span; });
        ads::TablePtr jobs = cluster_.finish();
        return {reading_.files, std::move(commands_), std::move(jobs), reading_.diagnostics, inputs_};
    }

private:
    Location placeOfWholeFile() const {
        const auto queue = std::ranges::find_if(file_->statements, config::isQueue);
        return queue != file_->statements.end() ? queue->nameLocation()
                                                : Location{file_->source, file_->source->lineSpan(1)};
    }

    void setBuiltInMacros() {
        const Options& options = workspace_.options;
        config::MacroTable& macros = builtIn_;
        for (const char* knob : {"ARCH", "OPSYS", "OPSYSANDVER", "OPSYSMAJORVER", "OPSYSVER", "SPOOL"}) {
            macros.assignBuiltIn(knob, inputs_->knob(knob).value_or(""));
        }
        for (const char* name : {"Cluster", "ClusterId", "JobListId"}) {
            macros.assignBuiltIn(name, std::to_string(options.clusterId));
        }
        const QDateTime now = QDateTime::fromSecsSinceEpoch(options.environment.now);
        for (const auto& [name, format] : {std::pair{"Year", "yyyy"}, {"Month", "MM"}, {"Day", "dd"}}) {
            macros.assignBuiltIn(name, now.toString(format).toStdString());
        }
        macros.assignBuiltIn("SUBMIT_TIME", std::to_string(options.environment.now));
        macros.assignBuiltIn("SUBMIT_FILE", QFileInfo(toQString(file_->source->path())).fileName().toStdString());
        macros.assignBuiltIn("IsLinux", "1");
        macros.assignBuiltIn("IsWindows", "0");
        for (const auto& [name, value] : options.macros) {
            reading_.macros.assignBuiltIn(name.starts_with('+') ? "MY." + name.substr(1) : name, value);
        }
    }

    std::optional<std::string> siteTemplate(std::string_view category, std::string_view name) {
        const std::string names = inputs_->knob("SUBMIT_TEMPLATE_NAMES").value_or("");
        const bool isListed =
            std::ranges::any_of(splitList(names), [&](auto listed) { return equalsIgnoringCase(listed, name); });
        if (!isListed || !equalsIgnoringCase(category, "template")) {
            return std::nullopt;
        }
        return inputs_->unexpanded("SUBMIT_TEMPLATE_" + std::string(name)).text();
    }

    void carryOut(const config::Statement& statement) {
        if (!config::isQueue(statement)) {
            const Location& place = statement.location;
            const Span last = place.file->lineSpan(place.file->lineColumn(place.span.end).line);
            interpreter_.report(
                {place.file, {std::max(last.begin, place.span.begin), place.span.end}}, Severity::Error,
                "submit-syntax",
                Tr::tr("This line is neither NAME = value nor a queue statement. If it belongs to the line "
                       "before it, that line needs a backslash at its end."));
            return;
        }
        hasQueued_ = true;
        Queue queue{.items = {{}}};
        try {
            // The items are expanded only where they are used.
            const std::size_t firstLine = std::min(statement.value.text().find('\n'), statement.value.text().size());
            const std::string text =
                interpreter_.expand(statement.value.slice(Span::between(0, firstLine))).value_or("") +
                statement.value.text().substr(firstLine);
            queue = readQueue(text, statement.location, workspace_.folder, *inputs_);
        } catch (const InputError& error) {
            workspace_.report(error.diagnostic());
        }
        commands_ = cluster_.add(queue, reading_.macros);
        if (inputs_->flag("SUBMIT_PREVENT_MULTI_QUEUE", true)) {
            refuseWhatFollows(statement);
            interpreter_.stop();
        }
    }

    void refuseWhatFollows(const config::Statement& queue) {
        const auto next = std::ranges::find_if(file_->statements, [&](const config::Statement& one) {
            return one.location.file == queue.location.file && one.location.span.begin > queue.location.span.begin &&
                   one.kind != config::StatementKind::Comment;
        });
        if (next != file_->statements.end()) {
            interpreter_.report(next->location, Severity::Error, "submit-after-queue",
                                Tr::tr("condor_submit refuses anything after the queue statement. Put this before it, "
                                       "or in a file of its own."));
        }
    }

    void findUnusedLines() {
        absl::flat_hash_set<const config::Statement*> consulted;
        for (const config::Definition* definition : reading_.consulted) {
            consulted.insert(definition != nullptr ? definition->statement : nullptr);
        }
        for (Command& command : commands_) {
            command.used = command.used || consulted.contains(command.statement);
            if (workspace_.options.strict && !command.used) {
                interpreter_.report(command.statement->nameLocation(), Severity::Warning, "submit-warning",
                                    Tr::tr("Nothing uses “%1”. Is it misspelt?").arg(toQString(command.name)));
            }
        }
    }

    config::ParsedFilePtr file_;
    std::shared_ptr<Inputs> inputs_;
    config::FileFinder finder_;
    config::MacroTable builtIn_{{.subsystem = ""}};
    config::Reading reading_{config::MacroTable({.subsystem = ""}, &builtIn_)};
    Workspace workspace_;
    Cluster cluster_;
    config::Interpreter interpreter_;
    std::vector<Command> commands_;
    bool hasQueued_ = false;
};

} // namespace

void Options::setUser(std::string_view user) {
    const std::size_t at = std::min(user.rfind('@'), user.size());
    owner = at > 0 ? user.substr(0, at) : owner;
    domain = at + 1 < user.size() ? user.substr(at + 1) : domain;
}

const Command* Submission::command(std::string_view name) const {
    const auto found =
        std::ranges::find_if(commands, [&](const Command& one) { return equalsIgnoringCase(one.name, name); });
    return found == commands.end() ? nullptr : &*found;
}

Submission submit(const SourceFilePtr& file, const config::Config& config, const Options& options) {
    return SubmitReader(file, config, options).read();
}

} // namespace matchbook::submit
