#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/face.hpp"
#include "scene/colour.hpp"
#include "scene/race_view.hpp"
#include "scene/world_view.hpp"

// What a ride adds to the stage. Most of it is flat shapes, which cost far less than sprites.
// Places are in the world.
namespace qd {

struct RideSprite {
    /// As in a `ThingView`.
    std::string_view name;
    std::string_view variant;
    Motion<Vec2> place;
    Radians angle;
    double scale = 1.0;
    /// On top of `scale`. A negative factor mirrors.
    Vec2 stretch{1.0, 1.0};
    Colour tint = palette::kWhite;
};

/// Four corners in turn, shaded from the first two to the last two.
struct RideSlab {
    std::array<Motion<Vec2>, 4> corners;
    Colour first;
    Colour last;
    /// Soft edges suit a shape that stands alone, but leave a seam between neighbours.
    bool smooth = false;
};

struct RideCord {
    Motion<Vec2> from;
    Motion<Vec2> to;
    double width{};
    Colour colour;
};

/// One line, centred on its place.
struct RideWords {
    Text text;
    Motion<Vec2> place;
    double size{};
    Colour colour = palette::kWhite;
    Face face = Face::Display;
    bool outlined = true;
    /// Wider text shrinks to fit. Zero sets no limit.
    double maxWidth{};
};

using RideMark = std::variant<RideSprite, RideSlab, RideCord, RideWords>;

enum class RideLayer : std::uint8_t { BehindGround, BehindThings, BeforeHero };

struct RideView {
    /// By `RideLayer`, each from back to front.
    std::array<std::vector<RideMark>, 3> layers;
    std::optional<HeroView> rival;
    /// Those of a race, from back to front.
    std::vector<RacerView> racers;
    /// The backdrop's layers of at least this parallax lie `landDrop` lower.
    double landParallax{};
    Px landDrop;
    /// The ride covers the whole backdrop, which is then not painted.
    bool indoors = false;
    /// 0 to 1: how far what always billows behind the hero is held off.
    double shelter{};
};

}  // namespace qd
