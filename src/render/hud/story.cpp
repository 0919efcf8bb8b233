#include "render/hud/story.hpp"

#include <algorithm>
#include <utility>

#include "render/drawing/shapes.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

constexpr double kGoalTop = 148.0;
/// From its left edge to its text, and what is kept for the count.
constexpr double kGoalIndent = 40.0;
constexpr double kGoalCountRoom = 80.0;

struct GoalPlate {
    Rect area;
    WrappedLabel label;
    double widest{};
};

/// Large text goes down the window's edge, because the middle is the story's and the boss's.
GoalPlate goalPlateFor(PaintContext& context, const GoalView& goal) {
    constexpr double kUsualSize = 17.0;
    const double size = kUsualSize + textGrowth(context);
    const double right = context.viewport.size.x;
    if (size <= 21.0) {
        const double text = std::min(context.lettering.width(goal.text, Face::Label, size), 300.0);
        const double width = kGoalIndent + text + kGoalCountRoom;
        return {{right - 44.0 - width, kGoalTop, width, 28.0}, {{goal.text}, size}, text};
    }
    constexpr Vec2 kRoom{228.0, 100.0};
    constexpr double kWidth = kGoalIndent + kRoom.x + 12.0;
    WrappedLabel label = fitLabel(context, goal.text, kRoom, size, kUsualSize);
    const bool countFits = !label.lines.empty() &&
                           context.lettering.width(label.lines.back(), Face::Label, label.size) <=
                               kRoom.x - kGoalCountRoom;
    const auto rows = static_cast<double>(label.lines.size() + (countFits ? 0 : 1));
    const Rect area{right - 12.0 - kWidth, kGoalTop, kWidth, label.size * rows + 11.0};
    return {area, std::move(label), kRoom.x};
}

}  // namespace

void paintSpeech(PaintContext& context, const SpeechView& speech) {
    constexpr double kPortraitRoom = 96.0;
    constexpr double kPadding = 20.0;
    constexpr double kPanelsRoom = 300.0;
    const double size = std::min(27.0 * (context.presentation.textSize / Percent{100.0}), 36.0);
    const bool hasFace = speech.speaker != Speaker::Narrator;
    const double indent = hasFace ? kPortraitRoom : kPadding;
    const double room = context.viewport.size.x - 2.0 * kPanelsRoom - indent - kPadding;
    const auto lines = wrapLabel(context, speech.says, size, room);
    double widest = 0.0;
    for (const TextView line : lines) {
        widest = std::max(widest, context.lettering.width(line, Face::Label, size));
    }
    const double step = size * 1.2;
    const double height = step * static_cast<double>(lines.size()) + 30.0;
    const double width = indent + widest + kPadding;
    const Rect area{(context.viewport.size.x - width) / 2.0, 30.0, width, height};
    const double textLeft = area.left + indent;
    const bool isVillain = speech.speaker == Speaker::Baron;
    paintPanel(context.canvas, {.area = area,
                                .fill = isVillain ? rgb(0x2B1B55) : kHudCream,
                                .border = isVillain ? palette::kGold : palette::kOutline,
                                .radius = 18.0});
    double y = area.top + 16.0 + step / 2.0;
    for (const TextView line : lines) {
        context.lettering.write(
            line, {textLeft, y},
            {.size = size, .colour = isVillain ? palette::kWhite : palette::kOutline});
        y += step;
    }
    if (!hasFace) {
        return;
    }
    context.icon("portrait", nameOf(speech.speaker), {area.left + 48.0, area.centre().y - 4.0},
                 1.05);
    const Rect plate{textLeft - 6.0, area.top - 17.0,
                     context.lettering.width(speech.name, Face::Display, 18.0) + 28.0, 24.0};
    paintPanel(context.canvas, {.area = plate,
                                .fill = isVillain ? palette::kGold : palette::kTeal,
                                .border = palette::kOutline,
                                .radius = 5.0,
                                .slanted = true});
    context.lettering.write(speech.name, plate.centre(),
                            {Face::Display, 18.0, palette::kOutline, Align::Centre});
}

void paintGoal(PaintContext& context, const GoalView& goal) {
    const bool met = goal.done >= goal.count;
    const auto [area, label, widest] = goalPlateFor(context, goal);
    const double inset = std::min(area.height, label.size + 11.0) / 2.0;
    const Colour ink = met ? palette::kOutline : palette::kWhite;
    paintPanel(context.canvas, {.area = area,
                                .fill = met ? palette::kLime : palette::kPanel,
                                .radius = 6.0,
                                .slanted = area.height < 2.0 * label.size});
    double y = area.top + inset;
    context.icon("icon", met ? "check" : "star", {area.left + 22.0, y}, 0.66);
    for (const TextView line : label.lines) {
        context.lettering.write(line, {area.left + kGoalIndent, y},
                                {.size = label.size, .colour = ink, .maxWidth = widest});
        y += label.size;
    }
    context.lettering.write(
        Caption{}.whole(std::min(goal.done, goal.count)).add(U"/").whole(goal.count).text(),
        {area.right() - 12.0, area.bottom() - inset},
        {Face::Display, label.size + 2.0, met ? ink : palette::kGold, Align::Right, false,
         kGoalCountRoom - 16.0});
}

double footOfGoal(PaintContext& context, const std::optional<GoalView>& goal) {
    return goal ? goalPlateFor(context, *goal).area.bottom() : kGoalTop + 28.0;
}

}  // namespace qd::render
