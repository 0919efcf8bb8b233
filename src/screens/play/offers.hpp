#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/run.hpp"
#include "scene/hud_view.hpp"

// What the player may choose, as the HUD shows it.
namespace qd::screens::play {

/// All but the cards' words.
std::vector<OfferView> describeSideWords(const run::Run& run);
std::optional<CardOfferView> describeCardOffer(const run::Run& run);
std::optional<DareView> describeDare(const run::Run& run);
std::string spriteOf(run::Prize prize);

}  // namespace qd::screens::play
