#include "catalogue/terms.h"

#include "text/tr.h"

namespace matchbook::catalogue {

QString Prose::translated() const {
    return Tr::tr(english.c_str());
}

QString displayName(ValueType type) {
    switch (type) {
    case ValueType::Any:
        break;
    case ValueType::Boolean:
        return Tr::tr("boolean");
    case ValueType::Integer:
        return Tr::tr("integer");
    case ValueType::Real:
        return Tr::tr("number");
    case ValueType::String:
        return Tr::tr("string");
    case ValueType::List:
        return Tr::tr("list");
    case ValueType::Ad:
        return Tr::tr("ad");
    }
    return {};
}

QString displayName(Unit unit) {
    switch (unit) {
    case Unit::None:
        break;
    case Unit::Seconds:
        return Tr::tr("seconds");
    case Unit::Minutes:
        return Tr::tr("minutes");
    case Unit::Timestamp:
        return Tr::tr("seconds since 1970");
    case Unit::Bytes:
        return Tr::tr("bytes");
    case Unit::KiB:
        return Tr::tr("KiB");
    case Unit::MiB:
        return Tr::tr("MiB");
    }
    return {};
}

QString displayName(AdKind kind) {
    switch (kind) {
    case AdKind::None:
        break;
    case AdKind::Slot:
        return Tr::tr("slot");
    case AdKind::Job:
        return Tr::tr("job");
    case AdKind::Other:
        return Tr::tr("other ad");
    }
    return {};
}

} // namespace matchbook::catalogue
