#include "game/adventure/missions.hpp"

#include <algorithm>

#include "game/adventure/levels.hpp"
#include "game/adventure/unlocks.hpp"
#include "game/services.hpp"

namespace qd::game {
namespace {

/// Those that are not done and need nothing that is locked, in the table's order.
std::vector<const MissionSpec*> missionsInReach(const Services& services) {
    const history::Profile& profile = services.trainer.history().profile();
    const std::vector<Runner> runners = runnersAt(feathersOf(profile.progress));
    const bool knowsWeakKey = weakKeyOf(services.skills()).has_value();
    const bool knowsSpeed = profile.recentSpeed(services.settings.words).has_value();
    std::vector<KindName> bosses;
    for (const Level& level : levelsOf(services)) {
        if (level.open && level.act->hasBoss()) {
            bosses.push_back(services.zones.at(indexOf(level.act->zone)).boss);
        }
    }
    const auto areMet = [&](const MissionNeeds& needs) {
        return (!needs.boss || std::ranges::count(bosses, *needs.boss) > 0) &&
               (!needs.runner || std::ranges::count(runners, *needs.runner) > 0) &&
               (!needs.weakKey || knowsWeakKey) && (!needs.usualSpeed || knowsSpeed);
    };
    std::vector<const MissionSpec*> inReach;
    for (const MissionSpec& spec : missionSpecs()) {
        if (!profile.progress.mission(spec.name.text).done && areMet(spec.needs)) {
            inReach.push_back(&spec);
        }
    }
    return inReach;
}

/// One that has been begun keeps its place, even when an easier one comes into reach.
std::ptrdiff_t placeInQueue(const MissionSpec& spec, const history::Progress& progress) {
    if (const auto swap = std::ranges::find(progress.swapped, spec.name.text);
        swap != progress.swapped.end()) {
        return 2 + (swap - progress.swapped.begin());
    }
    return progress.missions.contains(spec.name.text) ? 0 : 1;
}

}  // namespace

Mission missionFor(const MissionSpec& spec, const history::Progress& progress,
                   const typing::Skills& skills) {
    const history::MissionRecord record = progress.mission(spec.name.text);
    const auto weakKey = spec.needs.weakKey ? weakKeyOf(skills) : std::nullopt;
    const Text key = weakKey ? Text{U'“', weakKey->letter, U'”'} : Text{};
    const int count = spec.span == MissionSpan::AllRuns ? record.total : record.best;
    // Two copies of the game can pass a target between them. The next run then completes it.
    return {.spec = &spec,
            .text = trPlural(spec.text, spec.target, {{"key", key}}),
            .count = record.done ? spec.target : std::min(count, spec.target - 1)};
}

std::vector<Mission> openMissions(const Services& services) {
    const history::Profile& profile = services.trainer.history().profile();
    std::vector<const MissionSpec*> queue = missionsInReach(services);
    std::ranges::stable_sort(queue, {}, [&profile](const MissionSpec* spec) {
        return placeInQueue(*spec, profile.progress);
    });
    const bool oneIsWaiting = queue.size() > kOpenMissions;
    queue.resize(std::min(queue.size(), kOpenMissions));
    std::vector<Mission> open;
    for (const MissionSpec* spec : queue) {
        open.push_back(missionFor(*spec, profile.progress, services.skills()));
        open.back().swappable =
            oneIsWaiting && profile.progress.mission(spec->name.text).runs >= kRunsBeforeSwap;
    }
    return open;
}

void swapMission(Services& services, const Mission& mission) {
    if (mission.swappable) {
        services.trainer.history().swapMission(std::string{mission.spec->name.text});
    }
}

int missionsDoneOf(const history::Progress& progress) {
    return static_cast<int>(std::ranges::count_if(missionSpecs(), [&](const MissionSpec& spec) {
        return progress.mission(spec.name.text).done;
    }));
}

}  // namespace qd::game
