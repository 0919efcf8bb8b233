#include "screens/stage/chase.hpp"

#include <algorithm>

namespace qd::screens::stage {
namespace {

/// Just clear of his quills, with all the time in hand, and out of sight.
constexpr Px kAtHisHeels = 66_px;
constexpr Px kAtBay = 160_px;
constexpr Px kLeftBehind = 900_px;
constexpr Seconds kEntranceLag{0.35};
constexpr Seconds kPounceLag{0.12};
constexpr Seconds kRetreatLag{3.0};

Px chaserGapFor(const run::RunState& run) {
    // It waits outside a loop.
    if (run.world.player.action().ground == world::Ground::Looped) {
        return kAtBay * 3.0;
    }
    if (run.rush.stage() == run::Rush::Stage::Warning || !run.setup.hasDeadlines()) {
        return kAtBay;
    }
    const world::Player& player = run.world.player;
    if (player.action().stuns || player.body().stumbling) {
        return kAtHisHeels;
    }
    const double inHand = (run.matcher.caret() - run.pace.marker()) / run.pace.bank();
    return mix(kAtHisHeels, kAtBay, std::clamp(inHand, 0.0, 1.0));
}

}  // namespace

void followChaser(const run::Run& run, std::optional<ChaserView>& chaser) {
    const run::RunState state = run.state();
    const bool chases = state.rush.stage() != run::Rush::Stage::None;
    if (!chaser && !chases) {
        return;
    }
    if (!chaser) {
        chaser = ChaserView{.zone = run.zone(), .gap = {kLeftBehind, kLeftBehind}};
    }
    const Px wanted = chases ? chaserGapFor(state) : kLeftBehind * 1.5;
    const Seconds closing = wanted == kAtHisHeels ? kPounceLag : kEntranceLag;
    const Px gap = mix(chaser->gap.current, wanted, kTick / (chases ? closing : kRetreatLag));
    chaser->gap = {chaser->gap.current, gap};
    chaser->scale = mix(1.08, 0.92, smoothStep((gap - kAtHisHeels) / (kAtBay - kAtHisHeels)));
    chaser->presence = smoothStep((kLeftBehind - gap) / (kLeftBehind - kAtBay));
    if (!chases && gap >= kLeftBehind) {
        chaser.reset();
    }
}

}  // namespace qd::screens::stage
