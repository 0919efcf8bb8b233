#include "run/course/zone_script.hpp"

#include <algorithm>

#include "world/battle/boss.hpp"

namespace qd::run {
namespace {

constexpr Seconds kShortestRush{7.0};
constexpr Seconds kLongestRush{10.0};
/// From these times on, a zone has two rushes, three and four.
constexpr Seconds kSecondRushFrom{60.0};
constexpr Seconds kThirdRushFrom{110.0};
constexpr Seconds kFourthRushFrom{270.0};

}  // namespace

ScriptLine bossLine() {
    return {Section::Boss, world::Boss::kPatience + 2s};
}

std::deque<ScriptLine> scriptFor(const ModeRules& mode, const ZoneRules& zone, Seconds begins) {
    using enum Section;
    if (!mode.extras) {
        return {{Open, 34s}, {Checkpoint}, {Open, 11s}};
    }
    std::deque<ScriptLine> script;
    const auto add = [&script](bool wanted, std::initializer_list<ScriptLine> lines) {
        script.insert(script.end(), wanted ? lines.begin() : lines.end(), lines.end());
    };
    const ScriptLine rush{Rush, std::min(kLongestRush, kShortestRush + begins / 50.0)};
    const bool isFirst = begins == 0s;
    add(isFirst, {{Open, 10s}});
    add(begins >= kFourthRushFrom, {{Open, 2s}, rush, {Calm, 1s}});
    add(!isFirst, {{Open, 4s}, {Pair}, {Open, 3s}});
    add(true, {rush, {Calm, 1s}, {Pair}});
    add(zone.hasForks, {{Open, 4s}, {Fork, 6s}});
    add(!zone.hasForks, {{Open, 6s}, {Pair}, {Open, 2s}});
    // Where the text may not depend on the player, the phrase has its places.
    add(mode.sameForEveryone && !isFirst, {{Super}});
    add(begins >= kSecondRushFrom, {{Open, 2s}, rush, {Calm, 1s}, {Pair}});
    add(begins < kSecondRushFrom, {{Open, 2s}, {Pair}});
    add(true, {{Open, 4s}});
    add(begins >= kSecondRushFrom, {{Pair}, {Open, 2s}});
    add(begins >= kThirdRushFrom, {rush, {Calm, 1s}, {Pair}});
    add(true, {{Checkpoint}, {Bank}, bossLine(), {Calm, 2s}});
    return script;
}

}  // namespace qd::run
