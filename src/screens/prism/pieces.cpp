#include "screens/prism/pieces.hpp"

#include <array>

namespace qd::screens::prism {
namespace {

constexpr Colour kSilver = rgb(0xB9C6E2);

void describeRedWall(Widgets& widgets, Rect area) {
    const double bevel = area.width * 0.17;
    const Rect face = grownBy(area, -bevel);
    const Vec2 topRight{area.right(), area.top};
    const Vec2 bottomLeft{area.left, area.bottom()};
    widgets.emplace_back(Panel{
        .area = grownBy(area, bevel * 0.25), .fill = palette::kOutline, .radius = bevel * 0.4});
    widgets.emplace_back(
        Polygon{{{area.left, area.top}, topRight, bottomLeft}, rgb(0xFF96A2), rgb(0xF4506A)});
    widgets.emplace_back(Polygon{
        {topRight, {area.right(), area.bottom()}, bottomLeft}, rgb(0xB82048), rgb(0x8C1540)});
    widgets.emplace_back(Panel{.area = face, .fill = rgb(0xE8385A), .radius = 1.0});
    widgets.emplace_back(Polygon{{{face.left, face.top},
                                  {face.centre().x + bevel, face.top},
                                  {face.left, face.centre().y + bevel}},
                                 rgb(0xFF6880),
                                 rgb(0xF04866)});
}

void describeFixedMirror(Widgets& widgets, Vec2 centre, double size, puzzle::Square square) {
    const Vec2 along = Vec2{0.38, square == puzzle::Square::Slash ? -0.38 : 0.38} * size;
    const Vec2 across = normalOf(along) * 0.2;
    widgets.emplace_back(Disc{centre, size * 0.27, palette::kEdge});
    widgets.emplace_back(Polygon{{centre - along * 1.15, centre + across * 1.4,
                                  centre + along * 1.15, centre - across * 1.4},
                                 palette::kOutline,
                                 palette::kOutline});
    widgets.emplace_back(Polygon{
        {centre - along, centre + across, centre + along}, palette::kWhite, palette::kWhite});
    widgets.emplace_back(
        Polygon{{centre - along, centre - across, centre + along}, kSilver, kSilver});
}

void describeLamp(Widgets& widgets, Vec2 centre, double size, puzzle::Heading heading) {
    const auto at = [&](double x, double y) {
        return centre + rotated(Vec2{x, y} * size, degrees(90.0) * static_cast<double>(heading));
    };
    widgets.emplace_back(Disc{centre, size * 0.41, palette::kOutline});
    widgets.emplace_back(Disc{centre, size * 0.38, palette::kGold});
    widgets.emplace_back(Disc{centre, size * 0.3, rgb(0x1673B8)});
    widgets.emplace_back(
        Polygon{{at(0.0, -0.25), at(0.18, 0.16), at(0.0, 0.07)}, palette::kSky, palette::kSky});
    widgets.emplace_back(Polygon{
        {at(0.0, -0.25), at(-0.18, 0.16), at(0.0, 0.07)}, palette::kWhite, palette::kWhite});
    for (const double ahead : {0.46, 0.55}) {
        widgets.emplace_back(Disc{at(0.0, -ahead), size * 0.035, palette::kSky});
    }
}

}  // namespace

void describeFloor(Widgets& widgets, const puzzle::Level& level, const Geometry& geometry) {
    const double size = geometry.cellSize();
    widgets.emplace_back(Panel{.area = grownBy(geometry.board(), size * 0.12),
                               .fill = palette::kPanel,
                               .border = rgb(0x7A68D8),
                               .radius = size * 0.2});
    for (const puzzle::Cell cell : level.cells()) {
        if ((cell.row + cell.column) % 2 == 0) {
            widgets.emplace_back(Panel{
                .area = geometry.areaOf(cell), .fill = palette::kCard, .radius = size * 0.08});
        }
        if (level.at(cell) == puzzle::Square::Socket) {
            widgets.emplace_back(Panel{.area = geometry.areaOf(cell, 0.86),
                                       .fill = rgb(0x2F3C82),
                                       .border = rgb(0x6475C4),
                                       .radius = size * 0.2});
        }
    }
}

void describeFixtures(Widgets& widgets, const puzzle::Level& level, const Geometry& geometry) {
    for (const puzzle::Cell cell : level.cells()) {
        if (level.at(cell) == puzzle::Square::Wall) {
            describeRedWall(widgets, geometry.areaOf(cell, 0.88));
        } else if (isFixedMirror(level.at(cell))) {
            describeFixedMirror(widgets, geometry.centreOf(cell), geometry.cellSize(),
                                level.at(cell));
        }
    }
    describeLamp(widgets, geometry.centreOf(level.lamp), geometry.cellSize(), level.heading);
}

void describeEmerald(Widgets& widgets, Vec2 place, double cellSize) {
    widgets.emplace_back(Icon{.sprite = "glow",
                              .place = place,
                              .scale = cellSize / 90.0,
                              .tint = rgb(0x3CF09A).faded(0.7)});
    widgets.emplace_back(Icon{.sprite = "emerald-1", .place = place, .scale = cellSize / 54.0});
}

void describeMirror(Widgets& widgets, std::size_t index, MirrorPose pose, double size) {
    const auto at = [&](double x, double y) {
        return pose.place + rotated(Vec2{x, y} * (size / 2.0), pose.angle);
    };
    const Colour colour = mirrorColour(index);
    const Colour shade = mix(colour, palette::kOutline, 0.35);
    widgets.emplace_back(Polygon{
        {at(-1.08, -1.26), at(1.26, 1.08), at(-1.08, 1.08)}, palette::kOutline, palette::kOutline});
    widgets.emplace_back(Polygon{{at(-1.0, -1.0), at(0.0, 0.0), at(-1.0, 1.0)}, colour, colour});
    widgets.emplace_back(Polygon{{at(0.0, 0.0), at(1.0, 1.0), at(-1.0, 1.0)}, shade, shade});
    widgets.emplace_back(Polygon{{at(-1.0, -1.06), at(1.06, 1.0), at(0.76, 1.0), at(-1.0, -0.76)},
                                 palette::kWhite,
                                 palette::kWhite});
}

Colour mirrorColour(std::size_t index) {
    constexpr std::array<Colour, puzzle::kMostMirrors> kColours{
        palette::kGold, palette::kSky,  palette::kPink, palette::kLime,
        rgb(0xB488FF),  palette::kTeal, rgb(0xCCD6F2)};
    return kColours.at(index);
}

}  // namespace qd::screens::prism
