#include "ads/formats/dialect.h"
#include "classad/printer.h"
#include "text/strings.h"
#include "text/tr.h"

#include <algorithm>

namespace matchbook::ads {
namespace {

class LongDialect final : public Dialect {
public:
    Piece next(std::string_view text, bool inAd, bool isLast) const override {
        Piece piece = restOfLine(text, Piece::Is::Member, isLast);
        if (piece.is == Piece::Is::Incomplete) {
            return piece;
        }
        const std::string_view line = trim(text.substr(0, piece.size));
        if (line.empty() || isBanner(line)) {
            return inAd && !line.starts_with('#') ? Piece{Piece::Is::AdEnd, 0} : Piece{Piece::Is::Filler, piece.size};
        }
        const auto equals = line.find('=');
        piece.name = trim(line.substr(0, equals));
        if (equals == std::string_view::npos || piece.name.empty() || std::ranges::any_of(piece.name, isSpace)) {
            return {Piece::Is::Junk, piece.size};
        }
        piece.value = trim(line.substr(equals + 1));
        return piece;
    }

    classad::Name readName(std::string_view text) override {
        // A no-break space before the equals sign would otherwise make another attribute of it.
        const auto odd = std::ranges::find_if(text, [](char byte) { return byte < '!' || byte > '~'; });
        if (odd != text.end()) {
            throw BadValue{static_cast<std::size_t>(odd - text.begin()),
                           Tr::tr("An attribute's name cannot hold this character, which may be an invisible one.")};
        }
        return text;
    }

    classad::Expression readValue(std::string_view text) override { return readExpression(text, classad::Syntax::Old); }
    bool bracketsAds() const override { return false; }

    void writeMember(std::string& out, classad::Name name, const classad::Expression& value) const override {
        std::string text = print(value, classad::Syntax::Old);
        // The old syntax has no escape for a line's end, and a real one would start another attribute.
        for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at)) {
            text.replace(at, 1, "\\n");
        }
        out.append(name.text()).append(" = ").append(text) += '\n';
    }

    Punctuation punctuation() const override { return {.adEnd = "\n"}; }
};

} // namespace

std::unique_ptr<Dialect> makeLongDialect() {
    return std::make_unique<LongDialect>();
}

} // namespace matchbook::ads
