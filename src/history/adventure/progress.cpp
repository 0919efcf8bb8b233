#include "history/adventure/progress.hpp"

#include <algorithm>

namespace qd::history {

void ActRecord::admit(const ActTry& tried) {
    medals.insert(tried.medals.begin(), tried.medals.end());
    if (tried.medals.contains(Medal::Finish)) {
        wpm = std::max(wpm, tried.wpm);
        accuracy = std::max(accuracy, tried.accuracy);
        failures = 0;
    } else if (tried.failed) {
        ++failures;
    }
}

ActRecord Progress::act(std::string_view name) const {
    const auto found = acts.find(name);
    return found != acts.end() ? found->second : ActRecord{};
}

MissionRecord Progress::mission(std::string_view name) const {
    const auto found = missions.find(name);
    return found != missions.end() ? found->second : MissionRecord{};
}

void Progress::admit(const MissionStep& step, bool runCounts) {
    MissionRecord& record = missions[step.mission];
    record.total += step.count;
    record.best = std::max(record.best, step.count);
    record.runs += runCounts ? 1 : 0;
    record.done = record.done || step.done;
}

void Progress::swapAway(const std::string& name) {
    std::erase(swapped, name);
    swapped.push_back(name);
}

}  // namespace qd::history
