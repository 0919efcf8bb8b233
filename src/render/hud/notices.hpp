#pragma once

#include <string_view>
#include <vector>

#include "core/events.hpp"
#include "render/animation_timer.hpp"
#include "render/hud/mission_notices.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

/// A few words on a plate.
struct Notice {
    Text text;
    Colour colour;
    std::string_view sprite;
};

/// What stands on the ribbon ahead of the hero: a coming rush, a dare, and how things turned out.
class Notices {
public:
    void react(const Event& event, Seconds now);
    void paint(PaintContext& context, const HudView& hud, const Rect& ribbon);

private:
    struct Passing {
        Notice notice;
        AnimationTimer began;
    };

    std::vector<Passing> passing_;
    MissionNotices missions_;
};

}  // namespace qd::render
