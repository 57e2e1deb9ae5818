#pragma once

#include "classad/ad.h"
#include "negotiator/quotas.h"
#include "pool/accountant.h"

namespace matchbook::negotiator {

/// Jobs of one class agree in all that matching and ranking read.
using JobClass = std::uint32_t;

/// A job as the negotiator matches it: with `SubmitterUserPrio` and the like, which are made only if they are read.
class JobRequest final : public classad::Ad {
public:
    struct Bidder {
        const pool::Account& account;
        const pool::Accountant& accountant;
        Quota quota;
        /// The group whose turn it is.
        pool::GroupIndex contest;
    };

    JobRequest(const classad::Ad& job, std::optional<JobClass> jobClass, Bidder bidder, std::uint64_t serial)
        : job_(job), jobClass_(jobClass), bidder_(bidder), serial_(serial) {}

    const classad::Expression* find(classad::Name name) const override;
    std::vector<classad::Attribute> attributes() const override { return layer().attributes(); }
    /// Over the job.
    const classad::ClassAd& layer() const;

    const pool::Account& submitter() const { return bidder_.account; }
    std::optional<JobClass> jobClass() const { return jobClass_; }
    /// No two requests to the same slots share one.
    std::uint64_t serial() const { return serial_; }
    /// Grows whenever one of the submitter's attributes is read.
    std::uint64_t submitterReads() const { return submitterReads_; }

private:
    const classad::Ad& job_;
    std::optional<JobClass> jobClass_;
    Bidder bidder_;
    std::uint64_t serial_;
    mutable std::optional<classad::ClassAd> layer_;
    mutable std::uint64_t submitterReads_ = 0;
};

/// The negotiator keeps some numbers in 32 bits.
classad::Expression singlePrecision(double number);

} // namespace matchbook::negotiator
