#pragma once

#include <optional>
#include <vector>

#include "core/text/unicode.hpp"
#include "history/profile.hpp"

namespace qd::screens::progress {

/// Every run, or those of one mode, or those of one kind of test.
struct RunFilter {
    std::optional<Mode> mode;
    std::optional<history::Series> test;

    bool admits(const history::Series& series) const;
    Text name() const;
    /// A test's list and options, or nothing.
    Text detail() const;
};

/// The one for every run, and then each that the profile has a run for. Kinds of test follow their
/// mode, the latest played first.
std::vector<RunFilter> filtersFor(const history::Profile& profile);

/// The runs that the charts are drawn from.
struct ShownRuns {
    std::vector<history::PastRun> recent;
    std::map<std::chrono::sys_days, history::DayTotals> days;
};
ShownRuns runsThrough(const RunFilter& filter, const history::Profile& profile);

/// "30 seconds", "25 words" or "Endless", and the line that goes under it.
Text titleOf(const history::Series& series);
Text detailOf(const history::Series& series);

}  // namespace qd::screens::progress
