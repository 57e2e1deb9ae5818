#pragma once

#include "pool/pool.h"

namespace matchbook::pool {

/// The attributes that some expressions can come to read, in any slot or job of a pool.
class Reach {
public:
    static Reach everything() { return {}; }
    /// Of no expression yet.
    explicit Reach(const Pool& pool) : tables_{pool.slots, pool.jobs}, isOpenEnded_(false) {}

    void add(classad::Name name);
    void add(const classad::Expression& expression);

    /// What is read cannot be told from the text, as with `eval()`, or like ads give unlike values, as with `random()`.
    bool isOpenEnded() const { return isOpenEnded_; }
    bool contains(classad::Name name) const {
        return isOpenEnded_ || (name.key() < isReached_.size() && isReached_[name.key()]);
    }
    /// Complete only if it is not open-ended.
    const std::vector<classad::Name>& names() const { return names_; }

private:
    Reach() = default;
    void note(classad::Name name);
    void noteNamesIn(const classad::Expression& node);
    void followNames();

    std::vector<ads::TablePtr> tables_;
    std::vector<classad::Name> names_;
    std::vector<bool> isReached_;
    std::size_t followed_ = 0;
    bool isOpenEnded_ = true;
};

} // namespace matchbook::pool
