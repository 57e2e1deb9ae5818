#include "ads/formats/scanner.h"

#include "text/encoding.h"
#include "text/strings.h"
#include "text/tr.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

constexpr std::size_t maxDumpDiagnostics = 20;

int lineEnds(std::string_view text) {
    int count = 0;
    for (auto at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        ++count;
    }
    return count;
}

QString cutOffMessage() {
    return Tr::tr("The file ends in the middle of an ad, so it was cut off. Make it again with condor_status -long, "
                  "condor_q -allusers -long or condor_userprio -allusers -long.");
}

/// The tools print attributes in alphabetical order, so an ad that was cut off lacks the end of the alphabet.
bool lastAdIsCutOff(const Table& table) {
    constexpr std::size_t fewestInRealAd = 30;
    constexpr std::size_t fewestInRealPriority = 15;
    if (table.size() < 2) {
        return false;
    }
    const auto last = table[table.size() - 1].attributes();
    const auto before = table[table.size() - 2].attributes();
    const auto text = [](const classad::Attribute& attribute) { return attribute.name.text(); };
    const std::size_t fewest = table.column("PriorityFactor") != nullptr ? fewestInRealPriority : fewestInRealAd;
    return before.size() >= fewest && !last.empty() && std::ranges::is_sorted(last, LessIgnoringCase(), text) &&
           compareIgnoringCase(text(last.front()).substr(0, 1), text(before.front()).substr(0, 1)) <= 0 &&
           table.column(before.back().name)->present().count() == table.size() - 1 &&
           LessIgnoringCase()(text(last.back()), text(before.back()));
}

} // namespace

Scanner::Scanner(std::string path, Format format, std::uint64_t firstOffset)
    : path_(std::move(path)), format_(format), dialect_(makeDialect(format)), offset_(firstOffset) {}

std::size_t Scanner::feed(std::string_view text, bool isLast) {
    std::string_view rest = text;
    while (!rest.empty() && !gaveUp_) {
        std::size_t size = 0;
        if (Attribute* expected = inAd_ ? previous_->follower : nullptr;
            expected != nullptr && !expected->lastPiece.empty() && rest.starts_with(expected->lastPiece)) {
            store(*expected);
            line_ += expected->lastLineCount;
            size = expected->lastPiece.size();
        } else if (const Piece piece = nextPiece(rest, isLast); piece.is != Piece::Is::Incomplete) {
            size = piece.size;
            const std::size_t reported = diagnostics_.size();
            take(piece, rest.substr(0, size));
            endedInFault_ = diagnostics_.size() > reported && size == rest.size() && !rest.ends_with('\n');
            line_ += lineEnds(rest.substr(0, size));
        } else {
            break;
        }
        offset_ += size;
        rest.remove_prefix(size);
    }
    if (rest.size() > maxMemberBytes && !gaveUp_) {
        report({}, Severity::Error, "too-large",
               Tr::tr("This attribute is longer than the limit of %1 MB.").arg(maxMemberBytes >> 20));
        gaveUp_ = true;
    }
    if (isLast || gaveUp_) {
        endOfText(rest);
    }
    return text.size() - rest.size();
}

Piece Scanner::nextPiece(std::string_view text, bool isLast) const {
    // Each of several files that were joined may have begun with a mark.
    if (!inAd_ && text.starts_with(utf8Mark)) {
        return {Piece::Is::Filler, utf8Mark.size()};
    }
    const Piece piece = dialect_->next(text, inAd_, isLast);
    return piece.size > maxMemberBytes ? Piece{} : piece;
}

void Scanner::take(const Piece& piece, std::string_view text) {
    switch (piece.is) {
    case Piece::Is::AdStart:
        startAd();
        break;
    case Piece::Is::Member:
        if (!inAd_) {
            startAd();
        }
        takeMember(piece, text);
        break;
    case Piece::Is::AdEnd:
        endAd(offset_ + text.size());
        break;
    case Piece::Is::Junk:
        if (table_.rowCount() > 0 || inAd_) {
            report(text.substr(0, text.find_first_not_of(whiteSpace)), Severity::Error, "not-an-attribute",
                   Tr::tr("This is not an attribute with a name and a value: %1")
                       .arg(toQString(trim(text).substr(0, 60))));
        } else if (diagnostics_.empty()) {
            report({}, Severity::Error, "not-a-dump",
                   Tr::tr("A list of ads cannot begin with “%1”. If this is the table that condor_status, condor_q or "
                          "condor_userprio prints, run the command again with -long.")
                       .arg(toQString(trim(text).substr(0, 200)).simplified().left(40)));
        }
        break;
    default:
        break;
    }
}

void Scanner::takeMember(const Piece& piece, std::string_view text) {
    std::string_view reading = piece.name;
    try {
        Attribute& attribute = attributeNamed(piece.name);
        reading = piece.value;
        if (text != attribute.lastPiece) {
            auto& known = attribute.codeByText;
            const auto found =
                known.empty() ? known.end() : known.find(absl::string_view(reading.data(), reading.size()));
            if (found != known.end()) {
                attribute.lastCode = found->second;
            } else {
                classad::Value cell = Cells::pack(dialect_->readValue(reading));
                const bool tookParser = !cell.isString() && !cell.isNumber();
                attribute.lastCode = attribute.column->internPacked(std::move(cell));
                if (tookParser) {
                    known.try_emplace(std::string(reading), attribute.lastCode);
                }
            }
            attribute.lastPiece = piece.selfContained ? text : std::string_view();
            attribute.lastLineCount = lineEnds(text);
        }
        store(attribute);
    } catch (const BadValue& bad) {
        const auto offset =
            static_cast<std::size_t>(reading.data() - text.data()) + std::min(bad.offset, reading.size());
        report(text.substr(0, offset), Severity::Error, "syntax", bad.message);
    }
}

Scanner::Attribute& Scanner::attributeNamed(std::string_view text) {
    if (previous_->follower != nullptr && previous_->follower->nameText == text) {
        return *previous_->follower;
    }
    const auto found = attributeByText_.find(absl::string_view(text.data(), text.size()));
    if (found != attributeByText_.end()) {
        return *found->second;
    }
    ColumnBuilder& column = table_.column(dialect_->readName(text));
    Attribute& attribute = attributes_.emplace_back();
    attribute.column = &column;
    attribute.nameText = text;
    return *(attributeByText_[attribute.nameText] = &attribute);
}

void Scanner::store(Attribute& attribute) {
    previous_->follower = &attribute;
    previous_ = &attribute;
    if (!table_.set(*attribute.column, attribute.lastCode) && !dialect_->bracketsAds()) {
        report(
            {}, Severity::Warning, "repeated-attribute",
            Tr::tr("This ad has %1 twice, and the last one holds. If a new ad starts here, put a blank line before it.")
                .arg(toQString(attribute.column->name().text())));
    }
}

void Scanner::startAd() {
    inAd_ = true;
    ad_ = {.begin = offset_, .line = line_};
    previous_ = &attributes_.front();
}

void Scanner::endAd(std::uint64_t end) {
    inAd_ = false;
    ad_.end = end;
    if (dialect_->bracketsAds() || !table_.rowIsEmpty()) {
        table_.endRow(ad_);
    }
}

void Scanner::endOfText(std::string_view unused) {
    if (!gaveUp_ && (!unused.empty() || (inAd_ && dialect_->bracketsAds()))) {
        report(unused, Severity::Error, "cut-off", cutOffMessage());
    }
    endedInAd_ = inAd_ && !dialect_->bracketsAds();
    if (inAd_) {
        endAd(offset_);
    }
}

void Scanner::report(std::string_view before, Severity severity, std::string rule, QString message) {
    if (diagnostics_.size() < maxDumpDiagnostics || (severity == Severity::Error && !hasErrors(diagnostics_))) {
        const LineColumn within =
            SourceFile({}, std::string(before)).lineColumn(static_cast<std::uint32_t>(before.size()));
        diagnostics_.push_back(
            {path_, {line_ + within.line - 1, within.column}, severity, std::move(rule), std::move(message)});
    }
}

void Scanner::append(Scanner& next) {
    table_.append(*next.table_.finish(), line_ - 1);
    for (Diagnostic& diagnostic : next.diagnostics_) {
        diagnostic.position.line += line_ - 1;
        diagnostics_.push_back(std::move(diagnostic));
    }
    line_ += next.line_ - 1;
    endedInAd_ = next.endedInAd_;
    endedInFault_ = next.endedInFault_;
}

Dump Scanner::finish() {
    TablePtr table = table_.finish();
    if (endedInAd_ && lastAdIsCutOff(*table)) {
        report({}, Severity::Error, "cut-off", cutOffMessage());
    } else if (endedInAd_ && endedInFault_) {
        report({}, Severity::Note, "cut-off",
               Tr::tr("The file ends in the middle of this line. If it was cut off, make it again with condor_status "
                      "-long, condor_q -allusers -long or condor_userprio -allusers -long."));
    }
    return {std::move(table), format_, std::move(diagnostics_)};
}

} // namespace matchbook::ads
