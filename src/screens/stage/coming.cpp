#include "screens/stage/coming.hpp"

#include "run/course/hazards.hpp"
#include "world/battle/boss.hpp"

namespace qd::screens::stage {
namespace {

void expectHazards(std::vector<ArtName>& art, const std::vector<run::HazardShare>& hazards) {
    for (const run::HazardShare& hazard : hazards) {
        art.push_back({.name = hazard.kind.text});
    }
}

void expectPart(std::vector<ArtName>& art, const run::ActPart& part) {
    expectHazards(art, part.hazards);
    if (part.setPiece == SetPiece::Rival) {
        art.push_back({artOf(Runner::Pip), nameOf(Pose::Run)});
    }
}

}  // namespace

ZoneId zoneAfter(const run::RunSetup& setup, ZoneId zone) {
    return setup.act ? zone : static_cast<ZoneId>((indexOf(zone) + 1) % setup.zones.size());
}

std::vector<ArtName> comingArt(const run::RunSetup& setup, ZoneId zone) {
    std::vector<ArtName> art{{artOf(setup.runner), nameOf(Pose::Run)},
                             {artOf(setup.runner, true), nameOf(Pose::Run)},
                             {"wisp", nameOf(setup.trail)},
                             {.name = "card"},
                             // For the notice of a mission done.
                             {"icon", "feather"}};
    for (const ZoneId one : {zone, zoneAfter(setup, zone)}) {
        const run::ZoneRules& rules = setup.zones.at(indexOf(one));
        expectHazards(art, rules.hazards);
        art.push_back({.name = rules.boss.text});
        if (run::findRow(world::kBossSpecs, rules.boss.text)->skill == world::BossSkill::Prose) {
            // He borrows Smudge's. The other bosses' guards are on the cards' sheet.
            art.push_back({.name = "ink-cloud"});
        }
    }
    if (setup.act) {
        for (const run::ActPart& part : setup.act->parts) {
            expectPart(art, part);
        }
    }
    return art;
}

}  // namespace qd::screens::stage
