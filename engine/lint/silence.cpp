#include "lint/silence.h"

#include "lint/report.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {

std::vector<std::string_view> silencedRules(std::string_view comment) {
    std::vector<std::string_view> words = splitList(comment.substr(0, comment.find(" -- ")), "#:, \t");
    if (words.size() < 2 || words[0] != "matchbook" || words[1] != "ignore") {
        return {};
    }
    words.erase(words.begin(), words.begin() + 2);
    return words;
}

void removeSilenced(Diagnostics& diagnostics, const config::ParsedFile& file) {
    std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        const config::Statement* statement = diagnostic.location.file && diagnostic.path == file.source->path()
                                                 ? file.statementAt(diagnostic.location.span.begin)
                                                 : nullptr;
        while (statement != nullptr && statement != file.statements.data() &&
               statement[-1].kind == config::StatementKind::Comment) {
            --statement;
            const auto rules = silencedRules(statement->location.span.in(file.source->text()));
            if (std::ranges::find(rules, diagnostic.rule) != rules.end()) {
                return true;
            }
        }
        return false;
    });
}

std::optional<Fix> silence(const Diagnostic& diagnostic, const config::ParsedFile& file) {
    const config::Statement* statement = file.statementAt(diagnostic.location.span.begin);
    if (statement == nullptr || !diagnostic.location.file) {
        return std::nullopt;
    }
    const SourceFile& source = *file.source;
    const std::uint32_t begin = statement->location.span.begin;
    const Span indent{source.lineSpan(source.lineColumn(begin).line).begin, begin};
    return Fix{Tr::tr("Ignore %1 here").arg(toQString(diagnostic.rule)),
               {{{begin, begin},
                 "# matchbook: ignore " + diagnostic.rule + std::string(lineEnding(source.text())) +
                     std::string(indent.in(source.text()))}}};
}

} // namespace matchbook::lint
