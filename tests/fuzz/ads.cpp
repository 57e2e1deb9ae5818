#include "ads/writer.h"
#include "target.h"

#include <sstream>

using namespace matchbook::ads;

void matchbook::fuzz::tryInput(std::string_view input) {
    const Dump dump = readDump(SourceFile("machines.ads", std::string(input)));
    requireUsable(dump.diagnostics);
    for (const Format format : {Format::Long, Format::New, Format::Json, Format::JsonLines, Format::Xml}) {
        std::ostringstream out;
        writeAds(out, *dump.table, RowSet(dump.table->size(), true), format);
    }
}
