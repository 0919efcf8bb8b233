#include "render/hud/mission_notices.hpp"

#include <algorithm>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"
#include "render/hud/story.hpp"

namespace qd::render {
namespace {

constexpr Seconds kMissionShown{3.2};
constexpr Seconds kMissionSlides{0.25};

/// `hidden` is the share of it that is beyond the window's edge.
void paintMission(PaintContext& context, TextView text, double top, double hidden) {
    const double growth = textGrowth(context);
    const double headingSize = 19.0 + growth / 2.0;
    const double size = std::min(20.0 * (context.presentation.textSize / Percent{100.0}), 34.0);
    const Text heading = tr("Mission done!");
    const double words =
        std::min(380.0 + 10.0 * growth,
                 std::max(context.lettering.width(text, Face::Label, size),
                          context.lettering.width(heading, Face::Display, headingSize)));
    const double width = words + 80.0;
    const Rect area{context.viewport.size.x - (width + 24.0) * (1.0 - hidden), top, width,
                    19.0 + headingSize + size};
    paintPanel(context.canvas,
               {.area = area, .fill = palette::kPanel, .border = palette::kGold, .radius = 12.0});
    context.icon("icon", "feather", {area.left + 32.0, area.centre().y});
    const double left = area.left + 62.0;
    context.lettering.write(
        heading, {left, area.top + 7.5 + headingSize / 2.0},
        {.face = Face::Display, .size = headingSize, .colour = palette::kGold, .maxWidth = words});
    context.lettering.write(text, {left, area.bottom() - 9.0 - size / 2.0},
                            {.size = size, .colour = palette::kWhite, .maxWidth = words});
}

}  // namespace

void MissionNotices::react(const Event& event) {
    if (const auto* done = std::get_if<MissionDone>(&event)) {
        waiting_.push_back(done->text);
    }
}

void MissionNotices::paint(PaintContext& context, const HudView& hud) {
    if (shownAt_ && context.now - *shownAt_ >= kMissionShown) {
        waiting_.pop_front();
        shownAt_.reset();
    }
    if (waiting_.empty() || hud.cardOffer) {
        // Cards need its corner, so it has its turn after them.
        shownAt_.reset();
        return;
    }
    const Seconds began = shownAt_.value_or(context.now);
    shownAt_ = began;
    const Seconds age = context.now - began;
    const double shown = easeOut(std::min(age, kMissionShown - age) / kMissionSlides);
    paintMission(context, waiting_.front(), footOfGoal(context, hud.goal) + 8.0,
                 context.presentation.reducedMotion ? 0.0 : 1.0 - shown);
}

}  // namespace qd::render
