#pragma once

#include <chrono>
#include <cmath>
#include <compare>
#include <cstdint>
#include <numbers>

namespace qd {

using namespace std::chrono_literals;

using Seconds = std::chrono::duration<double>;
using Millis = std::chrono::milliseconds;

/// The fixed step of the update thread.
inline constexpr Seconds kTick{0.008};

/// A number with a unit. Only sums of like units compile.
template <typename Unit, typename Number = double>
struct Quantity {
    Number value{};

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator-() const { return {-value}; }
    constexpr Quantity operator+(Quantity other) const { return {value + other.value}; }
    constexpr Quantity operator-(Quantity other) const { return {value - other.value}; }
    constexpr Quantity operator*(Number factor) const { return {value * factor}; }
    constexpr Quantity operator/(Number divisor) const { return {value / divisor}; }
    constexpr double operator/(Quantity other) const {
        return static_cast<double>(value) / static_cast<double>(other.value);
    }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

template <typename Unit>
struct PerSecond;

template <typename Unit>
constexpr Quantity<PerSecond<Unit>> operator/(Quantity<Unit> amount, Seconds time) {
    return {amount.value / time.count()};
}
template <typename Unit>
constexpr Quantity<Unit> operator*(Quantity<PerSecond<Unit>> rate, Seconds time) {
    return {rate.value * time.count()};
}
template <typename Unit>
constexpr Seconds operator/(Quantity<Unit> amount, Quantity<PerSecond<Unit>> rate) {
    return Seconds{amount.value / rate.value};
}

/// Game pixels: the window is 1280 of them across at the default size and zoom.
using Px = Quantity<struct PxUnit>;
using Speed = Quantity<PerSecond<PxUnit>>;
/// A length of text, or a place in it.
using Chars = Quantity<struct CharUnit>;
using CharRate = Quantity<PerSecond<CharUnit>>;
using Wpm = Quantity<struct WpmUnit>;
using Percent = Quantity<struct PercentUnit>;
/// Clockwise on screen, so a positive slope runs downhill.
using Radians = Quantity<struct RadianUnit>;
using Points = Quantity<struct PointUnit, std::int64_t>;
using Rings = Quantity<struct RingUnit, int>;
using Hits = Quantity<struct HitUnit, int>;

constexpr Px operator""_px(unsigned long long value) {
    return {static_cast<double>(value)};
}
constexpr Wpm operator""_wpm(unsigned long long value) {
    return {static_cast<double>(value)};
}

constexpr Radians degrees(double angle) {
    return {angle * std::numbers::pi / 180.0};
}
constexpr double toDegrees(Radians angle) {
    return angle / degrees(1.0);
}

// A standard word is five characters, so one a second is 12 wpm.
constexpr CharRate toCharRate(Wpm speed) {
    return {speed.value / 12.0};
}
constexpr Wpm toWpm(CharRate rate) {
    return {rate.value * 12.0};
}

template <typename T>
constexpr T mix(T from, T to, double share) {
    return from + (to - from) * share;
}

/// Closes the gap to `target` by 63% in each `lag`, whatever the step.
template <typename T>
T approach(T value, T target, Seconds step, Seconds lag) {
    return mix(value, target, 1.0 - std::exp(-(step / lag)));
}

/// Eases 0 to 1 in and out, and holds outside that range.
constexpr double smoothStep(double share) {
    if (share <= 0.0 || share >= 1.0) {
        return share <= 0.0 ? 0.0 : 1.0;
    }
    return share * share * (3.0 - 2.0 * share);
}

}  // namespace qd
