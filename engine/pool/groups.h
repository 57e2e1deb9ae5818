#pragma once

#include "pool/knobs.h"
#include "text/strings.h"

namespace matchbook::pool {

/// Indexes a GroupTree. The root, `<none>`, is 0.
using GroupIndex = std::uint32_t;
constexpr GroupIndex rootGroup = 0;

enum class QuotaKind : std::uint8_t { None, Static, Dynamic };

struct Group {
    std::string name;
    std::optional<GroupIndex> parent{};
    /// In alphabetical order.
    std::vector<GroupIndex> children{};
    QuotaKind quotaKind = QuotaKind::None;
    /// Slot weight if static, a fraction if dynamic.
    double configuredQuota = 0;
    bool acceptsSurplus = false;
    bool autoregroup = false;
};

/// The accounting groups, breadth first, so that a parent comes before its children.
class GroupTree {
public:
    explicit GroupTree(const Knobs& knobs);

    const std::vector<Group>& all() const { return groups_; }
    const Group& operator[](GroupIndex index) const { return groups_[index]; }
    GroupIndex size() const { return static_cast<GroupIndex>(groups_.size()); }
    bool hasGroups() const { return size() > 1; }
    /// The deepest declared group that prefixes the name.
    GroupIndex groupOf(std::string_view submitter) const;

private:
    std::vector<Group> groups_;
    std::map<std::string, GroupIndex, LessIgnoringCase> indexByName_;
};

} // namespace matchbook::pool
