#include "pool/reach.h"

#include "classad/scope.h"

namespace matchbook::pool {

void Reach::add(classad::Name name) {
    note(name);
    followNames();
}

void Reach::add(const classad::Expression& expression) {
    noteNamesIn(expression);
    followNames();
}

void Reach::note(classad::Name name) {
    if (!contains(name)) {
        isReached_.resize(std::max<std::size_t>(isReached_.size(), name.key() + 1));
        isReached_[name.key()] = true;
        names_.push_back(name);
    }
}

void Reach::noteNamesIn(const classad::Expression& node) {
    using classad::Kind;
    static const classad::Name clock("CurrentTime");
    static const classad::Name eval("eval");
    static const classad::Name random("random");
    if (node.is(Kind::Reference) || node.is(Kind::RootReference) || node.is(Kind::Select)) {
        note(node.name());
        // Any other reserved name stands for a whole ad.
        isOpenEnded_ = isOpenEnded_ || (isReservedName(node.name()) && node.name() != clock);
    }
    isOpenEnded_ = isOpenEnded_ || (node.is(Kind::Call) && (node.name() == eval || node.name() == random));
    if (mentionOf(node) == classad::Mention::None) {
        for (const classad::Expression& child : node.children()) {
            noteNamesIn(child);
        }
    }
}

void Reach::followNames() {
    for (; followed_ < names_.size() && !isOpenEnded_; ++followed_) {
        for (const ads::TablePtr& table : tables_) {
            if (const ads::Column* column = table->column(names_[followed_])) {
                column->packedCells().forEachNonLiteral([this](const classad::Expression& cell) { noteNamesIn(cell); });
            }
        }
    }
}

} // namespace matchbook::pool
