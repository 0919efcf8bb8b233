#include "screens/lessons/parts.hpp"

#include <algorithm>

#include "screens/lessons/board.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::lessons {
namespace {

constexpr double kLineHeight = 84.0;

ui::Node stepDots(const Poster& poster) {
    constexpr double kDotPitch = 26.0;
    const auto draw = [steps = poster.steps, done = poster.done](ui::Page& page, Rect area) {
        for (std::size_t step = 0; step < steps; ++step) {
            const Vec2 centre{area.left + (static_cast<double>(step) + 0.5) * kDotPitch,
                              area.centre().y};
            const Colour ahead = step == done ? palette::kGold : palette::kEdge;
            page.widgets.emplace_back(
                Disc{centre, step == done ? 10.0 : 7.0, step < done ? palette::kTeal : ahead});
        }
    };
    return ui::picture({.width = {static_cast<double>(poster.steps) * kDotPitch}}, draw);
}

Colour caretColourOf(const typing::CopyLine& line) {
    if (line.isDone()) {
        return palette::kTeal;
    }
    return line.showsSlip() ? palette::kError : palette::kGold;
}

void drawPresses(ui::Page& page, Rect area, const typing::CopyLine& line) {
    constexpr double kPressPitch = 52.0;
    const std::size_t count = line.text().size();
    const double width = kLineHeight + 14.0 + kPressPitch * static_cast<double>(count);
    const Rect cap{area.centre().x - width / 2.0, area.top, kLineHeight, kLineHeight};
    page.widgets.emplace_back(Panel{.area = cap, .fill = caretColourOf(line)});
    page.widgets.emplace_back(Label{line.text().substr(0, 1), cap.centre() - Vec2{0.0, 4.0}, 54.0,
                                    palette::kPanel, Face::Mono, Align::Centre});
    for (std::size_t press = 0; press < count; ++press) {
        const Vec2 centre{cap.right() + 14.0 + (static_cast<double>(press) + 0.5) * kPressPitch,
                          cap.centre().y};
        page.widgets.emplace_back(Disc{centre, 19.0, palette::kEdge});
        if (press < line.place()) {
            page.widgets.emplace_back(Icon{"icon-check", centre, 1.3});
        }
    }
}

void drawLine(ui::Page& page, Rect area, const typing::CopyLine& line) {
    const Text& text = line.text();
    const double cell = std::min(44.0, (area.width - 40.0) / static_cast<double>(text.size()));
    const double width = cell * static_cast<double>(text.size());
    const double left = area.centre().x - width / 2.0;
    page.widgets.emplace_back(Panel{.area = {left - 20.0, area.top, width + 40.0, area.height},
                                    .fill = palette::kCard,
                                    .border = line.isDone() ? palette::kTeal : palette::kEdge});
    for (std::size_t place = 0; place < text.size(); ++place) {
        const Rect box{left + cell * static_cast<double>(place), area.top + 8.0, cell,
                       area.height - 16.0};
        Colour ink = place < line.place() ? palette::kTeal : palette::kWhite;
        if (place == line.place()) {
            page.widgets.emplace_back(
                Panel{.area = box, .fill = caretColourOf(line), .radius = 8.0});
            ink = palette::kPanel;
        }
        if (text[place] != U' ') {
            page.widgets.emplace_back(Label{{text[place]},
                                            box.centre() - Vec2{0.0, 2.0},
                                            cell * 1.15,
                                            ink,
                                            Face::Mono,
                                            Align::Centre});
        } else if (place >= line.place()) {
            const Vec2 middle = box.centre() + Vec2{0.0, cell * 0.36};
            const Vec2 half{cell * 0.26, 0.0};
            describeLimb(page.widgets, {middle - half, middle + half, 2.0},
                         place == line.place() ? ink : palette::kEdge);
        }
    }
}

/// On a floor 560 wide, with the origin at its middle and 400 above it for the picture.
void drawSitting(ui::Page& page, Rect area, double upright) {
    const double scale = std::min(area.height / 400.0, area.width / 560.0);
    const auto at = [&](Vec2 place) {
        return Vec2{area.centre().x, area.centre().y + 190.0 * scale} + place * scale;
    };
    const auto outlined = [&](std::initializer_list<Limb> limbs, Colour colour) {
        for (const double grown : {4.0, 0.0}) {
            for (const Limb& limb : limbs) {
                describeLimb(page.widgets,
                             {at(limb.from), at(limb.to), (limb.radius + grown) * scale},
                             grown > 0.0 ? palette::kOutline : colour);
            }
        }
    };
    constexpr Colour kWood = rgb(0xD9975B);
    constexpr Colour kFur = rgb(0xFF8445);
    outlined({{{-270.0, 4.0}, {270.0, 4.0}, 4.0}}, palette::kEdge);
    outlined({{{-166.0, -225.0}, {-160.0, -8.0}, 8.0},
              {{-160.0, -92.0}, {-55.0, -92.0}, 8.0},
              {{-62.0, -92.0}, {-62.0, -8.0}, 7.0}},
             kWood);
    outlined({{{-20.0, -162.0}, {240.0, -162.0}, 8.0}, {{215.0, -162.0}, {215.0, -8.0}, 8.0}},
             kWood);
    outlined({{{178.0, -260.0}, {178.0, -178.0}, 6.0}, {{150.0, -177.0}, {205.0, -177.0}, 4.0}},
             palette::kMuted);
    outlined({{{166.0, -335.0}, {160.0, -230.0}, 9.0}}, palette::kSky);
    outlined({{{5.0, -178.0}, {85.0, -180.0}, 6.0}}, rgb(0xE6EAFF));

    const Vec2 hip{-118.0, -128.0};
    const Vec2 knee{-15.0, -122.0};
    const Vec2 ankle = mix(Vec2{-38.0, -48.0}, Vec2{-15.0, -20.0}, upright);
    const Vec2 shoulder = mix(Vec2{-62.0, -222.0}, Vec2{-118.0, -245.0}, upright);
    const Vec2 elbow = mix(Vec2{-45.0, -180.0}, Vec2{-98.0, -192.0}, upright);
    const Vec2 wrist{18.0, -202.0};
    outlined({{hip, knee, 20.0}, {knee, ankle, 15.0}}, kFur);
    outlined({{ankle + Vec2{-2.0, 6.0}, Vec2{ankle.x + 38.0, -14.0}, 12.0}}, palette::kTeal);
    outlined({{hip - Vec2{0.0, 6.0}, shoulder, 31.0}}, kFur);
    outlined({{shoulder + Vec2{2.0, 8.0}, elbow, 12.0}, {elbow, wrist, 11.0}}, kFur);
    outlined({{wrist, wrist + Vec2{22.0, -3.0}, 11.0},
              {wrist + Vec2{22.0, -3.0}, wrist + Vec2{36.0, 9.0}, 6.0}},
             rgb(0xFFE3BD));
    page.widgets.emplace_back(Icon{"portrait-quill",
                                   at(shoulder + mix(Vec2{30.0, -50.0}, Vec2{2.0, -66.0}, upright)),
                                   2.1 * scale, degrees(18.0 * (1.0 - upright))});
    if (upright >= 1.0) {
        for (const Vec2 place : {Vec2{-210.0, -190.0}, Vec2{75.0, -26.0}}) {
            page.widgets.emplace_back(Icon{"icon-check", at(place), 1.5 * scale});
        }
    }
}

}  // namespace

ui::Node posterPage(const ui::Typeface& typeface, const Poster& poster, ui::Node body,
                    const std::vector<ui::KeyHint>& hints) {
    const auto wash = [](ui::Page& page, Rect /*area*/) {
        page.widgets.emplace_back(Wash{.top = rgb(0x24306E), .bottom = palette::kPanel});
    };
    // Its words are large already, and the picture needs the room.
    const bool isLarge = typeface.isLarge();
    body.box.grow = 1.0;
    return ui::stack(
        {}, ui::picture({}, wash),
        ui::column(
            {.padding = {48.0, 20.0}, .gap = 12.0},
            ui::row(
                {},
                ui::text(poster.caption, {.size = isLarge ? 16.0 : 20.0, .colour = palette::kMuted},
                         {.grow = 1.0}),
                stepDots(poster)),
            ui::text(poster.headline,
                     {.size = isLarge ? std::min(30.0, 50.0 / typeface.scale()) : 48.0,
                      .align = Align::Centre}),
            ui::when(!poster.detail.empty(),
                     ui::text(poster.detail,
                              {.size = isLarge ? std::min(27.0, 38.0 / typeface.scale()) : 27.0,
                               .colour = palette::kGold,
                               .align = Align::Centre})),
            std::move(body), ui::keyHints(hints)));
}

ui::Node lineView(const typing::CopyLine& line) {
    return ui::picture({.height = {kLineHeight}}, [line](ui::Page& page, Rect area) {
        const Text& text = line.text();
        const bool repeats = text.find_first_not_of(text.front()) == Text::npos;
        (repeats ? drawPresses : drawLine)(page, area, line);
    });
}

void describeStar(Widgets& widgets, Vec2 centre, double radius, bool won) {
    // A kite for each point, since a polygon has to be convex.
    const auto fill = [&](double size, Colour colour) {
        const auto corner = [&](int tenth, double share) {
            return centre + direction(degrees(36.0 * tenth - 90.0)) * (size * share);
        };
        Polygon heart{{}, colour, colour};
        for (int tenth = 0; tenth < 10; tenth += 2) {
            widgets.emplace_back(Polygon{
                {centre, corner(tenth - 1, 0.52), corner(tenth, 1.0), corner(tenth + 1, 0.52)},
                colour,
                colour});
            heart.corners.push_back(corner(tenth + 1, 0.52));
        }
        widgets.emplace_back(std::move(heart));
    };
    fill(radius, won ? rgb(0xE0941C) : palette::kEdge);
    fill(radius * 0.8, won ? palette::kGold : palette::kPanel);
}

ui::Node sittingPicture(double upright) {
    return ui::picture({.height = {140.0}, .grow = 1.0},
                       [upright](ui::Page& page, Rect area) { drawSitting(page, area, upright); });
}

}  // namespace qd::screens::lessons
