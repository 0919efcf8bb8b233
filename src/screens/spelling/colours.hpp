#pragma once

#include "scene/colour.hpp"

namespace qd::screens::spelling {

inline constexpr Colour kInk = rgb(0x35204A);
inline constexpr Colour kPaleInk = rgb(0x7A5668);
inline constexpr Colour kCream = rgb(0xFFFBEF);
inline constexpr Colour kCreamEdge = rgb(0xF0BF84);
inline constexpr Colour kDeepTeal = rgb(0x0C8F8F);
inline constexpr Colour kRust = rgb(0xE0552F);

}  // namespace qd::screens::spelling
