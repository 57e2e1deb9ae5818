// The same work as bench-engine, done by HTCondor's libclassad. scripts/benchmark compiles it.
#include "../work.h"

#include <classad/classad_distribution.h>

#include <array>
#include <cstring>
#include <fstream>
#include <memory>
#include <ranges>
#include <string>
#include <vector>

namespace {

using Ads = std::vector<std::unique_ptr<classad::ClassAd>>;

/// With the expression cache on, as in the daemons.
Ads readAds(const char* path) {
    Ads ads;
    std::ifstream file(path);
    bool inAd = false;
    for (std::string line; std::getline(file, line); inAd = !line.empty()) {
        if (const auto equals = line.find(" = "); equals != std::string::npos) {
            if (!inAd) {
                ads.push_back(std::make_unique<classad::ClassAd>());
            }
            ads.back()->InsertViaCache(line.substr(0, equals), line.substr(equals + 3));
        }
    }
    return ads;
}

bool holds(const classad::ClassAd& ad, const classad::ExprTree& expression) {
    classad::Value value;
    bool truth = false;
    return ad.EvaluateExpr(&expression, value) && value.IsBooleanValueEquiv(truth) && truth;
}

// Conda's libclassad lacks these functions, which HTCondor's daemons add to it.
bool isListMember(const char* name, const classad::ArgumentList& arguments, classad::EvalState& state,
                  classad::Value& result) {
    std::array<std::string, 2> texts;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        classad::Value value;
        arguments[index]->Evaluate(state, value);
        value.IsStringValue(texts[index]);
    }
    const std::string wanted = ',' + texts[0] + ',';
    const std::string list = ',' + texts[1] + ',';
    result.SetBooleanValue((strcasecmp(name, "stringListMember") == 0
                                ? std::strstr(list.c_str(), wanted.c_str())
                                : strcasestr(list.c_str(), wanted.c_str())) != nullptr);
    return true;
}

/// At blanks only.
bool splitWords(const char* /*name*/, const classad::ArgumentList& arguments, classad::EvalState& state,
                classad::Value& result) {
    classad::Value value;
    std::string text;
    arguments[0]->Evaluate(state, value);
    value.IsStringValue(text);
    auto words = std::make_shared<classad::ExprList>();
    for (const auto word : std::views::split(text, ' ')) {
        words->push_back(classad::Literal::MakeString(std::string(word.begin(), word.end())));
    }
    result.SetListValue(words);
    return true;
}

/// For a first argument of the form MY.Name.
bool countMatches(const char* /*name*/, const classad::ArgumentList& arguments, classad::EvalState& state,
                  classad::Value& result) {
    classad::ExprTree* prefix = nullptr;
    std::string attribute;
    bool absolute = false;
    static_cast<const classad::AttributeReference*>(arguments[0])->GetComponents(prefix, attribute, absolute);
    const classad::ExprTree* test = state.curAd->Lookup(attribute);
    classad::Value listValue;
    const classad::ExprList* list = nullptr;
    long long count = 0;
    if (arguments[1]->Evaluate(state, listValue) && listValue.IsListValue(list)) {
        for (const classad::ExprTree* member : *list) {
            classad::Value value;
            classad::ClassAd* ad = nullptr;
            count += member->Evaluate(state, value) && value.IsClassAdValue(ad) && holds(*ad, *test) ? 1 : 0;
        }
    }
    result.SetIntegerValue(count);
    return true;
}

template <typename Test>
bool whileMatched(classad::MatchClassAd& match, classad::ClassAd& left, classad::ClassAd& right, const Test& test) {
    match.ReplaceLeftAd(&left);
    match.ReplaceRightAd(&right);
    const bool result = test();
    match.RemoveLeftAd();
    match.RemoveRightAd();
    return result;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    classad::SetOldClassAdSemantics(true);
    classad::ClassAdSetExpressionCaching(true);
    for (auto [name, function] :
         std::initializer_list<std::pair<std::string, classad::ClassAdFunc>>{{"stringListMember", isListMember},
                                                                             {"stringListIMember", isListMember},
                                                                             {"split", splitWords},
                                                                             {"countMatches", countMatches}}) {
        classad::FunctionCall::RegisterFunction(name, function);
    }
    Ads slots;
    benchmark::measure("load", [&] { return (slots = readAds(argv[1])).size(); });
    benchmark::printPeakMemory();
    const Ads jobs = readAds(argv[2]);
    classad::ClassAdParser parser;

    for (const auto& work :
         {std::pair("constraint", benchmark::constraint), std::pair("regexp", benchmark::patternConstraint)}) {
        benchmark::measure(work.first, [&] {
            const std::unique_ptr<classad::ExprTree> expression(parser.ParseExpression(work.second));
            std::size_t trues = 0;
            for (const auto& slot : slots) {
                trues += holds(*slot, *expression) ? 1 : 0;
            }
            return trues;
        });
    }
    classad::MatchClassAd match;
    benchmark::measure("match", [&] {
        std::size_t matches = 0;
        for (unsigned job = 0; job < benchmark::matchedJobs; ++job) {
            for (const auto& slot : slots) {
                matches += whileMatched(match, *jobs[job], *slot, [&] { return match.symmetricMatch(); }) ? 1 : 0;
            }
        }
        return matches;
    });
    benchmark::measure(
        "pair",
        [&] {
            const std::unique_ptr<classad::ExprTree> expression(parser.ParseExpression(benchmark::pairExpression));
            std::size_t trues = 0;
            for (unsigned count = 0; count < benchmark::pairEvaluations; ++count) {
                classad::ClassAd& slot = *slots[count % benchmark::pairedSlots];
                trues += whileMatched(match, slot, *jobs[0], [&] { return holds(slot, *expression); }) ? 1 : 0;
            }
            return trues;
        },
        benchmark::pairRuns);
}
