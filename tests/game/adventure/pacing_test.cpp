#include <gmock/gmock.h>

#include "content/acts/act_file.hpp"
#include "game/recorder.hpp"
#include "support/simulated_run.hpp"
#include "support/temporary_folder.hpp"

namespace qd::game {
namespace {

GameSetup shippedGame(const TemporaryFolder& data) {
    const std::filesystem::path assets = QUILLDASH_CHECKOUT "/assets";
    const auto zones = rulesOf(content::loadZones(assets / "zones"));
    return {.folders = {.assets = assets, .data = data.path()},
            .zones = zones,
            .acts = content::loadActs(assets / "acts", zones),
            .fonts = fonts::fontFilesIn(QUILLDASH_FONTS),
            .keepsHistory = false,
            .seed = Seed{1},
            .today = [] { return std::chrono::March / 15 / 2025; }};
}

/// A new profile, played by a typist with 3% slips.
class Newcomer {
public:
    explicit Newcomer(Wpm speed) : typist_{speed, Percent{3.0}, Seed{1}} {}

    RunReport play(const RunRequest& request) {
        PreparedRun prepared = prepareRun(services, request, *readWords(services, request));
        prepared.setup.rules.prism = false;
        Events events;
        run::Run run{prepared.setup, events};
        RunRecorder recorder{services, prepared, events};
        while (run.phase() != run::Phase::Over) {
            while (const auto sinceTick = typist_.nextKeyInTick()) {
                if (const auto key = suggestKey(run)) {
                    run.press({typist_.press(*key), *sinceTick});
                }
            }
            run.step();
            events.clear();
        }
        return recorder.finish(run.result());
    }

    /// Returns the feathers that are then held.
    Feathers finishLevels(std::size_t count) {
        for (int tries = 0; tries < 40 && !levelsOf(services).at(count).open; ++tries) {
            const std::vector<Level> levels = levelsOf(services);
            const Level& next = levels.at(nextLevelOf(levels));
            play({.mode = Mode::Adventure, .act = next.act->name, .gentler = next.offersGentler()});
        }
        return feathersOf(services.progress());
    }

    TemporaryFolder folder;
    Services services{settings::SettingsFile{folder.write("settings.ini", "")},
                      shippedGame(folder)};

private:
    run::Typist typist_;
};

TEST(Pacing, TheFirstUnlockComesWithinTwoActsAndPipNearTheEndOfTheSecondZone) {
    for (const Wpm speed : {15_wpm, 100_wpm}) {
        SCOPED_TRACE(speed.value);
        Newcomer player{speed};
        EXPECT_GE(player.finishLevels(2), unlockSpecs().front().at);
        EXPECT_THAT(runnersAt(player.finishLevels(5)), testing::ElementsAre(Runner::Quill));
        EXPECT_THAT(runnersAt(player.finishLevels(10)),
                    testing::ElementsAre(Runner::Quill, Runner::Pip));
    }
}

}  // namespace
}  // namespace qd::game
