#include "submit/cluster.h"

#include "submit/rules.h"
#include "text/cancel.h"

namespace matchbook::submit {
namespace {

/// A variable of the `queue` statement may be a command too, as in `queue arguments from list`. So each is also a
/// macro, which refers to the variable by this prefix.
constexpr std::string_view variablePrefix = "queue.";

} // namespace

std::optional<std::string> Cluster::variable(std::string_view name) const {
    const auto is = [&](std::string_view other) { return equalsIgnoringCase(name, other); };
    name.remove_prefix(name.starts_with(variablePrefix) ? variablePrefix.size() : 0);
    if (const auto found = std::ranges::find_if(variables_, is); found != variables_.end()) {
        return fields_[static_cast<std::size_t>(found - variables_.begin())];
    }
    std::optional<std::string> value;
    if (is("Process") || is("ProcId") || is("TaskId")) {
        value = std::to_string(jobs_.size());
    } else if (is("Step")) {
        value = std::to_string(step_);
    } else if (is("ItemIndex") || is("Row")) {
        value = std::to_string(row_);
    } else if (is("JobId")) {
        value = std::to_string(workspace_.options.clusterId) + '.' + std::to_string(jobs_.size());
    } else if (name == "$USER" || name == "$LOGNAME" || name == "$HOME") {
        value = (name == "$HOME" ? "/home/" : "") + workspace_.options.owner;
    }
    return value && workspace_.macros.findOwn(name) == nullptr ? value : std::nullopt;
}

config::Expander Cluster::expander() const {
    return config::Expander(workspace_.macros, [this](std::string_view name) { return variable(name); }, jobs_.size());
}

void Cluster::prepare(const Queue& queue, config::MacroTable& macros) {
    variables_ = queue.variables;
    fields_ = queue.fieldsOf(queue.items.empty() ? Queue::Item{} : queue.items.front());
    row_ = queue.items.empty() ? 0 : queue.items.front().index;
    step_ = 0;
    jobCount_ += queue.count * std::ssize(queue.items);
    for (const std::string& name : variables_) {
        macros.assignBuiltIn(name, "$(" + std::string(variablePrefix) + name + ')');
    }
    workspace_.definitions = macros.definitions();
    workspace_.isFirstJob = true;
    for (const config::Definition* definition : workspace_.definitions) {
        if (isForced(*definition)) {
            workspace_.forced.insert(forcedName(*definition));
        }
    }
    sharedByValues_.clear();
    shared_ = nullptr;
}

std::vector<Command> Cluster::describeFirstJob() {
    config::Expander macros = expander();
    classad::ClassAd ad = inherited_;
    Description first(workspace_, macros, ad);
    describeJob(first);
    if (jobs_.size() == 0) {
        inherited_ = ad;
    }
    describeRun(first);
    const std::vector<const config::Definition*> referredTo = macros.used();
    const absl::flat_hash_set<const config::Definition*> referred(referredTo.begin(), referredTo.end());

    varying_ = {};
    std::vector<Command> commands;
    for (const config::Definition* definition : workspace_.definitions) {
        config::Expander own = expander();
        config::Expansion expansion = own.mapped(*definition);
        if (own.varies()) {
            noteVarying(*definition, referred.contains(definition));
        }
        if (definition->origin == config::Origin::File) {
            commands.push_back({definition->statement, definition->knob, std::move(expansion.value),
                                workspace_.attributesOf[definition],
                                referred.contains(definition) || isPassedOver(definition->knob)});
        }
    }
    workspace_.isFirstJob = false;
    return commands;
}

void Cluster::noteVarying(const config::Definition& definition, bool isReferredTo) {
    if (isRunCommand(definition.knob)) {
        varying_.run = true;
    } else if (isFileCommand(definition.knob)) {
        varying_.files.push_back(&definition);
        // The log is relative to the folder.
        varying_.run = varying_.run || workspace_.macros.findOwn("log") != nullptr;
    } else if (isSizeCommand(definition.knob)) {
        varying_.sizes.push_back(&definition);
    } else if (isForced(definition) && !startsWithIgnoringCase(definition.knob, "MY.Requ")) {
        varying_.attributes.push_back(&definition);
    } else if (workspace_.used.contains(&definition) || !isReferredTo) {
        varying_.job.push_back(&definition);
    }
}

void Cluster::addJob() {
    constexpr std::size_t mostDescriptions = 1000;
    config::Expander macros = expander();
    std::string values;
    for (const config::Definition* definition : varying_.job) {
        if (workspace_.used.contains(definition) || definition->origin == config::Origin::File) {
            values.append(macros.plain(*definition).text).push_back('\0');
        }
    }
    for (const config::Definition* definition : varying_.files) {
        values.append(bearingOnMatching(macros.plain(*definition).text)).push_back('\0');
    }
    classad::ClassAd own;
    for (const config::Definition* definition : varying_.sizes) {
        Description job(workspace_, macros, own);
        values.append(describeSize(job, *definition)).push_back('\0');
    }
    if (sharedByValues_.size() > mostDescriptions) {
        sharedByValues_.clear();
        shared_ = nullptr;
    }
    const auto [entry, isNew] = sharedByValues_.try_emplace(values);
    if (isNew) {
        entry->second = inherited_;
        Description job(workspace_, macros, entry->second);
        describeJob(job);
        if (!varying_.run) {
            describeRun(job);
        }
        schedd_.admitCluster(entry->second, jobCount_);
    }
    if (std::exchange(shared_, &entry->second) != &entry->second) {
        jobs_.setBase(*shared_);
    }
    Description job(workspace_, macros, own, shared_);
    if (!varying_.files.empty()) {
        describeFiles(job);
    }
    if (varying_.run) {
        describeRun(job);
    }
    for (const config::Definition* definition : varying_.attributes) {
        setForcedAttribute(job, *definition);
    }
    schedd_.admitJob(*shared_, own, jobs_.size());
    jobs_.add(own);
}

std::vector<Command> Cluster::add(const Queue& queue, config::MacroTable& macros) {
    prepare(queue, macros);
    std::vector<Command> commands = describeFirstJob();
    for (const Queue::Item& item : queue.items) {
        fields_ = queue.fieldsOf(item);
        row_ = item.index;
        for (step_ = 0; step_ < queue.count && jobs_.size() < maxJobs; ++step_) {
            throwIfCancelled(workspace_.options.stop);
            addJob();
        }
    }
    return commands;
}

} // namespace matchbook::submit
