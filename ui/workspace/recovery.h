#pragma once

#include "ui/workspace/lane.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <optional>

namespace matchbook::ui {

class Workspace;

/// Keeps a copy of the unsaved work outside the project, and finds the copies that killed programs have left.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// What a program that was killed had not saved.
    struct Leftover {
        QString copy;
        /// What to open: the project's folder, or its single files.
        QStringList project;
        std::vector<std::string> paths{};
        /// Those of `paths` that have been written since.
        std::vector<std::string> changedOnDisk{};
    };

    Recovery(Workspace& workspace, const QString& folder, QObject* parent);
    /// An orderly end has asked about unsaved work, so it leaves no copy.
    ~Recovery() override;

    /// The newest, of any project.
    std::optional<Leftover> newestLeftover() const;
    std::optional<Leftover> leftoverOfOpenProject() const;
    /// Makes its changes again, unsaved, so that Undo leads to what is on disk.
    /// Throws InputError if some cannot be made, and then keeps the copy.
    void restore(const Leftover& leftover);
    static void discard(const Leftover& leftover);

Q_SIGNALS:
    /// Once, however often the copy cannot be written.
    void failed(const QString& message);

private:
    std::vector<Leftover> leftovers() const;
    void updateCopy();

    Workspace& workspace_;
    QDir folder_;
    QString copy_;
    /// Tells other programs that this one is alive.
    std::shared_ptr<QLockFile> lock_;
    QTimer due_;
    bool hasCopy_ = false;
    bool hasFailed_ = false;
    std::optional<Lane> lane_{std::in_place};
};

} // namespace matchbook::ui
