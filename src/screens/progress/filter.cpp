#include "screens/progress/filter.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "game/lists.hpp"
#include "game/typing_test/names.hpp"
#include "game/typing_test/prepare.hpp"

namespace qd::screens::progress {
namespace {

/// Part of a test says little of the whole.
bool isWorthCharting(const history::RunMark& mark) {
    return mark.finished || !game::hasTests(mark.series.mode);
}

}  // namespace

bool RunFilter::admits(const history::Series& series) const {
    return (!mode || series.mode == *mode) && (!test || series == *test);
}

Text RunFilter::name() const {
    if (test) {
        return titleOf(*test);
    }
    if (mode && game::hasTests(*mode)) {
        return tr("Every test");
    }
    return mode ? tr(game::specOf(*mode).name) : tr("Every run");
}

Text RunFilter::detail() const {
    return test ? detailOf(*test) : Text{};
}

std::vector<RunFilter> filtersFor(const history::Profile& profile) {
    auto marks = profile.speeds.marks | std::views::filter(isWorthCharting);
    std::vector<RunFilter> filters(1);
    for (const game::ModeSpec& spec : game::modeSpecs()) {
        if (std::ranges::any_of(marks,
                                [&](const auto& mark) { return mark.series.mode == spec.mode; })) {
            filters.push_back({.mode = spec.mode});
        }
        std::set<history::Series> seen;
        for (const history::RunMark& mark : marks | std::views::reverse) {
            if (game::hasTests(spec.mode) && mark.series.mode == spec.mode &&
                seen.insert(mark.series).second) {
                filters.push_back({spec.mode, mark.series});
            }
        }
    }
    return filters;
}

ShownRuns runsThrough(const RunFilter& filter, const history::Profile& profile) {
    if (!filter.mode) {
        return {profile.recent, profile.days};
    }
    ShownRuns shown;
    for (const history::RunMark& mark : profile.speeds.marks | std::views::reverse) {
        if (!isWorthCharting(mark) || !filter.admits(mark.series)) {
            continue;
        }
        shown.days[mark.day] += {.runs = 1, .wpmSum = mark.wpm, .accuracySum = mark.accuracy};
        if (shown.recent.size() < history::kRecentRuns) {
            shown.recent.push_back({mark.series.words, mark.wpm, mark.accuracy});
        }
    }
    std::ranges::reverse(shown.recent);
    return shown;
}

Text titleOf(const history::Series& series) {
    if (series.length > 0s) {
        return tr("{length} seconds", {{"length", series.length.count()}});
    }
    const game::TestKind kind = game::testNameFrom(series.words).kind;
    return game::hasTests(series.mode) && !kind.isTimed() ? sizeText(kind, 0s)
                                                          : tr(game::specOf(series.mode).name);
}

Text detailOf(const history::Series& series) {
    return game::hasTests(series.mode) ? optionsText(game::testNameFrom(series.words))
                                       : game::listLabel(series.words);
}

}  // namespace qd::screens::progress
