#pragma once

#include "analysis/compare/baseline.h"

#include <QObject>

namespace matchbook::ui {

class Workspace;

/// What the Compare panel and the report compare the text with.
class BaselineChoice : public QObject {
    Q_OBJECT

public:
    explicit BaselineChoice(Workspace& workspace);

    void useSavedFiles();
    /// The last text that was sound.
    void pin();
    void useFolder(const QString& path);

    /// Only jobs on the slow lane may use it.
    const std::shared_ptr<analysis::Baseline>& baseline() const { return baseline_; }
    /// It is the saved files, and nothing is unsaved.
    bool isTheText() const;
    /// For a button.
    const QString& label() const { return label_; }
    /// A sentence.
    const QString& note() const { return note_; }

Q_SIGNALS:
    void changed();

private:
    void use(std::shared_ptr<analysis::Baseline> baseline, QString label, QString note, bool isSaved = false);

    Workspace& workspace_;
    std::shared_ptr<analysis::Baseline> baseline_;
    QString label_;
    QString note_;
    bool isSaved_ = true;
};

} // namespace matchbook::ui
