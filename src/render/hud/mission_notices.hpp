#pragma once

#include <deque>
#include <optional>

#include "core/events.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

/// Says that a mission is done, one at a time, in the top right corner: far from the runner and
/// the ribbon, because it asks nothing of the player.
class MissionNotices {
public:
    void react(const Event& event);
    void paint(PaintContext& context, const HudView& hud);

private:
    std::deque<Text> waiting_;
    /// When the first came on.
    std::optional<Seconds> shownAt_;
};

}  // namespace qd::render
