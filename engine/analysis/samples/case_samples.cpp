#include "analysis/samples/case_samples.h"

#include "classad/printer.h"
#include "pool/attributes.h"
#include "project/settings_edits.h"
#include "text/strings.h"

#include <fmt/format.h>

namespace matchbook::analysis {
namespace {

using project::Project;
using RowFinder = std::function<std::optional<ads::RowIndex>(const Project&)>;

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
    return editSettings([kind](const project::Settings& settings) { return project::addMachineKind(settings, kind); });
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

RowFinder addCaseMachine(CaseSamples& samples, project::MachineKind kind, const classad::Ad& slot,
                         const std::vector<Variation>& variations, const Project& project) {
    kind.name = unusedCaseName([&](const std::string& name) {
        return std::ranges::count(project.settings.machines, name, &project::MachineKind::name) > 0;
    });
    samples.edits.push_back(addingMachineLike(kind, variations));
    const auto nameOnMachine = [](const classad::Ad& ad) {
        const std::string name = pool::textOf(ad, pool::attribute::name);
        return name.substr(0, name.find('@'));
    };
    return [nameOnMachine, name = kind.name,
            wanted = nameOnMachine(slot)](const Project& loaded) -> std::optional<ads::RowIndex> {
        const auto added = std::ranges::find_if(
            loaded.kinds, [&](const project::KindOfMachine& each) { return each.kind.name == name; });
        if (added == loaded.kinds.end() || added->rowCount == 0) {
            return std::nullopt;
        }
        for (ads::RowIndex row = added->firstRow; row < added->firstRow + added->rowCount; ++row) {
            if (nameOnMachine((*loaded.slots)[row]) == wanted) {
                return row;
            }
        }
        return added->firstRow;
    };
}

RowFinder addCaseSlot(CaseSamples& samples, const PolicyFinding::Case& found, const Project& project) {
    const std::vector<Variation>& variations = found.found.variations;
    ads::RowIndex row = found.sample->slot;
    if (const project::KindOfMachine* kind = project.kindOf(row)) {
        return addCaseMachine(samples, kind->kind, (*project.slots)[row], variations, project);
    }
    // A slot that an earlier job has carved is not in the dump, but follows one of its machine that is.
    auto source = sourceOfAd(project, AdSet::Slots, row);
    while (!source && row > 0) {
        source = sourceOfAd(project, AdSet::Slots, --row);
    }
    if (!source) {
        return [](const Project&) { return std::optional<ads::RowIndex>(); };
    }
    samples.copies.push_back({*source, dumpedSlotFor(*source, variations)});
    return [copy = source->row + 1, before = source->table->size()](const Project& loaded) {
        return loaded.importedSlots->size() > before ? sameSlot(*loaded.importedSlots, copy, *loaded.slots)
                                                     : std::nullopt;
    };
}

RowFinder addCaseSubmitFile(CaseSamples& samples, const classad::Ad& job, const Project& project) {
    std::string user = pool::textOf(job, pool::attribute::user);
    user.replace(0, user.find('@'), pool::textOf(job, pool::attribute::owner));
    const std::string settings = pathToWrite(project, project::Role::Settings);
    const std::string name = unusedCaseName([&](const std::string& each) {
        const std::string path = settings.substr(0, settings.rfind('/') + 1) + each + ".sub";
        return Files().exists(path) || std::ranges::count(project.files, path, &project::ProjectFile::path) > 0;
    });
    const std::string file = name + ".sub";
    std::ranges::move(addSubmitFile(file, submitFileGiving(job, user, project), user),
                      std::back_inserter(samples.edits));
    return [file](const Project& loaded) -> std::optional<ads::RowIndex> {
        const auto& batches = loaded.settings.jobs;
        const auto batch = std::ranges::find(batches, file, &project::JobBatch::file);
        if (batch == batches.end()) {
            return std::nullopt;
        }
        const ads::Table& jobs = *loaded.submissions.at(static_cast<std::size_t>(batch - batches.begin()))->jobs;
        return rowLike(jobs, 0, *loaded.jobs, {pool::attribute::clusterId, pool::attribute::procId});
    };
}

RowFinder addCaseJob(CaseSamples& samples, const PolicyFinding::Case& found, const Project& project) {
    const auto source = sourceOfAd(project, AdSet::Jobs, found.sample->job);
    if (!source) {
        return addCaseSubmitFile(samples, found.job, project);
    }
    samples.copies.push_back({*source, dumpedJobFor(*source, found.found.variations)});
    return [copy = source->row + 1, before = source->table->size()](const Project& loaded) {
        return loaded.jobs->size() > before ? std::optional(copy) : std::nullopt;
    };
}

} // namespace

CaseSamples samplesFor(const PolicyFinding::Case& found, const Project& project) {
    CaseSamples samples;
    RowFinder findJob = [row = found.sample->job](const Project&) { return std::optional(row); };
    RowFinder findSlot = [table = project.slots, row = found.sample->slot](const Project& loaded) {
        return sameSlot(*table, row, *loaded.slots);
    };
    if (!std::ranges::all_of(found.found.variations, &Variation::ofJob)) {
        findSlot = addCaseSlot(samples, found, project);
    }
    if (std::ranges::any_of(found.found.variations, &Variation::ofJob)) {
        findJob = addCaseJob(samples, found, project);
    }
    samples.find = [findJob, findSlot](const Project& loaded) {
        const auto job = findJob(loaded);
        const auto slot = findSlot(loaded);
        return job && slot ? std::optional(Selection{*job, *slot}) : std::nullopt;
    };
    return samples;
}

} // namespace matchbook::analysis
