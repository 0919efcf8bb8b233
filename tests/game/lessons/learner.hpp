#pragma once

#include <algorithm>
#include <memory>

#include "content/acts/act_file.hpp"
#include "game/lessons/course.hpp"
#include "game/recorder.hpp"
#include "run/bot/autopilot.hpp"
#include "run/bot/typist.hpp"
#include "support/shipped_zones.hpp"
#include "support/temporary_folder.hpp"

namespace qd::game {

/// A simulated player with a new history, who plays whole runs without any screen.
class Learner {
public:
    Learner(Wpm speed, Percent slips, std::uint64_t seed = 1, std::string_view settings = {})
        : typist_{speed, slips, Seed{seed}}, fumbles_{Seed{seed}} {
        static const auto kActs =
            content::loadActs(QUILLDASH_CHECKOUT "/assets/acts", shippedZoneRules());
        services_ = std::make_unique<Services>(
            settings::SettingsFile{folder_.write("settings.ini", settings)},
            GameSetup{.folders = {.assets = QUILLDASH_CHECKOUT "/assets", .data = folder_.path()},
                      .zones = shippedZoneRules(),
                      .acts = kActs,
                      .fonts = fonts::fontFilesIn(QUILLDASH_FONTS),
                      .keepsHistory = false,
                      .seed = Seed{seed},
                      .today = [] { return std::chrono::March / 15 / 2025; }});
    }

    Services& services() { return *services_; }
    history::Standing standing() { return standingOf(*services_); }
    std::ptrdiff_t letters() {
        return std::ranges::count_if(standing().unlocked,
                                     [](char32_t key) { return key >= U'a' && key <= U'z'; });
    }
    void grant(const Text& keys) {
        grantKeys(services_->trainer.history(), services_->layout().name, keys);
    }

    PreparedRun prepare(const RunRequest& request) {
        return prepareRun(*services_, request, *readWords(*services_, request));
    }
    /// With the speed that its warm-up would have measured.
    RunReport takeLesson() {
        return play({.mode = Mode::Lessons, .lesson = {.speed = typist_.speed()}});
    }
    RunReport play(const RunRequest& request, Seconds limit = 10min) {
        events.clear();
        const PreparedRun prepared = prepare(request);
        run::Run run{prepared.setup, events};
        RunRecorder recorder{*services_, prepared, events};
        for (Seconds time{}; run.phase() != run::Phase::Over && time < limit; time += kTick) {
            while (const auto sinceTick = typist_.nextKeyInTick()) {
                if (const auto key = suggestKey(run)) {
                    run.press({press(*key), *sinceTick});
                }
            }
            run.step();
        }
        return recorder.finish(run.result());
    }

    /// Two tries in five of this key go wrong.
    std::optional<char32_t> hardKey;
    /// Of the latest run.
    Events events;

private:
    Stroke press(const Stroke& wanted) {
        const auto* typed = std::get_if<Typed>(&wanted);
        const bool fumbles =
            typed != nullptr && typed->character == hardKey && fumbles_.chance(0.4);
        return fumbles ? Typed{U'#'} : typist_.press(wanted);
    }

    TemporaryFolder folder_;
    std::unique_ptr<Services> services_;
    run::Typist typist_;
    Random fumbles_;
};

}  // namespace qd::game
