#include "analysis/samples/ad_edits.h"

#include "ads/writer.h"
#include "analysis/common/selection.h"
#include "analysis/common/wording.h"
#include "text/strings.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

/// In the `-long` format, only the attribute's own line changes. If it is there twice, the last one holds.
std::string withLineChanged(const SourceFile& ad, std::string_view name, std::string_view expression) {
    const std::string& text = ad.text();
    const std::string newline(lineEnding(text));
    std::vector<TextEdit> edits;
    for (int line = 1; line <= ad.lineCount(); ++line) {
        const Span span = ad.lineSpan(line);
        const std::size_t equals = span.in(text).find('=');
        if (equals == std::string_view::npos || !equalsIgnoringCase(trim(span.in(text).substr(0, equals)), name)) {
            continue;
        }
        if (!expression.empty()) {
            edits = {{Span::between(span.begin + equals + 1, span.end), " " + std::string(expression)}};
        } else if (line < ad.lineCount()) {
            edits.push_back({{span.begin, ad.lineSpan(line + 1).begin}, {}});
        } else {
            edits.push_back({{line > 1 ? ad.lineSpan(line - 1).end : span.begin, span.end}, {}});
        }
    }
    if (edits.empty() && !expression.empty()) {
        const std::size_t end = text.find_last_not_of("\r\n") + 1;
        edits.push_back({Span::between(end, end), newline + std::string(name) + " = " + std::string(expression)});
    }
    return applyEdits(text, edits);
}

/// Throws InputError unless `text` is the ad.
ads::Format formatOfAd(const AdSource& source, const std::string& text) {
    const ads::Dump alone = ads::readDump(SourceFile(source.path, text));
    if (alone.table->size() != 1 ||
        !equalsIgnoringCase(ads::writeAd((*alone.table)[0]), ads::writeAd((*source.table)[source.row]))) {
        throw InputError(source.path, Tr::tr("This ad cannot be edited: its file is still being read."));
    }
    // One JSON object by itself reads as JSON Lines.
    const bool isSpreadJson = alone.format == ads::Format::JsonLines && trim(text).find('\n') != std::string_view::npos;
    return isSpreadJson ? ads::Format::Json : alone.format;
}

std::string rewrittenAd(const classad::Ad& ad, ads::Format format, std::string_view original) {
    const SourceFile written("", ads::writeAd(ad, format));
    const ads::Origin origin = ads::readDump(written).table->origin(0);
    return withLineEndingOf(original, Span::between(origin.begin, origin.end).in(written.text()));
}

} // namespace

std::optional<AdSource> sourceOfAd(const project::Project& project, AdSet set, ads::RowIndex row) {
    using project::Role;
    const auto& [role, table] = set == AdSet::Slots  ? std::pair(Role::Machines, project.importedSlots)
                                : set == AdSet::Jobs ? std::pair(Role::Jobs, project.importedJobs)
                                                     : std::pair(Role::Userprio, project.importedUserprio);
    if (set == AdSet::Slots) {
        // The slots that earlier jobs have carved stand between the imported ones.
        const auto imported = project.kindOf(row) == nullptr ? sameSlot(*project.slots, row, *table) : std::nullopt;
        if (!imported) {
            return std::nullopt;
        }
        row = *imported;
    }
    const auto path = project.pathFor(role);
    if (!path || row >= table->size() || (set == AdSet::Jobs && project.queue != project::QueueSource::Dump)) {
        return std::nullopt;
    }
    return AdSource{*path, Span::between(table->origin(row).begin, table->origin(row).end), table, row};
}

TextEdit editAttribute(const AdSource& source, const std::string& text, std::string_view name,
                       std::string_view expression) {
    name = trim(name);
    expression = trim(expression);
    requireAttributeName(name);
    const classad::Parsed parsed = classad::parse(expression);
    if (!expression.empty() && !parsed.ok()) {
        throw InputError({}, parsed.errors.front().message);
    }
    const ads::Format format = formatOfAd(source, text);
    if (format == ads::Format::Long) {
        return {source.span, withLineChanged(SourceFile(source.path, text), name, expression)};
    }
    const ads::Row original = (*source.table)[source.row];
    classad::ClassAd changed = classad::ClassAd::over(original);
    if (expression.empty()) {
        changed.remove(name);
    } else {
        const ads::Column* known = source.table->column(name);
        changed.set(known != nullptr ? known->name() : classad::Name(name), parsed.expression);
    }
    return {source.span, rewrittenAd(changed, format, text)};
}

TextEdit insertAd(const AdSource& source, const std::string& text, std::string_view following, const classad::Ad& ad) {
    const ads::Format format = formatOfAd(source, text);
    const std::string newline(lineEnding(text));
    const bool isInList = trim(following).find_first_of(",]}") == 0;
    const std::string between = format == ads::Format::Long ? newline + newline : isInList ? ',' + newline : newline;
    const std::size_t end = text.find_last_not_of("\r\n") + 1;
    return {source.span,
            text.substr(0, end) + between + std::string(trim(rewrittenAd(ad, format, text))) + text.substr(end)};
}

} // namespace matchbook::analysis
