#include "screens/results/poster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/world_view.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

constexpr double kPosterMiddle = 208.0;
constexpr double kMedalRadius = 112.0;
/// Of the medal with Quill below it, at their full size.
constexpr double kMiddleHeight = 464.0;

/// The slanted right edge.
double posterEdgeAt(double y) {
    return 430.0 - y / 15.0;
}

Polygon flatPolygon(std::vector<Vec2> corners, Colour colour) {
    return {std::move(corners), colour, colour};
}

void describeSky(Widgets& widgets, Rect window, Vec2 sun, double ground) {
    widgets.emplace_back(Polygon{.corners = {{window.left, window.top},
                                             {posterEdgeAt(window.top), window.top},
                                             {posterEdgeAt(ground), ground},
                                             {window.left, ground}},
                                 .top = rgb(0x2283EE),
                                 .bottom = rgb(0xC4EEFF)});
    const auto rayEnd = [&](double angle) {
        const Vec2 step = direction(degrees(angle));
        // To the ground or the slanted edge. The window cuts off the rest.
        double reach = step.y > 0.0 ? (ground - sun.y) / step.y : 2000.0;
        if (const double closing = step.x + step.y / 15.0; closing > 0.0) {
            reach = std::min(reach, (posterEdgeAt(sun.y) - sun.x) / closing);
        }
        return sun + step * std::min(reach, 2000.0);
    };
    for (int ray = 0; ray < 18; ++ray) {
        widgets.emplace_back(flatPolygon({sun, rayEnd(ray * 20.0 + 3.0), rayEnd(ray * 20.0 + 12.0)},
                                         palette::kWhite.faded(0.09)));
    }
    for (const Disc& puff :
         {Disc{{-10.0, 490.0}, 44.0}, Disc{{44.0, 478.0}, 42.0}, Disc{{92.0, 498.0}, 34.0},
          Disc{{40.0, 530.0}, 60.0}, Disc{{312.0, 530.0}, 26.0}, Disc{{352.0, 516.0}, 36.0}}) {
        widgets.emplace_back(
            Disc{puff.centre + Vec2{0.0, ground - 590.0}, puff.radius, rgb(0xEAF8FF)});
    }
}

/// Land from the curve `heightAt` down to the window's foot, as one convex shape.
template <typename Curve>
void describeMound(Widgets& widgets, Rect window, Curve heightAt, Colour top, Colour bottom) {
    constexpr int kSegments = 16;
    Polygon mound{.corners = {{window.left, window.bottom()}}, .top = top, .bottom = bottom};
    const double right = posterEdgeAt(heightAt(posterEdgeAt(window.bottom())));
    for (int corner = 0; corner <= kSegments; ++corner) {
        const double x = mix(window.left, right, static_cast<double>(corner) / kSegments);
        mound.corners.push_back({x, std::min(heightAt(x), window.bottom())});
    }
    mound.corners.push_back({posterEdgeAt(window.bottom()), window.bottom()});
    widgets.emplace_back(std::move(mound));
}

void describeLand(Widgets& widgets, Rect window, double level) {
    const auto hill = [window](double crest, double top, double fall) {
        return [=](double x) {
            return top + fall * std::pow((x - crest) / (crest - window.left), 2.0);
        };
    };
    describeMound(widgets, window, hill(400.0, level - 64.0, 40.0), rgb(0x8EDDB0), rgb(0x4DBA8C));
    const auto ground = [&](double depth) {
        return hill(kPosterMiddle, level - 14.0 + depth, 12.0);
    };
    describeMound(widgets, window, ground(0.0), rgb(0x14603C), rgb(0x14603C));
    describeMound(widgets, window, ground(3.0), palette::kLime, palette::kLime);
    describeMound(widgets, window, ground(20.0), rgb(0xE08A45), rgb(0xB85A3A));
    describeMound(widgets, window, ground(48.0), rgb(0xB0563C), rgb(0x7A3440));
    describeMound(widgets, window, ground(92.0), rgb(0x7C3543), rgb(0x4A2140));
    for (int tuft = 0; 384.0 - tuft * 22.0 > window.left - 22.0; ++tuft) {
        const double x = 378.0 - tuft * 22.0;
        widgets.emplace_back(Disc{{x, ground(22.0)(x)}, 13.0, rgb(0x2FA84F)});
    }
    widgets.emplace_back(flatPolygon({{posterEdgeAt(window.top) - 2.0, window.top},
                                      {posterEdgeAt(window.top) + 8.0, window.top},
                                      {posterEdgeAt(window.bottom()) + 8.0, window.bottom()},
                                      {posterEdgeAt(window.bottom()) - 2.0, window.bottom()}},
                                     palette::kGold));
}

/// Four squares, each turned a little further, make a sunburst of sixteen points.
void describeSunburst(Widgets& widgets, Vec2 centre, double radius, Colour colour) {
    for (int square = 0; square < 4; ++square) {
        std::vector<Vec2> corners;
        corners.reserve(4);
        for (int corner = 0; corner < 4; ++corner) {
            corners.push_back(centre + direction(degrees(square * 22.5 + corner * 90.0)) * radius);
        }
        widgets.emplace_back(flatPolygon(std::move(corners), colour));
    }
}

void describeMedal(Widgets& widgets, Vec2 centre, std::optional<game::Rank> rank, double scale) {
    constexpr std::array kFaces{rgb(0xFFB27A), rgb(0xDDE6FA), palette::kGold, palette::kGold};
    constexpr std::array kRims{rgb(0xC8703C), rgb(0x8E9FCE), rgb(0xF5A020), palette::kPink};
    const auto index = static_cast<std::size_t>(rank.value_or(game::Rank::B));
    const double radius = kMedalRadius * scale;
    describeSunburst(widgets, centre, radius + 4.0, palette::kOutline);
    describeSunburst(widgets, centre, radius - 1.0, kRims.at(index));
    widgets.emplace_back(Disc{centre, radius * 0.81, palette::kOutline});
    widgets.emplace_back(Disc{centre, radius * 0.78, kFaces.at(index)});
    widgets.emplace_back(Disc{centre, radius * 0.69, palette::kOutline});
    widgets.emplace_back(Disc{centre, radius * 0.66, rgb(0x2A3182)});
    widgets.emplace_back(Label{.text = rank ? toText(nameOf(*rank)) : U"?",
                               .place = centre - Vec2{0.0, 4.0},
                               .size = 128.0 * scale,
                               .colour = kFaces.at(index),
                               .face = Face::Display,
                               .align = Align::Centre,
                               .outlined = true});
}

void describeSparkles(Widgets& widgets) {
    for (const Disc& glint : {Disc{{344.0, 156.0}, 16.0}, Disc{{66.0, 190.0}, 11.0},
                              Disc{{84.0, 346.0}, 9.0}, Disc{{346.0, 352.0}, 10.0}}) {
        for (const Vec2 arm : {Vec2{glint.radius, 0.0}, Vec2{0.0, glint.radius}}) {
            const Vec2 waist = normalOf(arm) * 0.2;
            widgets.emplace_back(flatPolygon({glint.centre + arm, glint.centre + waist,
                                              glint.centre - arm, glint.centre - waist},
                                             palette::kWhite));
        }
    }
}

/// Where there is little room, the medal has it all.
bool hasRoomForQuill(Rect middle) {
    return middle.height > 0.7 * kMiddleHeight;
}

double medalScaleIn(Rect middle) {
    return std::min(1.0, middle.height / (hasRoomForQuill(middle) ? kMiddleHeight : 260.0));
}

Vec2 medalCentreIn(Rect middle) {
    return {kPosterMiddle, middle.top + (kMedalRadius + 8.0) * medalScaleIn(middle)};
}

void drawMiddle(ui::Page& page, const Poster& poster, double arrival) {
    const Rect area = poster.middle;
    if (!poster.speed.empty()) {
        page.widgets.emplace_back(Icon{portraitOf(poster.runner, poster.portrait),
                                       {kPosterMiddle + 16.0, area.bottom()},
                                       std::min(1.45, area.height / 240.0)});
        return;
    }
    const double scale = medalScaleIn(area);
    const Vec2 centre = medalCentreIn(area);
    describeMedal(page.widgets, centre, poster.rank, scale * mix(0.6, 1.0, arrival));

    constexpr ui::TextStyle kPlate{23.0, palette::kWhite, Face::Display, Align::Centre};
    const Text word = tr("RANK");
    const Vec2 size{page.typeface().width(word, kPlate) + 56.0, 13.0 + 23.0 * page.scale()};
    const Rect plate{centre.x - size.x / 2.0, centre.y + 81.0 * scale, size.x, size.y};
    page.widgets.emplace_back(
        Panel{.area = plate, .fill = palette::kPanel, .radius = 4.0, .slanted = true});
    page.write(word, plate.centre(), kPlate);
    if (hasRoomForQuill(area)) {
        page.widgets.emplace_back(Icon{
            portraitOf(poster.runner, poster.portrait), {kPosterMiddle, area.bottom()}, scale});
    }
    for (int emerald = 0; emerald < poster.emeralds; ++emerald) {
        const double down = (emerald - (poster.emeralds - 1) / 2.0) * 26.0 - 116.0;
        page.widgets.emplace_back(
            Icon{fmt::format("emerald-{}", emerald + 1),
                 {emerald % 2 == 0 ? 330.0 : 362.0, area.bottom() + down * scale},
                 scale});
    }
}

}  // namespace

ui::Node Poster::view(double arrival, std::optional<ui::Node> note) {
    const Text points = isBestScore ? tr("High score {points}", {{"points", ui::points(score)}})
                                    : tr("Score {points}", {{"points", ui::points(score)}});
    const auto draw = [this, arrival](ui::Page& page, Rect area) {
        middle = area;
        drawMiddle(page, *this, arrival);
    };
    return ui::column(
        {.width = {2.0 * kPosterMiddle}, .padding = {33.0, 18.0}, .gap = 5.0},
        ui::space({.height = {1.0}}), ui::banner(headline, 50.0),
        ui::banner(subtitle, 23.0, palette::kGold),
        ui::picture({.height = {170.0}, .grow = 1.0}, draw),
        ui::space({.height = {note ? 12.0 : 40.0}}),

        // Clear of the slanted edge.
        ui::row({},
                ui::column({.grow = 1.0, .gap = 5.0}, std::move(note),
                           ui::banner(speed.empty() ? points : speed, 32.0,
                                      isBestScore ? palette::kGold : palette::kWhite),
                           ui::text(advice, {18.0, rgb(0xFFF3D6), Face::Label, Align::Centre},
                                    {.height = {32.0}})),
                ui::space({.width = {12.0}})));
}

void Poster::describeScenery(Widgets& widgets, Vec2 windowSize) const {
    const Rect window = ui::windowAround(windowSize);
    describeSky(widgets, window, medalCentreIn(middle), middle.bottom() + 8.0);
    describeLand(widgets, window, middle.bottom() + 8.0);
    if (hasRoomForQuill(middle)) {
        describeSparkles(widgets);
    }
}

}  // namespace qd::screens::results
