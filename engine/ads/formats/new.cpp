#include "ads/formats/dialect.h"
#include "classad/printer.h"
#include "text/tr.h"

namespace matchbook::ads {
namespace {

class NewDialect final : public Dialect {
public:
    Piece next(std::string_view text, bool inAd, bool isLast) const override {
        return nextBracketed(text, inAd, isLast, "[]", ';', '=');
    }

    classad::Name readName(std::string_view text) override {
        const classad::Expression name = readValue(text);
        if (!name.is(classad::Kind::Reference)) {
            throw BadValue{0, Tr::tr("An attribute name is needed here.")};
        }
        return name.name();
    }

    classad::Expression readValue(std::string_view text) override { return readExpression(text, classad::Syntax::New); }

    void writeMember(std::string& out, classad::Name name, const classad::Expression& value) const override {
        out += print(classad::Expression::named(classad::Kind::Member, name, {value}), classad::Syntax::New);
    }

    Punctuation punctuation() const override { return {"{\n", "[ ", "; ", " ]\n", ",\n", "}\n"}; }
};

} // namespace

std::unique_ptr<Dialect> makeNewDialect() {
    return std::make_unique<NewDialect>();
}

} // namespace matchbook::ads
