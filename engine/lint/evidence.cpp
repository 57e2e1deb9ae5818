#include "lint/evidence.h"

#include "classad/printer.h"
#include "text/tr.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace matchbook::lint {
namespace {

constexpr qsizetype mostShown = 4;

QString listed(QStringList items, bool thereAreMore) {
    if (thereAreMore) {
        items << QStringLiteral("…");
    }
    return items.join(QStringLiteral(", "));
}

std::span<const classad::Expression> valuesOf(const ads::Column* column) {
    return column != nullptr ? std::span(column->cells()).subspan(1) : std::span<const classad::Expression>();
}

Summary summarise(const ads::Column& column) {
    Summary summary{.present = column.present()};
    std::set<catalogue::ValueType> types;
    bool allNumbers = true;
    for (const classad::Expression& cell : valuesOf(&column)) {
        const bool isLiteral = cell.is(classad::Kind::Literal);
        types.insert(isLiteral ? typeOf(cell.value()) : catalogue::ValueType::Any);
        allNumbers = allNumbers && isLiteral && cell.value().isNumber();
        summary.greatest = allNumbers ? std::max(summary.greatest, cell.value().number()) : std::nullopt;
    }
    summary.type = types.size() == 1 ? *types.begin() : catalogue::ValueType::Any;
    return summary;
}

} // namespace

catalogue::ValueType typeOf(const classad::Value& value) {
    using catalogue::ValueType;
    switch (value.type()) {
    case classad::Type::Boolean:
        return ValueType::Boolean;
    case classad::Type::Integer:
        return ValueType::Integer;
    case classad::Type::Real:
        return ValueType::Real;
    case classad::Type::String:
        return ValueType::String;
    case classad::Type::List:
        return ValueType::List;
    case classad::Type::Ad:
        return ValueType::Ad;
    default:
        return ValueType::Any;
    }
}

Samples::Samples() : table_(std::make_shared<const ads::Table>()), sweeper_(table_, {}) {}

void Samples::reset(const ads::TablePtr& table, const classad::Environment& environment, const std::stop_token& stop) {
    if (table != table_) {
        table_ = table;
        speller_.reset();
        std::erase_if(summaries_, [&](const auto& one) { return table->column(one.first->name()) != one.first.get(); });
    }
    sweeper_.reset(table, environment);
    sweeper_.setStopToken(stop);
}

const Summary* Samples::summary(classad::Name name) {
    const ads::Column* column = table_->column(name);
    if (column == nullptr) {
        return nullptr;
    }
    const auto known = std::ranges::find(summaries_, column, [](const auto& one) { return one.first.get(); });
    if (known != summaries_.end()) {
        return &known->second;
    }
    const ads::ColumnPtr& owned = *std::ranges::find(table_->columns(), column, &ads::ColumnPtr::get);
    return &summaries_.emplace(owned, summarise(*column)).first->second;
}

std::optional<std::string> Samples::nearestName(std::string_view word) {
    if (!speller_) {
        speller_.emplace();
        for (const ads::ColumnPtr& column : table_->columns()) {
            speller_->add(column->name().text());
        }
    }
    return speller_->nearest(word);
}

std::vector<ads::Row> Samples::representatives(const classad::Expression& expression) const {
    constexpr std::size_t most = 8;
    constexpr std::size_t runsLookedAt = 64;
    std::set<ads::RowIndex> rows{0};
    expression.forEachNode([&](const classad::Expression& node) {
        const ads::Column* column = node.name().empty() ? nullptr : table_->column(node.name());
        std::set<ads::Code> codes;
        for (std::size_t run = 0; column != nullptr && run < std::min(column->runs().size(), runsLookedAt); ++run) {
            if (rows.size() < most && codes.insert(column->runs()[run].code).second) {
                rows.insert(column->runs()[run].firstRow);
            }
        }
    });
    std::vector<ads::Row> result;
    for (const ads::RowIndex row : rows) {
        if (row < table_->size()) {
            result.push_back((*table_)[row]);
        }
    }
    return result;
}

bool Samples::has(classad::Name name, const classad::Value& value) const {
    return std::ranges::any_of(valuesOf(table_->column(name)), [&](const classad::Expression& cell) {
        return cell.is(classad::Kind::Literal) && cell.value() == value;
    });
}

QString Samples::examples(classad::Name name) const {
    const auto cells = valuesOf(table_->column(name));
    QStringList shown;
    for (const classad::Expression& cell : cells.first(std::min<std::size_t>(cells.size(), mostShown))) {
        shown << toQString(classad::print(cell)).left(40);
    }
    return listed(shown, std::ssize(cells) > mostShown);
}

QString Samples::names(const ads::RowSet& rows) const {
    static const classad::Expression label = classad::parse(R"(Name ?: strcat(ClusterId, ".", ProcId))").expression;
    QStringList shown;
    rows.forEach([&](ads::RowIndex row) {
        if (shown.size() < mostShown) {
            const classad::Value name = classad::evaluate(label, (*table_)[row], nullptr, {});
            shown << (name.isString() ? toQString(name.asString()) : QStringLiteral("#%1").arg(row + 1));
        }
    });
    return listed(shown, rows.count() > mostShown);
}

void Evidence::reset(const project::Project& project, const std::stop_token& stop) {
    slots_.reset(project.slots, project.environment, stop);
    jobs_.reset(project.jobs, project.environment, stop);
}

Samples& Evidence::of(catalogue::AdKind kind) {
    return kind == catalogue::AdKind::Slot ? slots_ : kind == catalogue::AdKind::Job ? jobs_ : none_;
}

} // namespace matchbook::lint
