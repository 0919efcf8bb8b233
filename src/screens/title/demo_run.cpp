#include "screens/title/demo_run.hpp"

#include <memory>

#include "game/modes/spec.hpp"
#include "run/bot/autopilot.hpp"

namespace qd::screens::title {
namespace {

constexpr Wpm kDemoSpeed = 72_wpm;
constexpr Seed kDemoSeed{7};

run::RunSetup demoSetup(const Context& context) {
    // Nobody sees the words, so only their lengths matter.
    auto words = std::make_shared<typing::Vocabulary>();
    words->entries = {U"go",    U"run",   U"zip",    U"dash",   U"leap",
                      U"quick", U"rings", U"faster", U"onwards"};
    run::ModeRules rules = game::modeSpecs().front().rules;
    rules.prism = false;
    // Relaxed, so that it never ends.
    return {.rules = rules,
            .difficulty = Difficulty::Relaxed,
            .seed = kDemoSeed,
            .recentSpeed = kDemoSpeed,
            .vocabulary = words,
            .zones = context.zones};
}

}  // namespace

DemoRun::DemoRun(Context& context)
    : settings_{context.settings},
      run_{demoSetup(context), events_},
      stage_{context, run_},
      typist_{kDemoSpeed, Percent{}, kDemoSeed} {}

void DemoRun::update() {
    if (settings_.reducedMotion) {
        stage_.hold();
        return;
    }
    while (const auto sinceTick = typist_.nextKeyInTick()) {
        if (const auto key = suggestKey(run_)) {
            run_.press({*key, *sinceTick});
        }
    }
    run_.step();
    stage_.update();
    events_.clear();
}

}  // namespace qd::screens::title
