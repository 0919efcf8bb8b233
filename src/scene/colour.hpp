#pragma once

#include <algorithm>
#include <cstdint>

#include "core/kinds.hpp"

namespace qd {

struct Colour {
    std::uint8_t red{};
    std::uint8_t green{};
    std::uint8_t blue{};
    std::uint8_t alpha{};

    constexpr bool operator==(const Colour&) const = default;
    constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * std::clamp(opacity, 0.0, 1.0))};
    }
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

constexpr Colour mix(Colour from, Colour to, double share) {
    const auto channel = [part = std::clamp(share, 0.0, 1.0)](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a + (b - a) * part);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

namespace palette {
inline constexpr Colour kWhite = rgb(0xFFFFFF);
inline constexpr Colour kOutline = rgb(0x2A1638);
inline constexpr Colour kPanel = rgb(0x141A3A);
inline constexpr Colour kCard = rgb(0x1F2754);
inline constexpr Colour kEdge = rgb(0x4F5C9E);
inline constexpr Colour kMuted = rgb(0x98A3CF);
inline constexpr Colour kGold = rgb(0xFFD23F);
inline constexpr Colour kError = rgb(0xFF5470);
inline constexpr Colour kOrange = rgb(0xFF8445);
inline constexpr Colour kTeal = rgb(0x17C9B2);
inline constexpr Colour kSky = rgb(0x4FD8FF);
inline constexpr Colour kPink = rgb(0xFF6F9C);
inline constexpr Colour kLime = rgb(0xA5F04E);
inline constexpr Colour kLilac = rgb(0xC4A5FF);
}  // namespace palette

}  // namespace qd
