#pragma once

#include <QStringList>

#include <functional>
#include <stop_token>

namespace matchbook::analysis {

/// Where HTCondor's tools are to run, and what they are to ask. Both may be empty.
struct PoolAddress {
    /// For `-pool`.
    QString collector{};
    /// For ssh.
    QString login{};
};

struct ImportStep {
    /// The name that the output gets in the project.
    QString file;
    /// The program, then its arguments. None of them changes anything in the pool.
    QStringList command;
};

std::vector<ImportStep> importSteps(const PoolAddress& address);
/// The first program that this computer lacks, if any.
QString missingProgram(const PoolAddress& address);
/// The same steps for a shell on another computer, secrets left out as here.
QString importScript(const PoolAddress& address);

/// Writes all of the files into `folder` or none, without claim ids and job environments. It replaces no file.
/// `started` is called with each step's index, on the calling thread. Throws InputError and Cancelled.
void importPool(const PoolAddress& address, const QString& folder, const std::stop_token& stop = {},
                const std::function<void(std::size_t)>& started = {});

} // namespace matchbook::analysis
