#include "ads/reader.h"

#include "ads/formats/scanner.h"
#include "text/cancel.h"
#include "text/encoding.h"
#include "text/tr.h"

#include <QBuffer>
#include <QFile>

#include <future>
#include <thread>

namespace matchbook::ads {
namespace {

// Small enough to stay in the processor's cache between reading and scanning.
constexpr qint64 dumpBlockBytes = 1 << 17;
constexpr qint64 leastBytesPerThread = 4 << 20;
constexpr qint64 toTheEnd = std::numeric_limits<qint64>::max();

void scanDevice(QIODevice& device, const std::string& path, qint64 size, Scanner& scanner, const ReadOptions& options) {
    const auto expected = static_cast<double>(std::min(size, device.size()));
    std::string buffer;
    std::size_t held = 0;
    for (qint64 done = 0, block = 0; !scanner.gaveUp(); ++block) {
        throwIfCancelled(options.stop);
        // An attribute longer than a block doubles the next read, so that it is not scanned again and again.
        const qint64 wanted = std::min(std::max(dumpBlockBytes, static_cast<qint64>(held)), size - done);
        buffer.resize(std::max(buffer.size(), held + static_cast<std::size_t>(wanted)));
        const qint64 count = std::max<qint64>(device.read(buffer.data() + held, wanted), 0);
        throwIfReadFailed(device, path);
        held += static_cast<std::size_t>(count);
        const std::size_t used = scanner.feed({buffer.data(), held}, count == 0);
        if (count == 0) {
            return;
        }
        std::copy_n(buffer.data() + used, held -= used, buffer.data());
        done += count;
        if (options.progress && expected > 0 && block % 16 == 0) {
            options.progress(static_cast<double>(done) / expected);
        }
    }
}

/// Offsets that divide a `-long` dump between ads, one share for each processor.
std::vector<qint64> sharesOf(QFile& file, const std::string& path) {
    const qint64 count = std::min<qint64>({std::thread::hardware_concurrency(), 8, file.size() / leastBytesPerThread});
    std::vector<qint64> starts{0};
    for (qint64 share = 1; share < count; ++share) {
        file.seek(file.size() / count * share);
        file.readLine(dumpBlockBytes);
        const qint64 limit = file.pos() + leastBytesPerThread / 2;
        for (bool atLineStart = false; !file.atEnd() && file.pos() < limit;) {
            const QByteArray line = file.readLine(dumpBlockBytes);
            throwIfReadFailed(file, path);
            if (std::exchange(atLineStart, line.endsWith('\n')) && atLineStart && line.trimmed().isEmpty()) {
                starts.push_back(file.pos());
                break;
            }
        }
    }
    file.seek(0);
    return starts;
}

Dump readShares(QFile& file, const std::string& path, const ReadOptions& options) {
    const std::vector<qint64> starts = sharesOf(file, path);
    const auto sizeOf = [&](std::size_t share) {
        return share + 1 < starts.size() ? starts[share + 1] - starts[share] : toTheEnd;
    };
    std::vector<std::future<std::unique_ptr<Scanner>>> others;
    for (std::size_t share = 1; share < starts.size(); ++share) {
        others.push_back(std::async(std::launch::async, [&, share] {
            QFile own;
            openForReading(own, path);
            own.seek(starts[share]);
            auto scanner = std::make_unique<Scanner>(path, Format::Long, starts[share]);
            scanDevice(own, path, sizeOf(share), *scanner, {.stop = options.stop});
            return scanner;
        }));
    }
    Scanner scanner(path, Format::Long, 0);
    scanDevice(file, path, sizeOf(0), scanner, options);
    for (auto& other : others) {
        scanner.append(*other.get());
    }
    return scanner.finish();
}

Dump readDevice(QIODevice& device, const std::string& path, const ReadOptions& options) {
    const std::string start = device.peek(formatSampleBytes).toStdString();
    if (isWide(start)) {
        const QByteArray bytes = device.readAll();
        throwIfReadFailed(device, path);
        return readDump(SourceFile(path, toUtf8(bytes.toStdString())), options);
    }
    const Format format = formatOf(start);
    if (format == Format::Long && start.find('\n') == std::string::npos && std::ranges::count(start, '\r') > 1) {
        const QString cause = Tr::tr("The lines end in carriage returns alone, so they read as one. Save the file with "
                                     "Unix or Windows line endings.");
        return {std::make_shared<const Table>(), format, {{.path = path, .rule = "not-a-dump", .message = cause}}};
    }
    if (auto* file = qobject_cast<QFile*>(&device);
        file != nullptr && format == Format::Long && path != "-" && !file->isSequential()) {
        return readShares(*file, path, options);
    }
    Scanner scanner(path, format, 0);
    scanDevice(device, path, toTheEnd, scanner, options);
    return scanner.finish();
}

} // namespace

Dump readDump(const std::string& path, const Files& files, const ReadOptions& options) {
    if (files.unsaved(path)) {
        return readDump(*files.read(path), options);
    }
    QFile file;
    openForReading(file, path);
    return readDevice(file, path, options);
}

Dump readDump(const SourceFile& source, const ReadOptions& options) {
    QByteArray bytes = QByteArray::fromRawData(source.text().data(), std::ssize(source.text()));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readDevice(buffer, source.path(), options);
}

} // namespace matchbook::ads
