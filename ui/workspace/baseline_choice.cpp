#include "ui/workspace/baseline_choice.h"

#include "text/tr.h"
#include "ui/workspace/workspace.h"

#include <QDir>
#include <QLocale>
#include <QTime>

namespace matchbook::ui {

BaselineChoice::BaselineChoice(Workspace& workspace) : workspace_(workspace) {
    useSavedFiles();
    connect(&workspace, &Workspace::opened, this, &BaselineChoice::useSavedFiles);
    connect(&workspace, &Workspace::textLoaded, this, [this] {
        // What has just been read need not be read again, and shares its tables with the edits to come.
        const Snapshot& text = *workspace_.writtenSnapshot();
        if (isTheText() && !text.fault && text.project->pending.empty()) {
            discard(std::exchange(baseline_, analysis::Baseline::ofSaved(text.project)));
        }
    });
    connect(&workspace.documents(), &Documents::modifiedChanged, this, &BaselineChoice::changed, Qt::QueuedConnection);
}

void BaselineChoice::useSavedFiles() {
    use(std::make_shared<analysis::Baseline>(), Tr::tr("the saved files"), Tr::tr("Compared with the saved files."),
        true);
}

void BaselineChoice::pin() {
    if (const project::ProjectPtr project = workspace_.writtenProject(); project && project->pending.empty()) {
        const QString time = QLocale().toString(QTime::currentTime(), QStringLiteral("HH:mm:ss"));
        use(std::make_shared<analysis::Baseline>(project), Tr::tr("the version pinned at %1").arg(time),
            Tr::tr("Compared with a version that was pinned while editing."));
    }
}

void BaselineChoice::useFolder(const QString& path) {
    use(std::make_shared<analysis::Baseline>(path.toStdString()), QDir(path).dirName(),
        analysis::describeBaselineAt(path.toStdString()));
}

bool BaselineChoice::isTheText() const {
    return isSaved_ && workspace_.documents().modifiedPaths().empty();
}

void BaselineChoice::use(std::shared_ptr<analysis::Baseline> baseline, QString label, QString note, bool isSaved) {
    discard(std::exchange(baseline_, std::move(baseline)));
    label_ = std::move(label);
    note_ = std::move(note);
    isSaved_ = isSaved;
    Q_EMIT changed();
}

} // namespace matchbook::ui
