#pragma once

#include <vector>

#include "render/hud/style.hpp"

namespace qd::render {

/// The side words on offer, stacked on the ribbon between the window's edge and the hero.
class SideWordShelf {
public:
    void paint(PaintContext& context, const HudView& hud, const Rect& ribbon);

private:
    struct Row {
        std::size_t id{};
        /// The lines of explanation that it has room for.
        std::size_t lines{};
    };

    /// Rows keep their order, and close up only while none is being typed.
    void arrange(PaintContext& context, const HudView& hud, double room);

    std::vector<Row> rows_;
    /// As large as the text size asks and the room allows.
    double noteSize_{};
};

}  // namespace qd::render
