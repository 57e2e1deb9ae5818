#include "reference/reference.h"

#include "catalogue/functions.h"
#include "classad/parser.h"
#include "reference/operators.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QStringList>

#include <algorithm>

namespace matchbook::reference {
namespace {

/// Lower is better.
int distanceOf(const Entry& entry, const QString& query) {
    const QString name = toQString(entry.name);
    if (name.compare(query, Qt::CaseInsensitive) == 0) {
        return 0;
    }
    if (toQString(entry.aliases).split(u' ').contains(query, Qt::CaseInsensitive)) {
        return 1;
    }
    return name.startsWith(query, Qt::CaseInsensitive) ? 2 : name.contains(query, Qt::CaseInsensitive) ? 3 : 4;
}

} // namespace

std::vector<Entry> allEntries() {
    std::vector<Entry> entries = operatorEntries();
    const auto operators = std::ssize(entries);
    for (const catalogue::Function& function : catalogue::functions()) {
        const std::size_t examples = function.example.empty() ? 0 : 1;
        entries.push_back({function.name, function.signature(), function.about.translated(),
                           std::vector(examples, function.example)});
    }
    std::ranges::sort(entries.begin() + operators, entries.end(), LessIgnoringCase(), &Entry::name);
    return entries;
}

std::vector<Entry> search(const QString& query) {
    std::vector<Entry> entries = allEntries();
    const QString wanted = query.simplified();
    if (wanted.isEmpty()) {
        return entries;
    }
    std::erase_if(entries, [words = wanted.split(u' ')](const Entry& entry) {
        const QString text = toQString(entry.name + ' ' + entry.form + ' ' + entry.aliases + ' ') + entry.about;
        return !std::ranges::all_of(words,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    std::ranges::stable_sort(entries, {}, [&](const Entry& entry) { return distanceOf(entry, wanted); });
    return entries;
}

std::vector<std::vector<classad::Value>> truthTable(const Entry& entry) {
    const classad::Expression form = classad::parse(entry.form).expression;
    const std::size_t columns = entry.form.ends_with(" b") ? entry.operands.size() : 1;
    std::vector<std::vector<classad::Value>> rows;
    for (const std::string& left : entry.operands) {
        std::vector<classad::Value>& row = rows.emplace_back();
        for (const std::string& right : std::span(entry.operands).first(columns)) {
            classad::ClassAd operands;
            operands.set("a", classad::parse(left).expression);
            operands.set("b", classad::parse(right).expression);
            row.push_back(classad::evaluate(form, operands, nullptr, {}));
        }
    }
    return rows;
}

std::variant<classad::Value, QString> tryOut(std::string_view expression, const classad::Ad& my,
                                             const classad::Ad& target, const classad::Environment& environment) {
    const classad::Parsed parsed = classad::parse(expression);
    if (!parsed.ok()) {
        return parsed.errors.front().message;
    }
    return classad::evaluate(parsed.expression, my, &target, environment);
}

} // namespace matchbook::reference
