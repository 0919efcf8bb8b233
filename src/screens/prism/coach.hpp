#pragma once

#include "scene/colour.hpp"
#include "screens/prism/table.hpp"

namespace qd::screens::prism {

/// What Quill says beside a Prism board.
struct Remark {
    Text title;
    Text body;
    Colour colour = palette::kGold;
};

Remark endingOf(puzzle::BeamEnd end);
/// The beam's ending, a refusal, a guided level's next step or the level's hint.
Remark remarkOn(const Table& table);

}  // namespace qd::screens::prism
