#include "game/adventure/levels.hpp"

#include "game/services.hpp"

namespace qd::game {

std::vector<Level> levelsOf(const Services& services) {
    std::vector<Level> levels;
    for (const auto& act : services.acts) {
        const history::ActRecord record = services.progress().act(act->name);
        const bool open =
            levels.empty() || levels.back().record.isFinished() || record.isFinished();
        levels.push_back({act, record, open});
    }
    return levels;
}

std::size_t nextLevelOf(const std::vector<Level>& levels) {
    std::size_t next = 0;
    while (next + 1 < levels.size() && levels[next].record.isFinished()) {
        ++next;
    }
    return next;
}

int medalCountOf(const history::Progress& progress) {
    int count = 0;
    for (const auto& [name, record] : progress.acts) {
        count += static_cast<int>(record.medals.size());
    }
    return count;
}

history::Medals medalsFor(const run::Act& act, const run::RunResult& result) {
    if (result.ending != run::Ending::FinishLine) {
        return {};
    }
    history::Medals medals{Medal::Finish};
    if (result.summary.figures.accuracy >= kCleanAccuracy) {
        medals.insert(Medal::Clean);
    }
    if (result.feats[act.goal.feat] >= act.goal.count) {
        medals.insert(Medal::Goal);
    }
    return medals;
}

}  // namespace qd::game
