#include "game/adventure/mission_watch.hpp"

#include <algorithm>

namespace qd::game {

MissionWatch::MissionWatch(std::vector<Mission> open, const typing::Skills& skills, Runner runner,
                           std::optional<Wpm> usualSpeed)
    : missions_{std::move(open)},
      runner_{runner},
      usualSpeed_{usualSpeed},
      weakKey_{weakKeyOf(skills)} {
    for (const Mission& mission : missions_) {
        steps_.push_back({.mission = std::string{mission.spec->name.text}});
        countsBefore_.push_back(mission.count);
    }
}

bool MissionWatch::follow(const run::Feats& feats, const typing::KeyLog& keys, Events& events) {
    if (weakKey_) {
        weakKeyTally_.follow(keys, *weakKey_);
    }
    return measure({.feats = feats, .weakKey = weakKeyTally_}, events);
}

void MissionWatch::finish(const run::RunResult& result, Events& events) {
    follow(result.feats, result.keys, events);
    if (history::counts(result)) {
        measure({result.feats, weakKeyTally_, result.summary.figures, usualSpeed_}, events);
    }
}

bool MissionWatch::measure(const Deeds& deeds, Events& events) {
    bool anyDone = false;
    for (std::size_t index = 0; index < missions_.size(); ++index) {
        Mission& mission = missions_[index];
        history::MissionStep& step = steps_[index];
        const MissionSpec& spec = *mission.spec;
        if (step.done || spec.needs.runner.value_or(runner_) != runner_) {
            continue;
        }
        step.count = std::max(step.count, spec.measure(deeds, spec));
        const int before = countsBefore_[index];
        mission.count =
            std::min(spec.target, spec.span == MissionSpan::AllRuns ? before + step.count
                                                                    : std::max(before, step.count));
        if (mission.isDone()) {
            anyDone = step.done = true;
            events.emplace_back(MissionDone{spec.name, mission.text});
        }
    }
    return anyDone;
}

}  // namespace qd::game
