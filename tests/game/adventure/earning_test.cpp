#include <gmock/gmock.h>

#include "game/adventure/mission_watch.hpp"
#include "support/simulated_run.hpp"

namespace qd::game {
namespace {

bool seesOpenHatch(const run::Run& run) {
    const run::BossFight& boss = run.state().boss;
    const auto& guard = boss.guard();
    const auto* hatch = guard && boss.isOn() ? std::get_if<run::Hatch>(&guard->state()) : nullptr;
    return hatch != nullptr && hatch->isOpen();
}

/// Has every mission open at once, and plays endless runs by their keys.
class MissionHunter {
public:
    explicit MissionHunter(Wpm usual) : usual_{usual} {}

    /// Until the last life, or until `length` has passed.
    void play(run::RunSetup setup, run::Typist typist, Seconds length) {
        MissionWatch watch{left(), profile_.skillsOn({}), setup.runner, usual_};
        // Driller's rule.
        run::Typist burst{{Chars{1.0} / toCharRate(usual_ * 1.4)}};
        Events events;
        run::Run run{std::move(setup), events};
        for (Seconds time{}; run.phase() != run::Phase::Over && time < length; time += kTick) {
            run::Typist& fingers = seesOpenHatch(run) ? burst : typist;
            while (const auto sinceTick = fingers.nextKeyInTick()) {
                if (const auto key = suggestKey(run)) {
                    run.press({typist.press(*key), *sinceTick});
                    watch.follow(run.feats(), run.state().matcher.log(), events);
                }
            }
            run.step();
            events.clear();
        }
        run.giveUp();
        history::PlayedRun played{.result = run.result()};
        watch.finish(played.result, events);
        played.samples = samplesOf(played.result.keys, {}, typing::CaseRule::Ignore);
        played.missions = watch.steps();
        profile_.add(played);
    }

    std::vector<Mission> left() const {
        std::vector<Mission> missions;
        for (const MissionSpec& spec : missionSpecs()) {
            missions.push_back(missionFor(spec, profile_.progress, profile_.skillsOn({})));
        }
        std::erase_if(missions, std::mem_fn(&Mission::isDone));
        return missions;
    }

private:
    Wpm usual_;
    history::Profile profile_;
};

void expectEveryMissionEarnedAt(Wpm speed) {
    constexpr std::size_t kMostRuns = 24;
    MissionHunter hunter{speed};
    for (std::size_t runs = 0; runs < kMostRuns && !hunter.left().empty(); ++runs) {
        run::RunSetup setup = endlessFor(speed, runs);
        setup.firstZone = static_cast<ZoneId>(runs % setup.zones.size());
        setup.runner = static_cast<Runner>(runs % namesOf(Runner{}).size());
        // Days differ: an ordinary one with no slips, and a good one with an even beat.
        const run::Typist ordinary{speed, Percent{}, Seed{runs}};
        const run::Typist inForm{{Chars{1.0} / toCharRate(speed * 1.12)}};
        hunter.play(std::move(setup), (runs + runs / 6) % 2 == 0 ? ordinary : inForm, 7min);
    }
    for (const Mission& mission : hunter.left()) {
        ADD_FAILURE() << mission.spec->name.text << " stands at " << mission.count;
    }
}

TEST(EveryMission, IsEarnedAt15Wpm) {
    expectEveryMissionEarnedAt(15_wpm);
}

TEST(EveryMission, IsEarnedAt100Wpm) {
    expectEveryMissionEarnedAt(100_wpm);
}

TEST(EveryMission, ThatForbidsASlipIsLeftOpenBySlips) {
    MissionHunter hunter{60_wpm};
    run::RunSetup setup = endlessFor(60_wpm, 1);
    setup.firstZone = ZoneId{1};
    setup.difficulty = Difficulty::Relaxed;
    hunter.play(std::move(setup), {60_wpm, Percent{12.0}, Seed{1}}, 90s);

    std::vector<std::string_view> left;
    for (const Mission& mission : hunter.left()) {
        left.push_back(mission.spec->name.text);
    }
    EXPECT_THAT(left, testing::IsSupersetOf({"clean-crusher", "clean-rush", "right-95", "right-100",
                                             "streak-50", "faster-3", "pip-perfects"}));
    EXPECT_THAT(left, testing::Not(testing::Contains("first-words")));
}

}  // namespace
}  // namespace qd::game
