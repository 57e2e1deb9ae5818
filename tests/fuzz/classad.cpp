#include "classad/printer.h"
#include "classad/trace.h"
#include "target.h"

using namespace matchbook::classad;

void matchbook::fuzz::tryInput(std::string_view input) {
    static const ClassAd job = ClassAd::fromRecord(
        parse(R"([Owner = "ann"; RequestMemory = 2048; Loop = Loop + 1; Fits = TARGET.Memory >= RequestMemory])")
            .expression);
    static const ClassAd slot =
        ClassAd::fromRecord(parse(R"([Memory = 4096; Gpus = {[Id = "a"], [Id = "b"]}; Start = Fits])").expression);
    const Environment environment{.now = 1'700'000'000};
    for (const Syntax syntax : {Syntax::Old, Syntax::New}) {
        const Parsed parsed = parse(input, syntax);
        for (const SyntaxError& error : parsed.errors) {
            requireWithin(error.span, input);
        }
        print(parsed.expression, syntax);
        const std::string value = print(evaluate(parsed.expression, job, &slot, environment), syntax);
        const TraceNode traced = trace(parsed.expression, job, &slot, environment);
        require(!parsed.ok() || (traced.value && print(*traced.value, syntax) == value),
                "tracing gives the value that evaluating gives");
    }
}
