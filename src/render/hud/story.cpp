#include "render/hud/story.hpp"

#include <algorithm>

#include "render/drawing/shapes.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

void paintSpeech(PaintContext& context, const SpeechView& speech) {
    constexpr double kPortraitRoom = 96.0;
    constexpr double kPadding = 20.0;
    constexpr double kPanelsRoom = 300.0;
    const double size = std::min(27.0 * (context.presentation.textSize / Percent{100.0}), 32.0);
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
    constexpr double kWidestText = 300.0;
    const bool met = goal.done >= goal.count;
    const double text =
        std::min(context.lettering.width(goal.text, Face::Label, 17.0), kWidestText);
    const double right = context.viewport.size.x - 44.0;
    const Rect area{right - text - 120.0, 148.0, text + 120.0, 28.0};
    const double y = area.centre().y;
    const Colour ink = met ? palette::kOutline : palette::kWhite;
    paintPanel(context.canvas, {.area = area,
                                .fill = met ? palette::kLime : palette::kPanel,
                                .radius = 6.0,
                                .slanted = true});
    context.icon("icon", met ? "check" : "star", {area.left + 22.0, y}, 0.66);
    context.lettering.write(goal.text, {area.left + 40.0, y},
                            {.size = 17.0, .colour = ink, .maxWidth = kWidestText});
    context.lettering.write(
        Caption{}.whole(std::min(goal.done, goal.count)).add(U"/").whole(goal.count).text(),
        {right - 12.0, y},
        {Face::Display, 19.0, met ? ink : palette::kGold, Align::Right, false, 60.0});
}

}  // namespace qd::render
