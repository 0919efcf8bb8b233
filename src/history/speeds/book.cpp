#include "history/speeds/book.hpp"

#include <algorithm>
#include <ranges>

#include "history/profile.hpp"

namespace qd::history {

void SpeedBook::add(const PlayedRun& run) {
    if (counts(run.result) && !run.practice) {
        const Figures& figures = run.result.summary.figures;
        marks.push_back({seriesOf(run), run.day, figures.wpm, figures.accuracy,
                         run.result.ending != run::Ending::Unfinished});
    }
}

std::vector<RunMark> SpeedBook::latest(const Series& series, std::size_t count) const {
    std::vector<RunMark> found;
    for (const RunMark& mark : marks | std::views::reverse) {
        if (found.size() < count && mark.finished && mark.series == series) {
            found.push_back(mark);
        }
    }
    std::ranges::reverse(found);
    return found;
}

Series seriesOf(const PlayedRun& run) {
    return {run.contest.mode, run.contest.words, run.contest.length};
}

}  // namespace qd::history
