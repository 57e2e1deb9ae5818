#pragma once

#include "ads/reader.h"
#include "classad/parser.h"

namespace matchbook::ads {

/// The next stretch of a dump.
struct Piece {
    enum class Is : std::uint8_t {
        /// It runs past the text at hand.
        Incomplete,
        /// Blanks, separators, banners and comments.
        Filler,
        AdStart,
        /// One attribute, with whatever ends it.
        Member,
        AdEnd,
        /// Text that has no place here.
        Junk,
    };
    Is is = Is::Incomplete;
    std::size_t size = 0;
    // For a member: views into the piece.
    std::string_view name{};
    std::string_view value{};
    /// The same bytes would be the same member whatever came after them.
    bool selfContained = true;
};

/// Thrown for a value that cannot be read.
struct BadValue {
    std::size_t offset;
    QString message;
};

/// How one format spells ads.
class Dialect {
public:
    virtual ~Dialect() = default;

    /// `text` is not empty. `isLast` says that nothing follows it.
    virtual Piece next(std::string_view text, bool inAd, bool isLast) const = 0;
    virtual classad::Name readName(std::string_view text) { return text; }
    virtual classad::Expression readValue(std::string_view text) = 0;
    /// Otherwise an ad starts with its first member.
    virtual bool bracketsAds() const { return true; }

    virtual void writeMember(std::string& out, classad::Name name, const classad::Expression& value) const = 0;
    struct Punctuation {
        std::string_view fileStart, adStart, betweenMembers, adEnd, betweenAds, fileEnd;
    };
    virtual Punctuation punctuation() const = 0;
};

std::unique_ptr<Dialect> makeLongDialect();
std::unique_ptr<Dialect> makeNewDialect();
std::unique_ptr<Dialect> makeJsonDialect(bool oneAdALine);
std::unique_ptr<Dialect> makeXmlDialect();
std::unique_ptr<Dialect> makeDialect(Format format);

constexpr std::int64_t formatSampleBytes = 1 << 14;
/// From the first bytes of a dump.
Format formatOf(std::string_view start);

// What dialects share.
classad::Expression readExpression(std::string_view text, classad::Syntax syntax);
/// Up to and with the end of the line.
Piece restOfLine(std::string_view text, Piece::Is is, bool isLast);
/// Lines such as "-- Schedd: ..." that tools print between ads.
bool isBanner(std::string_view line);
/// For formats with a pair of brackets round each ad, the other pair round the list, and a separator after members.
Piece nextBracketed(std::string_view text, bool inAd, bool isLast, std::string_view brackets, char separator,
                    char assign);

} // namespace matchbook::ads
