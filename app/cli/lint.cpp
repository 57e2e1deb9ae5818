#include "lint/lint.h"

#include "cli/project_options.h"
#include "lint/fixes.h"
#include "lint/output.h"
#include "project/loader.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>

#include <algorithm>
#include <iostream>

namespace matchbook::cli {
namespace {

class LintCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = project_.fileOptions();
        all.push_back({"PROJECT_OR_FILE", "Project folders, or loose files that go together", &paths_});
        all.push_back({"--fix", "Apply the quick fixes of warnings and errors, and report what is left", &fix_});
        return all;
    }

    std::vector<std::string> formats() const override { return {"text", "json", "sarif"}; }

    Exit run() override {
        Diagnostics all;
        for (const std::vector<std::string>& paths : projects()) {
            project_.paths = paths;
            std::ranges::move(lintProject(project_.sources(now)), std::back_inserter(all));
        }
        std::cout << (format == "json"    ? lint::toJson(all)
                      : format == "sarif" ? lint::toSarif(all, MATCHBOOK_VERSION)
                                          : lint::toText(all) + summary(all));
        return std::ranges::any_of(all, [](const Diagnostic& one) { return one.severity != Severity::Note; })
                   ? Exit::Findings
                   : Exit::Fine;
    }

private:
    /// Each folder is a project. Loose files belong to the only folder, or else make up a project of their own.
    std::vector<std::vector<std::string>> projects() const {
        std::vector<std::vector<std::string>> found;
        std::vector<std::string> loose;
        for (const std::string& path : paths_) {
            if (path != "-" && !QFileInfo::exists(toQString(path))) {
                throw InputError(path, Tr::tr("There is no such file or folder."));
            }
            (project::sourcesOf({path}).folder ? found.emplace_back() : loose).push_back(path);
        }
        if (found.size() <= 1) {
            return {paths_};
        }
        if (!loose.empty()) {
            found.push_back(loose);
        }
        return found;
    }

    /// A project may include any file, and that is no leave to change one outside what the user named.
    bool mayRewrite(const std::string& path) const {
        std::vector<std::string> named = project_.paths.empty() ? std::vector<std::string>{"."} : project_.paths;
        std::ranges::copy(project_.files.config, std::back_inserter(named));
        return path != "-" && std::ranges::any_of(named, [&](const std::string& one) {
                   const QFileInfo info(toQString(one));
                   return isInFolder(toQString(path), info.isDir() ? info.absoluteFilePath() : info.absolutePath());
               });
    }

    Diagnostics lintProject(const project::Sources& sources) const {
        // One fix can uncover the next mistake. The limit only guards against two fixes that undo each other.
        constexpr int mostRounds = 50;
        project::Loader loader;
        lint::Linter linter;
        Files files;
        const project::ProjectPtr loaded = loader.load(sources, files);
        if (loaded->files.empty() && loaded->diagnostics.empty()) {
            throw InputError(
                sources.folder.value_or("."),
                Tr::tr("There is nothing to check: no condor_config, matchbook.toml, dump or submit file."));
        }
        Diagnostics diagnostics = linter.lint(*loaded);
        std::map<std::string, std::string> textByPath;
        for (int round = 0; fix_ && round < mostRounds; ++round) {
            auto fixed = lint::applyFixes(diagnostics);
            std::erase_if(fixed, [&](const auto& entry) { return !mayRewrite(entry.first); });
            if (fixed.empty()) {
                break;
            }
            for (const auto& [path, file] : fixed) {
                for (const Diagnostic& mended : file.mended) {
                    std::cerr << path << ':' << mended.position.line << ": "
                              << Tr::tr("Fixed %1: %2").arg(toQString(mended.rule), mended.fix->title).toStdString()
                              << '\n';
                }
                files.setUnsaved(path, textByPath[path] = file.text);
            }
            diagnostics = linter.lint(*loader.load(sources, files));
        }
        for (const auto& [path, text] : textByPath) {
            saveFile(path, text);
        }
        return diagnostics;
    }

    static std::string summary(const Diagnostics& diagnostics) {
        const auto count = [&](Severity severity) {
            return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
        };
        const QString text = diagnostics.empty()
                                 ? Tr::tr("No problems found.")
                                 : Tr::tr("%1, %2, %3.", "counts of errors, warnings and notes")
                                       .arg(Tr::tr("%n error<|>%n errors", nullptr, count(Severity::Error)),
                                            Tr::tr("%n warning<|>%n warnings", nullptr, count(Severity::Warning)),
                                            Tr::tr("%n note<|>%n notes", nullptr, count(Severity::Note)));
        return text.toStdString() + '\n';
    }

    ProjectOptions project_;
    std::vector<std::string> paths_;
    bool fix_ = false;
};

const bool lintRegistered = registerCommand<LintCommand>("lint", "Find mistakes in configuration and submit files");

} // namespace
} // namespace matchbook::cli
