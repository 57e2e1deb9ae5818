#include "analysis/samples/case_samples.h"

#include "classad/printer.h"
#include "pool/attributes.h"
#include "project/settings_edits.h"
#include "text/strings.h"

#include <fmt/format.h>

namespace matchbook::analysis {
namespace {

using project::Project;

/// "case1", or the first such name that is not taken.
std::string unusedCaseName(const std::function<bool(const std::string&)>& isTaken) {
    std::string name;
    for (int number = 1; name.empty() || isTaken(name); ++number) {
        name = "case" + std::to_string(number);
    }
    return name;
}

std::span<const classad::Expression> cellsOf(const ads::Table& table, classad::Name name) {
    return table.column(name) != nullptr ? std::span(table.column(name)->cells())
                                         : std::span<const classad::Expression>();
}

classad::ClassAd dumpedSlotFor(const AdSource& source, const std::vector<Variation>& variations) {
    auto slot = classad::ClassAd::copyOf((*source.table)[source.row]);
    // It stays on its machine, whose name the policy may read.
    const std::string host = '@' + pool::textOf(slot, pool::attribute::machine);
    const std::string name = unusedCaseName([&](const std::string& each) {
        return std::ranges::count(cellsOf(*source.table, pool::attribute::name), classad::Value::string(each + host),
                                  &classad::Expression::value) > 0;
    });
    slot.set(pool::attribute::name, classad::Value::string(name + host));
    return classad::ClassAd::copyOf(varied(slot, variations, false));
}

classad::ClassAd dumpedJobFor(const AdSource& source, const std::vector<Variation>& variations) {
    auto job = classad::ClassAd::copyOf((*source.table)[source.row]);
    double lastCluster = 0;
    for (const classad::Expression& cell : cellsOf(*source.table, pool::attribute::clusterId)) {
        lastCluster = std::max(lastCluster, std::min(cell.value().number().value_or(0), 1e15));
    }
    job.set(pool::attribute::clusterId, classad::Value::integer(static_cast<std::int64_t>(lastCluster) + 1));
    job.set(pool::attribute::procId, classad::Value::integer(0));
    job.set(pool::attribute::jobStatus, classad::Value::integer(1));
    for (const char* name : {"GlobalJobId", "RemoteHost"}) {
        job.remove(name);
    }
    return classad::ClassAd::copyOf(varied(job, variations, true));
}

Editing addingMachineLike(project::MachineKind kind, const std::vector<Variation>& variations) {
    std::string config(trim(kind.config.text()));
    for (const auto& [ofJob, attribute, value] : variations) {
        if (ofJob) {
            continue;
        }
        const bool isSize = kind.partitionable && value && value->is(classad::Type::Integer) && value->asInteger() > 0;
        if (isSize && attribute == pool::attribute::cpus) {
            kind.cpus = value->asInteger();
        } else if (isSize && attribute == pool::attribute::memory) {
            kind.memoryMb = value->asInteger();
        } else {
            config += fmt::format("\n{0} = {1}\nSTARTD_ATTRS = $(STARTD_ATTRS) {0}", attribute.text(),
                                  value ? classad::print(*value) : "undefined");
        }
    }
    kind.count = 1;
    kind.config = config::MappedText(config, {});
    return editSettings([kind](const project::Settings& settings) {
        project::MachineKind named = kind;
        named.name = unusedCaseName([&](const std::string& name) {
            return std::ranges::count(settings.machines, name, &project::MachineKind::name) > 0;
        });
        return project::addMachineKind(settings, named);
    });
}

/// The plainest job, and a line for each attribute in which `job` differs from that.
std::string submitFileGiving(const classad::Ad& job, const std::string& user, const Project& project) {
    static const auto setBySchedd = splitList("clusterid procid globaljobid qdate enteredcurrentstatus cmd iwd "
                                              "jobsubmitfile totalsubmitprocs owner user");
    std::string text = "executable = job.sh\n";
    submit::Options options{.domain = project.settings.domain, .environment = project.environment};
    options.setUser(user);
    const ads::TablePtr plain = submit::submit(makeSource("case.sub", text + "queue\n"), project.config, options).jobs;
    const classad::ClassAd given = plain->empty() ? classad::ClassAd() : classad::ClassAd::copyOf((*plain)[0]);
    std::map<std::string, std::string> lines;
    for (const classad::Attribute& attribute : given.attributes()) {
        if (!job.has(attribute.name)) {
            lines.emplace(attribute.name.text(), "undefined");
        }
    }
    for (const auto& [name, expression] : job.attributes()) {
        if (!given.has(name) || *given.find(name) != *expression) {
            lines.emplace(name.text(), classad::print(*expression));
        }
    }
    for (const auto& [name, value] : lines) {
        if (std::ranges::count(setBySchedd, toLower(name)) == 0) {
            text += fmt::format("MY.{} = {}\n", name,
                                QByteArray::fromStdString(value).replace("$(", "$(DOLLAR)(").toStdString());
        }
    }
    return text + "queue\n";
}

Editings addingJob(const classad::Ad& job, const Project& project) {
    std::string user = pool::textOf(job, pool::attribute::user);
    user.replace(0, user.find('@'), pool::textOf(job, pool::attribute::owner));
    const std::string settings = pathToWrite(project, project::Role::Settings);
    const std::string name = unusedCaseName([&](const std::string& each) {
        const std::string path = settings.substr(0, settings.rfind('/') + 1) + each + ".sub";
        return Files().exists(path) || std::ranges::count(project.files, path, &project::ProjectFile::path) > 0;
    });
    return addSubmitFile(name + ".sub", submitFileGiving(job, user, project), user);
}

} // namespace

CaseSamples samplesFor(const PolicyFinding::Case& found, const Project& project) {
    CaseSamples samples{.job = found.sample->job, .slot = found.sample->slot};
    const std::vector<Variation>& variations = found.found.variations;
    if (!std::ranges::all_of(variations, &Variation::ofJob)) {
        if (const project::KindOfMachine* kind = project.kindOf(samples.slot)) {
            samples.edits.push_back(addingMachineLike(kind->kind, variations));
            samples.slot += project.slots->size() - kind->firstRow;
        } else if (const auto source = sourceOfAd(project, AdSet::Slots, samples.slot)) {
            samples.copies.push_back({*source, dumpedSlotFor(*source, variations)});
            ++samples.slot;
        }
    }
    if (std::ranges::any_of(variations, &Variation::ofJob)) {
        if (const auto source = sourceOfAd(project, AdSet::Jobs, samples.job)) {
            samples.copies.push_back({*source, dumpedJobFor(*source, variations)});
            ++samples.job;
        } else {
            std::ranges::move(addingJob(found.job, project), std::back_inserter(samples.edits));
            samples.job = project.jobs->size();
        }
    }
    return samples;
}

} // namespace matchbook::analysis
