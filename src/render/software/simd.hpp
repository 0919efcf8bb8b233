#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "render/drawing/bitmap.hpp"

/// Arithmetic on four pixels at once, in the vector types that GCC and Clang have on any processor.
namespace qd::render::simd {

inline constexpr int kLanes = 4;

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Pixels = Pixel __attribute__((vector_size(16)));
/// Two channels of each pixel, with room to multiply them.
using Pairs = std::uint16_t __attribute__((vector_size(16)));

inline constexpr Ints kIndexes{0, 1, 2, 3};

struct Channels {
    Pairs redBlue;
    Pairs alphaGreen;
};

template <typename Value>
auto load(const Value* from) {
    std::conditional_t<std::is_signed_v<Value>, Ints, Pixels> four;
    std::memcpy(&four, from, sizeof four);
    return four;
}

void store(auto* to, auto four) {
    std::memcpy(to, &four, sizeof four);
}

inline Floats toFloats(Ints whole) {
    return __builtin_convertvector(whole, Floats);
}

inline bool areClear(Pixels four) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(four);
    return (halves[0] | halves[1]) == 0;
}

/// Rounds down, into the range from 0 to `most`.
inline Ints wholeWithin(Floats values, float most) {
    values = values > 0.0F ? values : 0.0F;
    return __builtin_convertvector(values < most ? values : most, Ints);
}

inline Pairs paired(Ints high, Ints low) {
    return std::bit_cast<Pairs>(high << 16 | low);
}

inline Channels split(Pixels four) {
    const auto pairs = std::bit_cast<Pairs>(four);
    return {pairs & 255, pairs >> 8};
}

inline Pixels joined(const Channels& four) {
    return std::bit_cast<Pixels>(four.redBlue | four.alphaGreen << 8);
}

/// `share` is in 256ths.
inline Channels between(const Channels& from, const Channels& to, Pairs share) {
    const Pairs rest = 256 - share;
    return {(from.redBlue * rest + to.redBlue * share) >> 8,
            (from.alphaGreen * rest + to.alphaGreen * share) >> 8};
}

/// From 255ths to 256ths, exactly for none and for all.
inline Pairs asShare(Pairs levels) {
    return levels + (levels >> 7);
}

inline Pairs scaled(Pairs pairs, Pairs share) {
    return (pairs * share + 128) >> 8;
}

inline Channels tinted(const Channels& four, const Channels& tint) {
    return {scaled(four.redBlue, asShare(tint.redBlue)),
            scaled(four.alphaGreen, asShare(tint.alphaGreen))};
}

inline Pixels over(const Channels& front, Pixels behind) {
    using Signed = std::int16_t __attribute__((vector_size(16)));
    const Ints alpha = std::bit_cast<Ints>(front.alphaGreen) >> 16;
    const Pairs showing = 256 - asShare(paired(alpha, alpha));
    const auto blended = [&](Pairs top, Pairs below) {
        const auto sum = std::bit_cast<Signed>(top + scaled(below, showing));
        return std::bit_cast<Pairs>(sum < 255 ? sum : 255);
    };
    const Channels back = split(behind);
    return joined(
        {blended(front.redBlue, back.redBlue), blended(front.alphaGreen, back.alphaGreen)});
}

}  // namespace qd::render::simd
