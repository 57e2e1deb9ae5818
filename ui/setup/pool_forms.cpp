#include "ui/setup/pool_forms.h"

#include "project/settings_edits.h"
#include "text/tr.h"
#include "ui/setup/form.h"
#include "ui/theme/theme.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace matchbook::ui {
namespace {

constexpr int mostInForm = 1'000'000;
constexpr int mostMegabytes = 1 << 30;

std::string typedIn(const QLineEdit* field) {
    return field->text().trimmed().toStdString();
}

std::string requiredIn(const QLineEdit* field) {
    if (typedIn(field).empty()) {
        throw InputError({}, Tr::tr("Fill in “%1”.").arg(field->accessibleName()));
    }
    return typedIn(field);
}

} // namespace

void askForMachines(QWidget* parent, Workspace& workspace, std::optional<std::size_t> kind) {
    const project::MachineKind old =
        kind ? workspace.project()->settings.machines.at(*kind) : project::MachineKind{.name = "node", .count = 4};
    auto* form =
        new Form(parent, kind ? Tr::tr("Change Machines") : Tr::tr("Add Machines"),
                 Tr::tr("Machines of one kind, numbered after their name. They are written to matchbook.toml."));
    auto* name = form->addText("name", Tr::tr("Name"), toQString(old.name));
    auto* count = form->addNumber("count", Tr::tr("How many"), old.count, 1, mostInForm);
    auto* cpus = form->addNumber("cpus", Tr::tr("CPUs each"), old.cpus, 1, mostInForm);
    auto* memory = form->addNumber("memory", Tr::tr("Memory each"), old.memoryMb, 1, mostMegabytes, Tr::tr("MB"));
    auto* gpus = form->addNumber("gpus", Tr::tr("GPUs each"), old.gpus, 0, 1024);
    auto* partitionable =
        form->addCheck("partitionable", Tr::tr("One partitionable slot, not a slot for each CPU"), old.partitionable);
    auto* lines = new QPlainTextEdit(toQString(old.config.text()));
    lines->setFont(codeFont());
    lines->setTabChangesFocus(true);
    lines->setFixedHeight(QFontMetrics(codeFont()).lineSpacing() * 5);
    lines->setPlaceholderText(QStringLiteral("HighMemory = true"));
    form->addRow(Tr::tr("Own configuration"), lines);

    form->ask(kind ? Tr::tr("Change") : Tr::tr("Add"), [=, &workspace] {
        project::MachineKind changed = old;
        changed.name = requiredIn(name);
        changed.count = count->value();
        changed.cpus = cpus->value();
        changed.memoryMb = memory->value();
        changed.gpus = gpus->value();
        changed.partitionable = partitionable->isChecked();
        changed.config = config::MappedText(lines->toPlainText().toStdString(), {});
        workspace.edit({analysis::editSettings([&](const project::Settings& settings) {
            if (changed.name != old.name || !kind) {
                if (std::ranges::count(settings.machines, changed.name, &project::MachineKind::name) > 0) {
                    throw InputError({}, Tr::tr("There are machines called %1 already.").arg(toQString(changed.name)));
                }
            }
            return kind ? project::changeMachineKind(settings, *kind, changed)
                        : project::addMachineKind(settings, changed);
        })});
    });
}

void askForJobs(QWidget* parent, Workspace& workspace) {
    auto* form = new Form(parent, Tr::tr("Add Jobs"),
                          Tr::tr("This writes a submit file, and says in matchbook.toml who submits it."));
    auto* user = form->addText("user", Tr::tr("User"), QStringLiteral("alice"));
    auto* group = form->addText("group", Tr::tr("Accounting group"), {}, Tr::tr("none"));
    auto* count = form->addNumber("count", Tr::tr("How many"), 10, 1, mostInForm);
    auto* cpus = form->addNumber("cpus", Tr::tr("CPUs each"), 1, 1, mostInForm);
    auto* memory = form->addNumber("memory", Tr::tr("Memory each"), 2048, 1, mostMegabytes, Tr::tr("MB"));
    auto* gpus = form->addNumber("gpus", Tr::tr("GPUs each"), 0, 0, 1024);
    auto* requirements = form->addText("requirements", Tr::tr("Requirements"), {}, Tr::tr("none"));
    auto* file = form->addText("file", Tr::tr("File name"), {}, Tr::tr("the user's name"));
    form->ask(Tr::tr("Add"), [=, &workspace] {
        const std::string owner = requiredIn(user);
        const QString stem = file->text().trimmed().section(QStringLiteral(".sub"), 0, 0);
        workspace.edit(analysis::addJobs({stem.isEmpty() ? owner.substr(0, owner.find('@')) : stem.toStdString(), owner,
                                          typedIn(group), count->value(), cpus->value(), memory->value(), gpus->value(),
                                          typedIn(requirements)}));
        if (workspace.project()->queue == project::QueueSource::Dump && !workspace.project()->importedJobs->empty()) {
            workspace.setQueueSource(project::QueueSource::SubmitFiles);
        }
    });
}

void askForSubmitter(QWidget* parent, Workspace& workspace) {
    auto* form =
        new Form(parent, Tr::tr("Add Submitter"),
                 Tr::tr("What an admin would set with condor_userprio. A submitter takes part once it has jobs."));
    const QString unset = Tr::tr("not set");
    auto* name = form->addText("name", Tr::tr("Name"), {}, QStringLiteral("group.alice@example.org"));
    auto* factor = form->addText("factor", Tr::tr("Priority factor"), {}, unset);
    auto* priority = form->addText("priority", Tr::tr("Real priority"), {}, unset);
    auto* floor = form->addText("floor", Tr::tr("Floor"), {}, unset);
    auto* ceiling =
        form->addText("ceiling", Tr::tr("Ceiling"), {}, Tr::tr("a number, or a part of the pool such as 85%"));
    form->ask(Tr::tr("Add"), [=, &workspace] {
        const double poolSize =
            (floor->text() + ceiling->text()).contains(u'%') ? analysis::poolSizeOf(*workspace.project()) : 0;
        workspace.edit({analysis::changeSubmitter(requiredIn(name), [&](project::SubmitterSettings& settings) {
            // The submitter may have an entry already, of which an empty field changes nothing.
            const auto take = [](auto& setting, const auto& typed) { setting = typed ? typed : setting; };
            take(settings.factor, analysis::readFactor(factor->text()));
            take(settings.priority,
                 typedIn(priority).empty() ? std::nullopt : std::optional(analysis::readAmount(priority->text())));
            take(settings.floor, analysis::readLimit(floor->text(), poolSize));
            take(settings.ceiling, analysis::readLimit(ceiling->text(), poolSize));
        })});
    });
}

void askForGroup(QWidget* parent, Workspace& workspace) {
    auto* form = new Form(
        parent, Tr::tr("Add Group"),
        Tr::tr("This adds to the configuration. A quota is a number of CPUs, or a percentage of what the parent has."));
    auto* name = form->addText("name", Tr::tr("Name"), {}, QStringLiteral("physics.theory"));
    auto* quota = form->addText("quota", Tr::tr("Quota"), QStringLiteral("25%"));
    auto* surplus = form->addCheck("surplus", Tr::tr("Accepts what other groups leave unused"), true);
    form->ask(Tr::tr("Add"), [=, &workspace] {
        workspace.edit(analysis::addGroup(requiredIn(name), quota->text(), surplus->isChecked()));
    });
}

void askForFactorRule(QWidget* parent, Workspace& workspace) {
    auto* form = new Form(
        parent, Tr::tr("Add Factor Rule"),
        Tr::tr("The first rule whose pattern fits a submitter's full name sets its factor. * stands for any text."));
    auto* pattern = form->addText("pattern", Tr::tr("Pattern"), {}, QStringLiteral("*@biology.example.org"));
    auto* factor = form->addText("factor", Tr::tr("Priority factor"), QStringLiteral("1000"));
    form->ask(Tr::tr("Add"), [=, &workspace] {
        const project::FactorRule rule{requiredIn(pattern), *analysis::readFactor(toQString(requiredIn(factor)))};
        workspace.edit({analysis::editSettings(
            [&](const project::Settings& settings) { return project::addFactorRule(settings, rule); })});
    });
}

} // namespace matchbook::ui
