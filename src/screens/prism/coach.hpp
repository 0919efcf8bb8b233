#pragma once

#include "screens/prism/table.hpp"

namespace qd::screens {

/// What Quill says beside a Prism board.
struct PrismRemark {
    Text title;
    Text body;
    Colour colour = palette::kGold;
};

PrismRemark endingOf(puzzle::BeamEnd end);
/// The beam's ending, a refusal, a guided level's next step or the level's hint.
PrismRemark remarkOn(const PrismTable& table);

}  // namespace qd::screens
