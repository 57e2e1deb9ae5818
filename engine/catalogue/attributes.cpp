#include "catalogue/attributes.h"

#include "catalogue/entry.h"

namespace matchbook::catalogue {
namespace {

Attribute readAttribute(const Entry& entry) {
    return {.name = entry.name(),
            .ad = entry.ad("ad"),
            .type = entry.type(),
            .unit = entry.unit(),
            .presence = entry.oneOf<Presence>("presence", {"always", "optional", "claimed", "partitionable", "dynamic",
                                                           "started", "exited", "signalled", "held", "negotiation"}),
            .choices = entry.choices(),
            .most = entry.number("most"),
            .domain = entry.oneOf<Domain>("domain", {"either", "always", "never"}),
            .isFuture = entry.flag("future"),
            .mistakenAs = entry.list("mistakenAs"),
            .about = {entry.text("about")}};
}

std::string attributeKey(AdKind ad, std::string_view name) {
    return std::string(name) + static_cast<char>('0' + static_cast<int>(ad));
}

const Shelf<Attribute>& attributeShelf() {
    static const Shelf<Attribute> shelf("attributes.toml", readAttribute,
                                        [](const Attribute& one) { return attributeKey(one.ad, one.name); });
    return shelf;
}

} // namespace

const Attribute* findAttribute(AdKind ad, std::string_view name) {
    return attributeShelf().find(attributeKey(ad, name));
}

std::span<const Attribute> attributes() {
    return attributeShelf().items();
}

} // namespace matchbook::catalogue
