#include "render/sprites/lookout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace qd::render {
namespace {

std::vector<std::string> spritesOfZone(const ZoneLook& look) {
    const TrackLook& track = look.track;
    std::vector<std::string> names{track.lip,  track.bridge, track.deck,  track.loop,
                                   track.post, track.lamp,   track.chaser};
    names.push_back(fmt::format("chaser-{}", nameOf(track.rush)));
    const auto add = [&](const Scatter& row) {
        names.insert(names.end(), row.sprites.begin(), row.sprites.end());
    };
    add(look.earth.buried);
    for (const BackdropLayer& layer : look.layers) {
        add(layer.scatter);
    }
    for (const Scatter& row : look.roadside) {
        add(row);
    }
    return names;
}

std::vector<std::string> spritesOfRunners() {
    std::vector<std::string> names;
    for (const std::string_view name : namesOf(Runner{})) {
        for (const bool super : {false, true}) {
            names.push_back(fmt::format("{}-run", artOf(*fromName<Runner>(name), super)));
        }
    }
    return names;
}

std::set<Sheet*> sheetsHolding(const Atlas& atlas, const std::vector<std::string>& names) {
    std::set<Sheet*> sheets;
    for (const std::string& name : names) {
        if (const Animation* art = atlas.find(name)) {
            sheets.insert(art->frames.front().sheet);
        }
    }
    return sheets;
}

}  // namespace

Lookout::Lookout(Atlas& atlas, const std::vector<ZoneLook>& zones) : atlas_{atlas} {
    for (const ZoneLook& look : zones) {
        const auto& sheets = scenery_.emplace_back(sheetsHolding(atlas, spritesOfZone(look)));
        owned_.insert(sheets.begin(), sheets.end());
    }
    const auto runners = sheetsHolding(atlas, spritesOfRunners());
    owned_.insert(runners.begin(), runners.end());
}

void Lookout::prepareFor(const Scene& scene) {
    if (scene.stage) {
        for (const ZoneId zone : {scene.stage->zone, scene.stage->nextZone}) {
            std::ranges::for_each(scenery_.at(indexOf(zone)), &Sheet::startDecoding);
        }
        if (scene.stage->isAct) {
            atlas_.prepareAllBut(owned_);
        }
    }
    if (scene.coming != prepared_) {
        prepared_ = scene.coming;
        for (const auto& [name, variant] : prepared_) {
            atlas_.prepare(name, variant);
        }
    }
}

}  // namespace qd::render
