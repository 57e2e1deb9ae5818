// Settings whose whole value is one number: its range, and the unit that it was meant in.
#include "classad/numbers.h"
#include "lint/rules/rules.h"
#include "submit/sizes.h"
#include "text/strings.h"

#include <cmath>

namespace matchbook::lint {
namespace {

using catalogue::Form;
using catalogue::Unit;

QString amountIn(double number, Unit unit) {
    return Tr::tr("%1 %2", "a number and its unit").arg(toQString(plainNumber(number)), displayName(unit));
}

bool checkRange(Inspection& inspection, double number) {
    const catalogue::Setting& setting = inspection.setting;
    const Span span = inspection.root().outerSpan;
    if (setting.most && number > *setting.most) {
        const bool isPercentage = setting.most == 1 && number >= 2 && number <= 100;
        inspection.flag("value-out-of-range", span,
                        Tr::tr("%1 can be at most %2. %3")
                            .arg(inspection.name(), toQString(plainNumber(*setting.most)), setting.about.translated()),
                        isPercentage ? std::optional(Mend::replace(span, plainNumber(number / 100))) : std::nullopt);
    } else if (setting.least && number < *setting.least) {
        inspection.flag(
            "value-out-of-range", span,
            Tr::tr("%1 must be at least %2.").arg(inspection.name(), toQString(plainNumber(*setting.least))));
    } else if (setting.type == catalogue::ValueType::Integer && setting.unit == Unit::None &&
               number != std::floor(number) && inspection.root().is(classad::Kind::Literal)) {
        inspection.flag("value-out-of-range", span,
                        Tr::tr("%1 counts whole things, so its fraction is lost.").arg(inspection.name()));
    }
    return inspection.isClean();
}

void checkTooSmall(Inspection& inspection, double number) {
    const catalogue::Setting& setting = inspection.setting;
    // In the configuration, 1 is a common way to say "next to nothing".
    const double least = inspection.script.submission() != nullptr && setting.unit != Unit::Seconds ? 1 : 2;
    if (!setting.suspectBelow || number < least || number >= *setting.suspectBelow ||
        inspection.hasMacroIn(inspection.root().span())) {
        return;
    }
    const Span span = inspection.root().span();
    const bool isMegabytes = setting.unit == Unit::KiB && number > 99;
    std::optional<Mend> mend;
    const bool isLiteral = inspection.root().is(classad::Kind::Literal);
    if (isLiteral && setting.form == Form::Quantity && !isMegabytes) {
        mend = Mend::wrap(Tr::tr("Make it gigabytes"), span, "", " GB");
    } else if (isLiteral && setting.unit == Unit::MiB) {
        mend = Mend::wrap(Tr::tr("Make it gigabytes"), span, "", " * 1024");
    }
    const QString amount = amountIn(number, setting.unit);
    inspection.flag(
        "missing-unit", span,
        setting.form == Form::Quantity
            ? Tr::tr("A bare number here means just %1. Add a unit such as MB or GB.").arg(amount)
            : Tr::tr("This makes %1 just %2. Multiply it if you meant a larger unit.").arg(inspection.name(), amount),
        mend);
}

void checkTooLarge(Inspection& inspection, double number) {
    const catalogue::Setting& setting = inspection.setting;
    if (setting.unit != Unit::MiB) {
        return;
    }
    const bool isDisk = setting.name == "RESERVED_DISK";
    const Summary* total = inspection.samples(catalogue::AdKind::Slot).summary(isDisk ? "TotalDisk" : "TotalMemory");
    const bool exceedsSamples = setting.name.starts_with("RESERVED_") && total != nullptr && total->greatest &&
                                number > *total->greatest / (isDisk ? 1024 : 1);
    if (number >= (setting.form == Form::Quantity ? 2e6 : 4e6) || exceedsSamples) {
        const Span span = inspection.root().outerSpan;
        inspection.flag("unit-mismatch", span,
                        Tr::tr("%1 is in MiB, so this is %2 GiB, more than a machine is likely to have.")
                            .arg(inspection.name(), toQString(plainNumber(std::round(number / 1024)))),
                        number < 1e9 ? std::optional(Mend::replace(span, plainNumber(std::round(number / 1024))))
                                     : std::nullopt);
    }
}

bool checkEmpty(Inspection& inspection) {
    if (!trim(inspection.text()).empty()) {
        return false;
    }
    const bool wipesDefault = inspection.script.submission() == nullptr && inspection.setting.isExpression() &&
                              inspection.setting.type == catalogue::ValueType::Boolean &&
                              !inspection.setting.about.english.empty() && defaults().text(inspection.setting.name);
    if (wipesDefault) {
        inspection.report.add(
            "empty-policy", inspection.subject.statement,
            inspection.setting.name == "PREEMPTION_REQUIREMENTS"
                ? Tr::tr("An empty PREEMPTION_REQUIREMENTS always passes, so any job may evict any other. Write false "
                         "to forbid that.")
                : Tr::tr("An empty value removes the default of %1 and leaves no policy. Write true or false.")
                      .arg(inspection.name()));
    }
    return true;
}

} // namespace

bool checkAmount(Inspection& inspection) {
    const std::string_view text = trim(inspection.text());
    if (checkEmpty(inspection)) {
        return false;
    }
    if (const auto number = inspection.root().number(); number && inspection.parsed.ok()) {
        if (checkRange(inspection, *number)) {
            checkTooSmall(inspection, *number);
            checkTooLarge(inspection, *number);
        }
        return inspection.isClean();
    }
    if (inspection.setting.form == Form::Quantity) {
        const std::size_t binary = toLower(text).rfind("ib");
        if (binary != std::string::npos && binary + 2 == text.size() && submit::readSize(text.substr(0, binary), 1)) {
            const Span span = inspection.subject.source.spanOf(text.substr(binary - 1));
            const std::string meant{text[binary - 1], 'B'};
            inspection.flag("unit-suffix-in-expression", span,
                            Tr::tr("condor_submit refuses this unit. Write %1, which it reads as a power of 1024.")
                                .arg(toQString(meant)),
                            Mend::replace(span, meant));
            return false;
        }
        return !submit::readSize(text, 1);
    }
    // Plain values are read before any expression is, so 010 and T will do.
    if (inspection.setting.type == catalogue::ValueType::Boolean &&
        (equalsIgnoringCase(text, "t") || equalsIgnoringCase(text, "f"))) {
        return false;
    }
    return inspection.setting.form != Form::Constant || classad::readReal(text).length != text.size();
}

} // namespace matchbook::lint
