#pragma once

#include "analysis/checks/checks.h"
#include "ui/workspace/derived.h"

namespace matchbook::ui {

class Workspace;

/// The project's checks, run again after every edit.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    using Results = std::vector<analysis::CheckResult>;

    explicit LiveChecks(Workspace& workspace);

    /// The last that are known.
    const Results& results() const { return *results_; }
    /// They are those of the last text that was sound.
    bool areCurrent() const;
    int failures() const;
    /// Selects the case that breaks the check, and points at the check's text.
    void leadTo(const analysis::CheckResult& result);
    /// Adds the most useful check that holds now, once that is known.
    void addFromResult();
    /// Throws InputError.
    void add(const project::Check& check);

Q_SIGNALS:
    void changed();

private:
    void update();
    void addIfWanted();

    Workspace& workspace_;
    Derived<Results> derived_;
    std::shared_ptr<const Results> results_ = std::make_shared<const Results>();
    std::weak_ptr<const project::Project> checked_;
    bool isAdditionWanted_ = false;
};

} // namespace matchbook::ui
