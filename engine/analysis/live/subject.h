#pragma once

#include "catalogue/terms.h"
#include "project/project.h"

namespace matchbook::analysis {

/// An expression that someone wrote, with what is needed to evaluate it as HTCondor would.
struct Subject {
    QString name;
    /// The statement that holds it. It has no file for an attribute of an ad.
    Location statement;
    /// The tree's spans are offsets into this.
    config::MappedText source;
    classad::Parsed parsed;
    catalogue::AdKind my = catalogue::AdKind::None;
    catalogue::AdKind target = catalogue::AdKind::None;
    /// The negotiator adds attributes to both ads, and has functions of its own.
    bool inNegotiator = false;
    /// For a submit file: its jobs, the first of which stands in for the selected one.
    ads::TablePtr ownJobs{};
    /// Which source holds, where the configuration and the imported slots both have a say.
    QString remark{};
};

using Subjects = std::vector<Subject>;

/// Every expression in the project's configuration and submit files, and each macro that is a whole part of one.
Subjects findSubjects(const project::Project& project);
/// One for each line, with any lines that a backslash or an indent joins to it. Macros are expanded.
Subjects scratchSubjects(const SourceFilePtr& scratch, catalogue::AdKind my, const project::Project& project);
/// The `Requirements` of a job in the queue.
std::optional<Subject> requirementsSubject(const project::Project& project, ads::RowIndex job);

/// The one in `path` that holds the offset, or else the nearest; at the very top, where a file
/// opens, the longest. Null if the file has none.
const Subject* subjectNear(const Subjects& subjects, const std::string& path, std::uint32_t offset);
/// The first mistake in a subject, in the user's files.
std::optional<Diagnostic> syntaxError(const Subject& subject);
/// A fault that keeps HTCondor from reading the policy, so that results describe something else than was meant.
std::optional<Diagnostic> blockingFault(const project::Project& project, const Subjects& subjects);

} // namespace matchbook::analysis
