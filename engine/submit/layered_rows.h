#pragma once

#include "ads/builder.h"

namespace matchbook::submit {

/// Makes a table of many like ads, at a cost that follows what differs from one row to the next.
class LayeredRows {
public:
    /// Rows added from now on have this ad's attributes. It must live until the next call.
    void setBase(const classad::Ad& base);
    /// A row of the base's attributes, and these in place of or besides them.
    void add(const classad::Ad& changes);
    ads::RowIndex size() const { return size_; }
    ads::TablePtr finish();

private:
    /// A column, and the run of rows that it is in the middle of.
    struct Growing {
        ads::ColumnBuilder column;
        ads::RowIndex since = 0;
        std::optional<classad::Expression> current{};

        void put(ads::RowIndex row, const classad::Expression* expression);
    };
    Growing& column(classad::Name name);

    std::vector<Growing> columns_;
    absl::flat_hash_map<classad::Name, std::size_t> indexByName_;
    ads::RowIndex size_ = 0;
    const classad::Ad* base_ = nullptr;
    std::vector<classad::Attribute> changed_;
};

} // namespace matchbook::submit
