#include "submit/queue.h"

#include "config/file_finder.h"
#include "config/macro_functions.h"
#include "config/names.h"
#include "submit/submit.h"
#include "text/tr.h"

#include <QDir>

#include <array>
#include <set>

namespace matchbook::submit {
namespace {

/// Removes `word` from the start of `text`, if it stands there by itself.
bool takeWord(std::string_view& text, std::string_view word) {
    if (!startsWithIgnoringCase(text, word) ||
        (text.size() > word.size() && !isSpace(text[word.size()]) && text[word.size()] != '(')) {
        return false;
    }
    text = trim(text.substr(word.size()));
    return true;
}

class QueueReader {
public:
    QueueReader(const Location& place, const std::string& folder, Inputs& inputs)
        : place_(place), folder_(folder), inputs_(inputs) {}

    Queue read(std::string_view text) {
        for (const std::string_view word : splitList(text.substr(0, text.find('\n')), " \t(")) {
            const std::string keyword = toLower(word);
            if (keyword == "in" || keyword == "from" || keyword == "matching") {
                const auto at = static_cast<std::size_t>(word.data() - text.data());
                readCountAndVariables(trim(text.substr(0, at)));
                readItems(keyword, trim(text.substr(at + word.size())));
                return finished();
            }
        }
        readCount(trim(text));
        queue_.items.emplace_back();
        return finished();
    }

private:
    [[noreturn]] void refuse(QString message) const {
        throw InputError(diagnose(place_, Severity::Error, "submit-queue", std::move(message)));
    }

    Queue finished() {
        if (queue_.variables.empty()) {
            queue_.variables.emplace_back("Item");
        }
        if (queue_.count > maxJobs || queue_.count * std::ssize(queue_.items) > maxJobs) {
            refuse(Tr::tr("This asks for more than the limit of %L1 jobs.").arg(maxJobs));
        }
        return std::move(queue_);
    }

    void readCount(std::string_view text) {
        const auto count = text.empty() ? 1 : config::readInteger(text);
        if (!count || *count < 0) {
            refuse(Tr::tr("“%1” is not a number of jobs.").arg(toQString(text)));
        }
        // condor_submit takes `queue 0` for no count at all.
        queue_.count = std::max<std::int64_t>(*count, 1);
    }

    void readCountAndVariables(std::string_view text) {
        std::vector<std::string_view> words = splitList(text);
        for (; !words.empty() && config::isValidName(words.back()) && !isDigit(words.back()[0]); words.pop_back()) {
            queue_.variables.emplace(queue_.variables.begin(), words.back());
            text = text.substr(0, static_cast<std::size_t>(words.back().data() - text.data()));
        }
        readCount(trim(text));
    }

    void readItems(std::string_view keyword, std::string_view text) {
        QDir::Filters kinds = QDir::Files | QDir::Dirs;
        if (keyword == "matching" && !takeWord(text, "any")) {
            kinds = takeWord(text, "files") ? QDir::Files : takeWord(text, "dirs") ? QDir::Dirs : kinds;
        }
        const bool isTable = keyword == "from" && takeWord(text, "table");
        if (isTable && text.starts_with('(') && !text.ends_with(')')) {
            refuse(Tr::tr(
                "The options of “from table” are not modelled. Without them, the first line names the columns."));
        }
        std::string_view slice;
        if (const std::size_t close = text.find(']'); text.starts_with('[') && close != text.npos) {
            slice = text.substr(1, close - 1);
            text = trim(text.substr(close + 1));
        }
        const bool isInline = text.starts_with('(');
        if (isInline && !text.ends_with(')')) {
            refuse(Tr::tr("Nothing may follow the “)” that ends the items."));
        }
        text = isInline ? trim(text.substr(1, text.size() - 2)) : text;
        std::vector<std::string> items;
        if (keyword == "matching") {
            items = matchingFiles(splitList(text), kinds);
        } else if (keyword == "in" || isInline) {
            const auto listed = keyword == "in" ? splitList(text) : splitList(text, "\n");
            items.assign(listed.begin(), listed.end());
        } else {
            items = linesOfFile(text);
        }
        if (isTable && !items.empty()) {
            if (const auto header = splitList(items.front()); queue_.variables.empty()) {
                queue_.variables.assign(header.begin(), header.end());
            }
            items.erase(items.begin());
        }
        keep(std::move(items), slice);
    }

    std::vector<std::string> linesOfFile(std::string_view name) {
        if (name.ends_with('|') || name == "-") {
            refuse(Tr::tr("The items would come from a command or from standard input, which Matchbook does not read. "
                          "Save them to a file and name that."));
        }
        const auto found = config::FileFinder(folder_, inputs_.files(), config::Dialect::Submit).find(name);
        if (!found || found->isFolder) {
            inputs_.markUnrepeatable();
            refuse(Tr::tr("There is no file of items called “%1”.").arg(toQString(name)));
        }
        const SourceFilePtr file = inputs_.file(found->path);
        std::vector<std::string> lines;
        const int count = file->lineCount() - (file->text().empty() || file->text().ends_with('\n') ? 1 : 0);
        for (int line = 1; line <= count; ++line) {
            // condor_submit makes a job of a blank line too, with the values of the line before.
            const std::string_view text = trim(file->lineSpan(line).in(file->text()));
            lines.push_back(text.empty() && !lines.empty() ? lines.back() : std::string(text));
        }
        return lines;
    }

    void glob(const QString& found, std::span<const std::string_view> parts, std::vector<QString>& paths) const {
        const QDir folder(QDir(toQString(folder_)).filePath(found));
        const QString part = toQString(parts.front());
        const bool isPattern = parts.front().find_first_of("*?[") != std::string_view::npos;
        const QStringList names =
            isPattern ? folder.entryList({part}, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::CaseSensitive,
                                         QDir::Name)
            : folder.exists(part) ? QStringList{part}
                                  : QStringList();
        for (const QString& name : names) {
            const bool isFolder = QFileInfo(folder.filePath(name)).isDir();
            if (parts.size() == 1) {
                paths.push_back(found + name + (isFolder ? "/" : ""));
            } else if (isFolder && std::ssize(paths) <= maxJobs) {
                glob(found + name + '/', parts.subspan(1), paths);
            }
        }
    }

    std::vector<std::string> matchingFiles(const std::vector<std::string_view>& patterns, QDir::Filters kinds) {
        inputs_.markUnrepeatable();
        std::vector<std::string> items;
        std::set<QString> seen;
        for (const std::string_view pattern : patterns) {
            std::vector<QString> paths;
            if (const auto parts = splitList(pattern, "/"); !parts.empty()) {
                glob(pattern.starts_with('/') ? "/" : "", parts, paths);
            }
            for (const QString& path : paths) {
                if (kinds.testFlag(path.endsWith('/') ? QDir::Dirs : QDir::Files) && seen.insert(path).second) {
                    items.push_back(path.toStdString());
                }
            }
        }
        return items;
    }

    /// `slice` is Python's start:end:step.
    void keep(std::vector<std::string> items, std::string_view slice) {
        const std::int64_t size = std::ssize(items);
        std::array<std::int64_t, 3> bounds{0, size, 1};
        for (std::int64_t& bound : bounds) {
            const std::size_t colon = std::min(slice.find(':'), slice.size());
            if (const std::string_view number = trim(slice.substr(0, colon)); !number.empty()) {
                const auto given = config::readInteger(number);
                if (!given || (&bound == &bounds[2] && *given < 1)) {
                    refuse(Tr::tr("A slice is [start:end:step], in whole numbers and with a step above 0."));
                }
                bound = std::clamp<std::int64_t>(*given < 0 ? *given + size : *given, 0, size + 1);
            }
            slice.remove_prefix(std::min(colon + 1, slice.size()));
        }
        for (std::int64_t index = bounds[0]; index < std::min(bounds[1], size); index += bounds[2]) {
            queue_.items.push_back({index, std::move(items[static_cast<std::size_t>(index)])});
        }
    }

    const Location& place_;
    const std::string& folder_;
    Inputs& inputs_;
    Queue queue_;
};

} // namespace

std::vector<std::string> Queue::fieldsOf(const Item& item) const {
    std::vector<std::string> fields;
    std::string_view rest = item.text;
    while (fields.size() + 1 < variables.size()) {
        const std::size_t end = std::min(rest.find_first_of(", \t"), rest.size());
        fields.emplace_back(rest.substr(0, end));
        rest = trim(rest.substr(std::min(end + 1, rest.size())));
    }
    fields.emplace_back(rest);
    return fields;
}

Queue readQueue(std::string_view text, const Location& place, const std::string& folder, Inputs& inputs) {
    return QueueReader(place, folder, inputs).read(text);
}

} // namespace matchbook::submit
