#pragma once

#include "project/settings.h"

namespace matchbook::project {

// Small changes to matchbook.toml that keep its comments and layout. The edits apply to `settings.source`, or to an
// empty file if there is none; they then begin with the `format` line.

using TextEdits = std::vector<TextEdit>;

TextEdits addMachineKind(const Settings& settings, const MachineKind& kind);
TextEdits addJobBatch(const Settings& settings, const JobBatch& batch);
TextEdits addFactorRule(const Settings& settings, const FactorRule& rule);
TextEdits addCheck(const Settings& settings, const Check& check);

/// Each changes only the keys that differ from those of the entry at `index`.
TextEdits changeMachineKind(const Settings& settings, std::size_t index, const MachineKind& kind);

TextEdits changeFactorRule(const Settings& settings, std::size_t index, const FactorRule& rule);

/// The entry for a submitter, or an empty one with that name: change a field and pass it to `setSubmitter`.
SubmitterSettings submitterSettings(const Settings& settings, std::string_view name);
/// Adds the entry, or changes the one of that name. Keys for the fields that are empty are removed.
TextEdits setSubmitter(const Settings& settings, const SubmitterSettings& submitter);

/// `entry` is the `location` of any entry.
TextEdits removeEntry(const Settings& settings, const Location& entry);

TextEdits setArrival(const Settings& settings, Arrival arrival);
TextEdits setQueueSource(const Settings& settings, QueueSource queue);
TextEdits setClock(const Settings& settings, std::optional<std::int64_t> clock);

} // namespace matchbook::project
