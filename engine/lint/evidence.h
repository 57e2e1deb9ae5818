#pragma once

#include "ads/sweep.h"
#include "catalogue/terms.h"
#include "lint/spelling.h"
#include "project/project.h"

namespace matchbook::lint {

catalogue::ValueType typeOf(const classad::Value& value);

/// What the sample ads hold in one attribute.
struct Summary {
    /// `Any` unless all agree.
    catalogue::ValueType type = catalogue::ValueType::Any;
    ads::RowSet present{};
    /// Nothing if some ad computes it.
    std::optional<double> greatest{};
};

/// The project's ads of one kind.
class Samples {
public:
    Samples();
    void reset(const ads::TablePtr& table, const classad::Environment& environment, const std::stop_token& stop);

    const ads::Table& table() const { return *table_; }
    bool empty() const { return table_->empty(); }
    ads::Sweeper& sweeper() { return sweeper_; }
    /// Null if no ad has the attribute.
    const Summary* summary(classad::Name name);
    std::optional<std::string> nearestName(std::string_view word);
    /// A few ads that differ in what `expression` reads.
    std::vector<ads::Row> representatives(const classad::Expression& expression) const;
    /// Whether some ad has just this value.
    bool has(classad::Name name, const classad::Value& value) const;
    /// The attribute's first distinct values, for a message.
    QString examples(classad::Name name) const;
    /// The names or ids of the first of these ads, for a message.
    QString names(const ads::RowSet& rows) const;

private:
    ads::TablePtr table_;
    ads::Sweeper sweeper_;
    std::optional<Speller> speller_;
    std::map<ads::ColumnPtr, Summary> summaries_;
};

/// Outlives a run, so that a keystroke does not cost another pass over the pool.
class Evidence {
public:
    void reset(const project::Project& project, const std::stop_token& stop);
    /// No ads, for a kind other than slots and jobs.
    Samples& of(catalogue::AdKind kind);

private:
    Samples slots_;
    Samples jobs_;
    Samples none_;
};

} // namespace matchbook::lint
