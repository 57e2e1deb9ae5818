#include "submit/rules.h"
#include "text/tr.h"

#include <fmt/ranges.h>

#include <array>
#include <map>

namespace matchbook::submit {
namespace {

using classad::Name;
using classad::Value;
using Words = std::vector<std::string>;

/// The text inside double quotes: blanks separate words, single quotes group them, and a doubled quote is itself.
std::optional<Words> quotedWords(std::string_view text) {
    if (text.size() < 2 || !text.ends_with('"')) {
        return std::nullopt;
    }
    text = text.substr(1, text.size() - 2);
    Words words;
    bool inWord = false;
    bool inQuotes = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool isDoubled = at + 1 < text.size() && text[at + 1] == byte;
        if (isSpace(byte) && !inQuotes) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (byte == '"' && !isDoubled) {
            return std::nullopt;
        }
        if (byte == '\'' && !(inQuotes && isDoubled)) {
            inQuotes = !inQuotes;
        } else {
            words.back() += byte;
            at += byte == '"' || byte == '\'' ? 1 : 0;
        }
    }
    return inQuotes ? std::nullopt : std::optional(std::move(words));
}

/// As a job ad holds them: only the blanks and quotes within a word are quoted.
std::string joinedWords(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text += &word == words.data() ? "" : " ";
        text += word.empty() ? "''" : "";
        bool inQuotes = false;
        for (const char byte : word) {
            const bool isSpecial = isSpace(byte) || byte == '\'';
            text += isSpecial != std::exchange(inQuotes, isSpecial) ? "'" : "";
            text.append(byte == '\'' ? 2 : 1, byte);
        }
        text += inQuotes ? "'" : "";
    }
    return text;
}

QString badQuoting() {
    return Tr::tr("The quotes do not pair up. Put the whole value in double quotes, group words with single quotes, "
                  "and double any quote that is meant as itself.");
}

void setArguments(Description& job) {
    static const Name oldStyle("Args");
    static const Name newStyle("Arguments");
    const auto arguments = job.given("arguments", "Args");
    if (const auto shell = job.given("shell")) {
        job.setString(newStyle, joinedWords({"-c", shell->text}), shell);
    } else if (!arguments) {
        job.setString(newStyle, "");
    } else if (arguments->text.starts_with('"')) {
        const auto words = quotedWords(arguments->text);
        words ? job.setString(newStyle, joinedWords(*words), arguments) : job.refuse(arguments, badQuoting());
    } else {
        std::string text = fmt::to_string(fmt::join(splitList(arguments->text, whiteSpace), " "));
        for (std::size_t at = 0; (at = text.find('"', at)) != text.npos;) {
            if (text[at - 1] != '\\') {
                job.refuse(arguments, badQuoting());
                return;
            }
            text.erase(at - 1, 1);
        }
        job.setString(oldStyle, text, arguments);
    }
}

void setEnvironment(Description& job) {
    static const Name attribute("Environment");
    const auto environment = job.given("environment", "env");
    std::optional<Words> settings = Words();
    if (environment && environment->text.starts_with('"')) {
        settings = quotedWords(environment->text);
    } else if (environment) {
        const auto items = splitList(environment->text, ";");
        settings->assign(items.begin(), items.end());
    }
    if (!settings) {
        job.refuse(environment, badQuoting());
        return;
    }
    std::map<std::string, std::string> byName;
    for (const std::string& setting : *settings) {
        if (setting.find('=') == setting.npos && setting.find("$$") == setting.npos) {
            job.refuse(environment, Tr::tr("“%1” is not of the form NAME=value.").arg(toQString(setting)));
        }
        byName[setting.substr(0, setting.find('='))] = setting;
    }
    settings->clear();
    for (auto& [name, setting] : byName) {
        settings->push_back(std::move(setting));
    }
    job.setString(attribute, joinedWords(*settings), environment);
}

struct Stream {
    const char* command;
    const char* otherCommand;
    const char* streamCommand;
    const char* transferCommand;
    Name file;
    Name streamed;
    Name transferred;
};

void setStream(Description& job, const Stream& stream) {
    const auto file = job.given(stream.command, stream.otherCommand);
    const auto streamed = job.given(stream.streamCommand, stream.streamed.text());
    const auto transferred = job.given(stream.transferCommand, stream.transferred.text());
    job.setString(stream.file, file ? file->text : "/dev/null", file);
    if (file && file->text != "/dev/null" && job.asFlag(transferred).value_or(true)) {
        job.set(stream.streamed, Value::boolean(job.asFlag(streamed).value_or(false)), streamed);
    } else {
        job.set(stream.transferred, Value::boolean(false), transferred);
    }
}

} // namespace

bool isRunCommand(std::string_view name) {
    static constexpr std::array commands{"arguments", "args",   "environment", "env",    "input", "stdin",
                                         "output",    "stdout", "error",       "stderr", "log"};
    return std::ranges::find(commands, toLower(name)) != commands.end();
}

void describeRun(Description& job) {
    static const std::array<Stream, 3> streams{
        {{"input", "stdin", "stream_input", "transfer_input", "In", "StreamIn", "TransferIn"},
         {"output", "stdout", "stream_output", "transfer_output", "Out", "StreamOut", "TransferOut"},
         {"error", "stderr", "stream_error", "transfer_error", "Err", "StreamErr", "TransferErr"}}};
    static const Name userLog("UserLog");
    setArguments(job);
    setEnvironment(job);
    for (const Stream& stream : streams) {
        setStream(job, stream);
    }
    if (const auto log = job.given("log", "UserLog")) {
        job.setString(userLog, log->text.starts_with('/') ? log->text : workingFolder(job) + '/' + log->text, log);
    }
}

} // namespace matchbook::submit
