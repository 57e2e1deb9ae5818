#include "analysis/ranks/rejections.h"

#include "analysis/common/ad_labels.h"
#include "pool/attributes.h"
#include "text/tr.h"

namespace matchbook::analysis {

std::vector<Rejection> rejectionsOf(Bench& bench, const classad::Ad& request,
                                    const std::vector<negotiator::Candidate>& candidates) {
    constexpr std::size_t mostExamples = 12;
    const negotiator::Preview& preview = *bench.preview();
    const ads::TablePtr slots = preview.slots();
    ads::RowSet left(slots->size(), true);
    for (const negotiator::Candidate& candidate : candidates) {
        left.erase(candidate.slot);
    }

    std::vector<Rejection> rejections;
    const auto reject = [&](ads::RowSet rows, const QString& reason) {
        rows &= left;
        left -= rows;
        if (rows.empty()) {
            return;
        }
        auto& examples = rejections.emplace_back(Rejection{reason, rows.count(), {}}).examples;
        rows.forEach([&](ads::RowIndex row) {
            if (examples.size() < mostExamples) {
                examples.emplace_back(row, describeSlot((*slots)[row]));
            }
        });
    };
    const auto failing = [&](classad::Name name, ads::My my) {
        const ads::Column* column = slots->column(name);
        const ads::RowSet asked = my == ads::My::Partner ? left
                                  : column != nullptr    ? column->present()
                                                         : ads::RowSet(slots->size());
        return asked - bench.negotiatorSweeper().evaluateAttribute(name, my, &request)->whereTrue();
    };

    reject(left - preview.onOffer(), Tr::tr("Not on offer in this cycle"));
    const ads::RowSet refusing = failing(pool::attribute::requirements, ads::My::Row);
    reject(refusing & failing("WithinResourceLimits", ads::My::Row), Tr::tr("Too few resources"));
    reject(failing(pool::attribute::requirements, ads::My::Partner), Tr::tr("The job's Requirements are not true"));
    reject(refusing & failing("Start", ads::My::Row), Tr::tr("START is not true"));
    reject(preview.held() - refusing, Tr::tr("Busy, and cannot be preempted"));
    reject(left, Tr::tr("The slot's Requirements are not true"));
    return rejections;
}

} // namespace matchbook::analysis
