#include "render/hud/mission_notices.hpp"

#include <algorithm>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"

namespace qd::render {
namespace {

constexpr Seconds kMissionShown{3.2};
constexpr Seconds kMissionSlides{0.25};

/// `hidden` is the share of it that is beyond the window's edge.
void paintMission(PaintContext& context, TextView text, double hidden) {
    constexpr double kWidestText = 380.0;
    constexpr double kHeadingSize = 19.0;
    const double size = std::min(20.0 * (context.presentation.textSize / Percent{100.0}), 28.0);
    const Text heading = tr("Mission done!");
    const double words = std::min(
        kWidestText, std::max(context.lettering.width(text, Face::Label, size),
                              context.lettering.width(heading, Face::Display, kHeadingSize)));
    const double width = words + 80.0;
    // Under an act's goal.
    const Rect area{context.viewport.size.x - (width + 24.0) * (1.0 - hidden), 184.0, width,
                    38.0 + size};
    paintPanel(context.canvas,
               {.area = area, .fill = palette::kPanel, .border = palette::kGold, .radius = 12.0});
    context.icon("icon", "feather", {area.left + 32.0, area.centre().y});
    const double left = area.left + 62.0;
    context.lettering.write(
        heading, {left, area.top + 17.0},
        {.face = Face::Display, .size = kHeadingSize, .colour = palette::kGold, .maxWidth = words});
    context.lettering.write(text, {left, area.top + 29.0 + size / 2.0},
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
    paintMission(context, waiting_.front(), context.presentation.reducedMotion ? 0.0 : 1.0 - shown);
}

}  // namespace qd::render
