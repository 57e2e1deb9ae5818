#pragma once

#include "ads/builder.h"
#include "ads/formats/dialect.h"

namespace matchbook::ads {

/// Turns the text of a dump into a table, block by block. Most of an ad repeats the ad before it byte for byte, so
/// each member is first compared with the one that stood in its place there.
class Scanner {
public:
    static constexpr std::size_t maxMemberBytes = std::size_t{16} << 20;

    Scanner(std::string path, Format format, std::uint64_t firstOffset);

    /// Returns how many bytes it used. The rest must come again, with more after it.
    std::size_t feed(std::string_view text, bool isLast);
    /// It has met an attribute past the limit.
    bool gaveUp() const { return gaveUp_; }
    /// Adds what a scanner made of the text that follows.
    void append(Scanner& next);
    Dump finish();

private:
    struct Attribute {
        std::string lastPiece;
        Attribute* follower = nullptr;
        ColumnBuilder* column = nullptr;
        Code lastCode = Column::absent;
        int lastLineCount = 0;
        std::string nameText;
        /// For values that take a parser to read.
        absl::flat_hash_map<std::string, Code> codeByText;
    };

    Piece nextPiece(std::string_view text, bool isLast) const;
    void take(const Piece& piece, std::string_view text);
    void takeMember(const Piece& piece, std::string_view text);
    Attribute& attributeNamed(std::string_view text);
    void store(Attribute& attribute);
    void startAd();
    void endAd(std::uint64_t end);
    void endOfText(std::string_view unused);
    void report(std::string_view before, Severity severity, std::string rule, QString message);

    std::string path_;
    Format format_;
    std::unique_ptr<Dialect> dialect_;
    TableBuilder table_;
    Diagnostics diagnostics_;
    std::deque<Attribute> attributes_{1};
    absl::flat_hash_map<std::string, Attribute*> attributeByText_;
    /// The first of `attributes_` stands for the start of an ad.
    Attribute* previous_ = &attributes_.front();
    Origin ad_;
    std::uint64_t offset_;
    int line_ = 1;
    bool inAd_ = false;
    bool gaveUp_ = false;
    bool endedInAd_ = false;
    /// The last line has no end, and makes no sense as it stands.
    bool endedInFault_ = false;
};

} // namespace matchbook::ads
