#include "classad/name.h"

#include "text/strings.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

#include <mutex>

namespace matchbook::classad {

Name::Name(std::string_view spelling) {
    if (spelling.empty()) {
        return;
    }
    struct Interned {
        std::mutex mutex;
        absl::node_hash_map<std::string, Entry> bySpelling;
        absl::flat_hash_map<std::string, std::uint32_t> keyByLowerCase;
    };
    // Never destroyed: names in other static objects point into it.
    static Interned& interned = *new Interned;

    const std::scoped_lock lock(interned.mutex);
    const auto [place, isNew] = interned.bySpelling.try_emplace(absl::string_view(spelling.data(), spelling.size()));
    if (isNew) {
        const auto nextKey = static_cast<std::uint32_t>(interned.keyByLowerCase.size() + 1);
        const auto key = interned.keyByLowerCase.try_emplace(toLower(place->first), nextKey).first;
        place->second = {place->first, key->second};
    }
    entry_ = &place->second;
}

} // namespace matchbook::classad
