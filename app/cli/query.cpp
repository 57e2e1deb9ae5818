#include "ads/builder.h"
#include "ads/sweep.h"
#include "ads/writer.h"
#include "classad/printer.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/project_options.h"

#include <iostream>

namespace matchbook::cli {
namespace {

/// One line an ad, as `condor_status -af` prints it.
void printColumns(const std::vector<ads::ValuesPtr>& columns, const ads::RowSet& rows) {
    std::string line;
    rows.forEach([&](ads::RowIndex row) {
        line.clear();
        for (const ads::ValuesPtr& column : columns) {
            const classad::Value& value = (*column)[row];
            (value.isString() ? line.append(value.asString()) : line.append(print(value))) += ' ';
        }
        line.back() = '\n';
        std::cout << line;
    });
}

class Query final : public Command {
public:
    std::vector<Option> options() override {
        return {{"FILE", "A dump in any format, or - for standard input", &file_, true},
                {"--constraint", "Keep the ads for which this is true", &constraints_},
                {"--print", "Print this expression for each ad", &printed_},
                {"--count", "Print only how many ads there are", &count_},
                {"--config", "A configuration that supplies user maps", &config_}};
    }

    std::vector<std::string> formats() const override { return {"text", "json", "long", "new", "jsonl", "xml"}; }

    Exit run() override {
        const auto constraints = parseAll("--constraint", constraints_);
        const auto printed = parseAll("--print", printed_);
        const ads::Dump& dump = dump_ = ads::readDump(file_);
        reportOrThrow(dump.diagnostics);

        ads::Sweeper sweeper(dump.table, environmentFor(now, config_));
        ads::RowSet rows(dump.table->size(), true);
        for (const classad::Expression& constraint : constraints) {
            rows &= sweeper.evaluate(constraint, ads::My::Row, nullptr)->whereTrue();
        }
        std::vector<ads::ValuesPtr> columns;
        columns.reserve(printed.size());
        for (const classad::Expression& expression : printed) {
            columns.push_back(sweeper.evaluate(expression, ads::My::Row, nullptr));
        }
        if (count_) {
            std::cout << (format == "json" ? "{\"count\": " + std::to_string(rows.count()) + "}"
                                           : std::to_string(rows.count()))
                      << '\n';
        } else if (columns.empty()) {
            writeAds(std::cout, *dump.table, rows, adFormat());
        } else if (format == "text") {
            printColumns(columns, rows);
        } else {
            const ads::TablePtr projected = project(columns, rows);
            writeAds(std::cout, *projected, ads::RowSet(projected->size(), true), adFormat());
        }
        return Exit::Fine;
    }

private:
    static std::vector<classad::Expression> parseAll(const std::string& option, const std::vector<std::string>& texts) {
        std::vector<classad::Expression> expressions;
        expressions.reserve(texts.size());
        for (const std::string& text : texts) {
            expressions.push_back(classad::parseOrThrow(makeSource(option, text)));
        }
        return expressions;
    }

    /// Ads that hold only the printed values, each under its expression's text.
    ads::TablePtr project(const std::vector<ads::ValuesPtr>& columns, const ads::RowSet& rows) const {
        ads::TableBuilder builder;
        rows.forEach([&](ads::RowIndex row) {
            for (std::size_t index = 0; index < columns.size(); ++index) {
                ads::ColumnBuilder& column = builder.column(printed_[index]);
                builder.set(column, column.intern(classad::Expression::literal((*columns[index])[row])));
            }
            builder.endRow();
        });
        return builder.finish();
    }

    ads::Format adFormat() const {
        using enum ads::Format;
        return format == "json"    ? Json
               : format == "jsonl" ? JsonLines
               : format == "xml"   ? Xml
               : format == "new"   ? New
                                   : Long;
    }

    ads::Dump dump_;
    std::string file_;
    std::vector<std::string> constraints_;
    std::vector<std::string> printed_;
    std::optional<std::string> config_;
    bool count_ = false;
};

const bool queryRegistered = registerCommand<Query>("query", "Filter a dump of ads");

} // namespace
} // namespace matchbook::cli
