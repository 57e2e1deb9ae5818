#include "ads/reader.h"
#include "ads/sweep.h"
#include "classad/parser.h"
#include "work.h"

int main(int argc, char** argv) {
    using namespace matchbook;
    if (argc != 3) {
        std::cerr << "usage: bench-engine MACHINES JOBS\n";
        return 2;
    }
    ads::TablePtr slots;
    benchmark::measure("load", [&] { return (slots = ads::readDump(argv[1]).table)->size(); });
    benchmark::printPeakMemory();
    const ads::TablePtr jobs = ads::readDump(argv[2]).table;

    for (const auto& work :
         {std::pair("constraint", benchmark::constraint), std::pair("regexp", benchmark::patternConstraint)}) {
        benchmark::measure(work.first, [&] {
            return ads::Sweeper(slots, {})
                .evaluate(classad::parse(work.second).expression, ads::My::Row, nullptr)
                ->whereTrue()
                .count();
        });
    }
    benchmark::measure("match", [&] {
        ads::Sweeper sweeper(slots, {});
        std::size_t matches = 0;
        for (ads::RowIndex job = 0; job < benchmark::matchedJobs; ++job) {
            matches += sweeper.match((*jobs)[job]).count();
        }
        return matches;
    });
    benchmark::measure(
        "pair",
        [&] {
            const classad::Expression expression = classad::parse(benchmark::pairExpression).expression;
            const classad::Environment environment;
            const ads::Row job = (*jobs)[0];
            std::size_t trues = 0;
            for (unsigned count = 0; count < benchmark::pairEvaluations; ++count) {
                trues +=
                    evaluate(expression, (*slots)[count % benchmark::pairedSlots], &job, environment).isTrue() ? 1 : 0;
            }
            return trues;
        },
        benchmark::pairRuns);
}
