#include "analysis/samples/pool_import.h"

#include "analysis/common/shell.h"
#include "text/cancel.h"
#include "text/diagnostic.h"
#include "text/replacement.h"
#include "text/tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <list>

namespace matchbook::analysis {
namespace {

/// Matches the lines of a dump that hold secrets, for both grep and Qt.
constexpr const char* secretLine = "^([a-z]*Claim(Ids?|IdList)|Capability|TransferKey|[a-z_]*Environment|Env) =";

bool holdsAds(const ImportStep& step) {
    return step.file.endsWith(".ads");
}

void copyOutput(const ImportStep& step, Replacement& file, const std::stop_token& stop) {
    static const QRegularExpression secret(secretLine, QRegularExpression::CaseInsensitiveOption);
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(step.command.front(), step.command.mid(1));
    for (bool isRunning = process.waitForStarted(); isRunning;) {
        if (stop.stop_requested()) {
            process.kill();
            process.waitForFinished();
            throw Cancelled();
        }
        process.waitForReadyRead(50);
        isRunning = process.state() != QProcess::NotRunning;
        std::string kept;
        while (process.canReadLine() || (!isRunning && !process.atEnd())) {
            const QByteArray line = process.readLine();
            if (!holdsAds(step) || !secret.match(QString::fromLatin1(line.left(64))).hasMatch()) {
                kept.append(line.data(), static_cast<std::size_t>(line.size()));
            }
        }
        file.write(kept);
    }
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        const QString said = QString::fromUtf8(process.readAllStandardError()).trimmed().left(600);
        throw InputError(
            {},
            Tr::tr("“%1” failed: %2").arg(shellCommand(step.command), said.isEmpty() ? process.errorString() : said));
    }
}

} // namespace

std::vector<ImportStep> importSteps(const PoolAddress& address) {
    std::vector<ImportStep> steps{{"machines.ads", {"condor_status", "-long"}},
                                  {"jobs.ads", {"condor_q", "-global", "-allusers", "-long"}},
                                  {"userprio.ads", {"condor_userprio", "-allusers", "-long"}},
                                  {"condor_config", {"condor_config_val", "-negotiator", "-summary"}}};
    for (ImportStep& step : steps) {
        if (!address.collector.isEmpty()) {
            step.command << "-pool" << address.collector;
        }
        if (!address.collector.isEmpty() && !holdsAds(step)) {
            // The tool must be told which negotiator, and that is almost always the one beside the collector.
            step.command << "-name" << address.collector.section(u':', 0, 0);
        }
        if (!address.login.isEmpty()) {
            step.command = {"ssh", "-o", "BatchMode=yes", "--", address.login, shellCommand(step.command)};
        }
    }
    return steps;
}

QString missingProgram(const PoolAddress& address) {
    for (const ImportStep& step : importSteps(address)) {
        if (QStandardPaths::findExecutable(step.command.front()).isEmpty()) {
            return step.command.front();
        }
    }
    return {};
}

QString importScript(const PoolAddress& address) {
    QStringList lines{"secrets=" + shellWord(secretLine)};
    for (const ImportStep& step : importSteps(address)) {
        lines.append(shellCommand(step.command) + (holdsAds(step) ? R"( | grep -Eiv "$secrets" > )" : " > ") +
                     step.file);
    }
    return lines.join(u'\n');
}

void importPool(const PoolAddress& address, const QString& folder, const std::stop_token& stop,
                const std::function<void(std::size_t)>& started) {
    const std::vector<ImportStep> steps = importSteps(address);
    QDir().mkpath(folder);
    std::list<Replacement> files;
    for (const ImportStep& step : steps) {
        const QString path = QDir(folder).filePath(step.file);
        if (QFile::exists(path)) {
            throw InputError(path.toStdString(), Tr::tr("This file exists already. Import into a new folder."));
        }
        files.emplace_back(path);
    }
    for (std::size_t index = 0; Replacement & file : files) {
        if (started) {
            started(index);
        }
        copyOutput(steps[index++], file, stop);
    }
    std::ranges::for_each(files, &Replacement::commit);
}

} // namespace matchbook::analysis
