#include "project/sharing.h"

#include "ads/builder.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace matchbook::project {
namespace {

bool holdTheSame(const ads::Column& left, const ads::Column& right) {
    const auto sameRun = [](auto one, auto other) { return one.firstRow == other.firstRow && one.code == other.code; };
    return &left == &right || (left.name().text() == right.name().text() && left.cells() == right.cells() &&
                               std::ranges::equal(left.runs(), right.runs(), sameRun));
}

bool haveSameRows(const ads::Table& left, const ads::Table& right) {
    const auto samePlace = [](ads::Origin one, ads::Origin other) {
        return one.begin == other.begin && one.end == other.end;
    };
    return &left.layout() == &right.layout() ||
           std::ranges::equal(left.layout().origins, right.layout().origins, samePlace);
}

/// The attributes that `now` has in other columns than `before`. Nothing if the tables differ in more than that.
std::optional<std::vector<classad::Name>> changedColumns(const ads::Table& before, const ads::Table& now) {
    if (!haveSameRows(before, now) ||
        !std::ranges::all_of(before.columns(), [&](const auto& old) { return now.column(old->name()) != nullptr; })) {
        return std::nullopt;
    }
    std::vector<classad::Name> names;
    for (const ads::ColumnPtr& column : now.columns()) {
        if (before.column(column->name()) != column.get()) {
            names.push_back(column->name());
        }
    }
    return names;
}

ads::ColumnPtr joinedColumn(classad::Name name, const std::vector<ads::TablePtr>& parts) {
    ads::ColumnBuilder joined(name);
    ads::RowIndex rows = 0;
    for (const ads::TablePtr& part : parts) {
        if (const ads::Column* column = part->column(name)) {
            joined.append(*column, rows);
        }
        rows += part->size();
    }
    return joined.finish(rows);
}

} // namespace

ads::TablePtr sharingWith(const ads::TablePtr& table, const ads::TablePtr& earlier) {
    if (!earlier || earlier == table || earlier->size() != table->size()) {
        return table;
    }
    std::vector<ads::ColumnPtr> shared;
    std::size_t same = 0;
    for (const ads::ColumnPtr& old : earlier->columns()) {
        const ads::Column* fresh = table->column(old->name());
        if (fresh != nullptr && holdTheSame(*fresh, *old)) {
            ++same;
            if (fresh != old.get()) {
                shared.push_back(old);
            }
        }
    }
    if (same == table->columns().size() && same == earlier->columns().size() && haveSameRows(*table, *earlier)) {
        return earlier;
    }
    return shared.empty() ? table : table->with(std::move(shared));
}

ads::TablePtr Concatenation::of(std::vector<ads::TablePtr> parts) {
    std::erase_if(parts, [](const ads::TablePtr& part) { return part->empty(); });
    bool canPatch = joined_ && parts.size() > 1 && parts.size() == parts_.size();
    absl::flat_hash_set<classad::Name> changed;
    for (std::size_t index = 0; canPatch && index < parts.size(); ++index) {
        const auto names = changedColumns(*parts_[index], *parts[index]);
        canPatch = names.has_value();
        if (names) {
            changed.insert(names->begin(), names->end());
        }
    }
    if (!canPatch) {
        whole_ = joined_ = sharingWith(ads::Table::concat(parts), joined_);
    } else if (!changed.empty()) {
        // Patching the last whole table keeps overlays from piling up.
        std::vector<ads::ColumnPtr> columns;
        std::ranges::copy_if(joined_->columns(), std::back_inserter(columns), [&](const ads::ColumnPtr& column) {
            return !changed.contains(column->name()) && whole_->column(column->name()) != column.get();
        });
        std::ranges::transform(changed, std::back_inserter(columns),
                               [&](classad::Name name) { return joinedColumn(name, parts); });
        joined_ = sharingWith(whole_->with(std::move(columns)), joined_);
    }
    parts_ = std::move(parts);
    return joined_;
}

} // namespace matchbook::project
