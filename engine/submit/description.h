#pragma once

#include "config/expander.h"
#include "submit/inputs.h"
#include "submit/submit.h"

#include <absl/container/flat_hash_set.h>

namespace matchbook::submit {

/// A command's value for one job: expanded, trimmed and not empty.
struct Given {
    const config::Definition* definition;
    std::string text;
};

/// `+Name = value`, which the macro table holds as `MY.Name`.
bool isForced(const config::Definition& definition);
classad::Name forcedName(const config::Definition& definition);

/// What stays the same while the jobs of one submit file are made, and what is learnt on the way.
struct Workspace {
    const Options& options;
    Inputs& inputs;
    const config::MacroTable& macros;
    /// The submit file's.
    std::string folder;
    /// Where a fault of the file as a whole is shown.
    Location wholeFile;
    Diagnostics& diagnostics;

    /// The last assignment to each name in the file.
    std::vector<const config::Definition*> definitions{};
    /// Attributes written with `+` or `MY.`, which beat whatever a command would set.
    absl::flat_hash_set<classad::Name> forced{};
    absl::flat_hash_set<const config::Definition*> used{};
    /// Kept for the first job only.
    absl::flat_hash_map<const config::Definition*, std::vector<classad::Name>> attributesOf{};
    bool isFirstJob = true;
    /// The first job decides it for all.
    std::optional<Given> universe{};
    absl::flat_hash_map<std::string, classad::Expression> parsed{};
    absl::flat_hash_map<std::string, std::int64_t> kilobytesByPath{};
    absl::flat_hash_set<std::string> executablesSought{};

    /// Only the first diagnostic of a rule at a place is kept, since every job would draw it again.
    void report(Diagnostic diagnostic);
};

/// The view that the rules have of one job: the file's commands on one side, the ad that they fill on the other.
class Description {
public:
    /// With `shared`, which `valueOf` then reads, `ad` is for only what a job does not share with others.
    Description(Workspace& workspace, config::Expander& expander, classad::ClassAd& ad,
                const classad::Ad* shared = nullptr)
        : workspace(workspace), ad(ad), expander_(expander), known_(shared != nullptr ? *shared : ad) {}

    /// `otherName` is tried second; most commands also go by the name of their attribute.
    std::optional<Given> given(std::string_view name, std::string_view otherName = {});
    std::optional<Given> given(const config::Definition& definition);
    /// A value of the wrong type is refused, and gives nothing.
    std::optional<bool> asFlag(const std::optional<Given>& value);
    std::optional<std::int64_t> asInteger(const std::optional<Given>& value);
    std::optional<classad::Expression> asExpression(const std::optional<Given>& value);
    /// Nothing if the text does not parse.
    std::optional<classad::Expression> parse(const std::string& text);

    void set(classad::Name name, classad::Expression expression, const std::optional<Given>& from = {});
    void set(classad::Name name, classad::Value value, const std::optional<Given>& from = {});
    void setString(classad::Name name, std::string_view text, const std::optional<Given>& from = {});
    /// Does nothing without a value.
    void setExpression(classad::Name name, const std::optional<Given>& value);
    /// Text that was put together, perhaps with a knob's. Refused at `from` if it does not parse.
    void setComposed(classad::Name name, const std::string& text, const std::optional<Given>& from = {});
    void setIfAbsent(classad::Name name, classad::Value value);

    classad::Value valueOf(classad::Name name) const;
    /// Empty unless the attribute is a string.
    std::string stringOf(classad::Name name) const;
    const std::optional<std::string>& knob(const std::string& name) { return workspace.inputs.knob(name); }

    void refuse(const std::optional<Given>& at, QString message);
    void warn(const std::optional<Given>& at, QString message);
    void sayNotModelled(const std::optional<Given>& at, QString message);

    Workspace& workspace;
    classad::ClassAd& ad;

private:
    Location placeOf(const std::optional<Given>& value) const;

    config::Expander& expander_;
    const classad::Ad& known_;
};

} // namespace matchbook::submit
