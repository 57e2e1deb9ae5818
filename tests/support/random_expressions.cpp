#include "support/random_expressions.h"

namespace matchbook::testing {

std::string RandomExpressions::pick(const std::vector<std::string>& choices) {
    return choices[random_() % choices.size()];
}

std::string RandomExpressions::literal() {
    return pick({std::to_string(random_() % 40), std::to_string(random_() % 3), "-7", "2.5", "0.0", "true", "false",
                 "undefined", "error", R"("a")", R"("A,b")", R"("q\"\\\n")", R"(relTime("1:30"))",
                 R"(absTime("2026-01-01T00:00:00Z"))"});
}

std::string RandomExpressions::expression(int depth) {
    if (depth == 0) {
        return random_() % 3 == 0
                   ? literal()
                   : pick({"", "", "MY.", "TARGET."}) + pick({"a", "b", "c", "d", "E", "none", "CurrentTime"});
    }
    // Each @ becomes an operand.
    std::string text = pick(
        {"@ " + pick({"&&", "||", "&&", "||", "==", "=?=", "=!=", "<", ">=", "+", "-", "*", "/", "%", "&"}) + " @",
         "(@ " + pick({"&&", "||", "+", "<"}) + " @)", "(@) ?: (@)", "!@", "-(@)", "(@ ? @ : @)", "ifThenElse(@, @, @)",
         pick({"isUndefined(@)", "strcat(@, @)", "regexp(@, @)", "stringListMember(@, @)", "int(@)", "size(@)"}),
         pick({"sum({@, @})", "{@, @}[1]", "[a = @; z = @].z", "eval(@)", "countMatches(@, {[a = 1], [b = @]})",
               "member(@, {@})", "{@}", "quantize(@, 4)", "size(TARGET)", "TARGET[\"a\"]", "(@ || random(0))"})});
    for (auto at = text.rfind('@'); at != std::string::npos;
         at = at == 0 ? std::string::npos : text.rfind('@', at - 1)) {
        text.replace(at, 1, expression(static_cast<int>(random_() % static_cast<unsigned>(depth))));
    }
    return text;
}

std::string RandomExpressions::ad() {
    std::string text = "[z = 1";
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        if (const auto kind = random_() % 6; kind > 0) {
            text += std::string("; ") + name + " = " + (kind == 1 ? expression(2) : literal());
        }
    }
    return text + "]";
}

} // namespace matchbook::testing
