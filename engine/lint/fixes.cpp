#include "lint/fixes.h"

#include <algorithm>
#include <set>

namespace matchbook::lint {

std::map<std::string, FixedFile> applyFixes(const Diagnostics& diagnostics) {
    struct Plan {
        std::vector<TextEdit> edits;
        std::set<int> lines;
        Diagnostics mended;
    };
    std::map<std::string, Plan> plans;
    for (const Diagnostic& diagnostic : diagnostics) {
        // A note says that something may be amiss, which is too little to change a file unasked.
        if (!diagnostic.fix || !diagnostic.location.file || diagnostic.severity == Severity::Note) {
            continue;
        }
        const SourceFile& file = *diagnostic.location.file;
        std::set<int> lines;
        for (const TextEdit& edit : diagnostic.fix->edits) {
            for (int line = file.lineColumn(edit.span.begin).line; line <= file.lineColumn(edit.span.end).line;
                 ++line) {
                lines.insert(line);
            }
        }
        Plan& plan = plans[diagnostic.path];
        if (std::ranges::none_of(lines, [&](int line) { return plan.lines.contains(line); })) {
            plan.lines.merge(lines);
            plan.edits.insert(plan.edits.end(), diagnostic.fix->edits.begin(), diagnostic.fix->edits.end());
            plan.mended.push_back(diagnostic);
        }
    }
    std::map<std::string, FixedFile> fixed;
    for (auto& [path, plan] : plans) {
        fixed[path] = {applyEdits(plan.mended.front().location.file->text(), std::move(plan.edits)),
                       std::move(plan.mended)};
    }
    return fixed;
}

} // namespace matchbook::lint
