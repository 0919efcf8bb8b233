#pragma once

#include <algorithm>

#include "render/software/primitive.hpp"

namespace qd::render {

/// Four pixels side by side, measured from a triangle's first corner.
struct PixelPlaces {
    simd::Floats x;
    float y{};
};

/// A value that changes evenly across a triangle.
struct Ramp {
    float start{};
    float perX{};
    float perY{};

    simd::Floats at(const PixelPlaces& places) const {
        return start + perY * places.y + perX * places.x;
    }
};

/// Makes the ramps of one triangle, which must have an area.
class RampMaker {
public:
    explicit RampMaker(Triangle corners)
        : toSecond_{corners[1].position - corners[0].position},
          toThird_{corners[2].position - corners[0].position},
          perArea_{1.0F / twiceTheArea(corners[0], corners[1], corners[2])} {}

    /// From the value at each corner. It is a half higher, so that rounding down finds the nearest.
    Ramp operator()(float first, float second, float third) const {
        const float riseToSecond = (second - first) * perArea_;
        const float riseToThird = (third - first) * perArea_;
        return {.start = first + 0.5F,
                .perX = riseToSecond * toThird_.y - riseToThird * toSecond_.y,
                .perY = riseToThird * toSecond_.x - riseToSecond * toThird_.x};
    }

private:
    sf::Vector2f toSecond_;
    sf::Vector2f toThird_;
    float perArea_;
};

class FlatColour {
public:
    explicit FlatColour(sf::Color colour)
        : channels_{simd::paired(simd::Ints{} + colour.r, simd::Ints{} + colour.b),
                    simd::paired(simd::Ints{} + colour.a, simd::Ints{} + colour.g)} {}

    simd::Channels at(const PixelPlaces& /*places*/) const { return channels_; }

private:
    simd::Channels channels_;
};

/// A colour that is changing along a row, in 256ths of a level.
struct ColourSweep {
    simd::Channels fine;
    /// From four pixels to the next four.
    simd::Channels step;

    simd::Channels next() {
        const simd::Channels now{fine.redBlue >> 8, fine.alphaGreen >> 8};
        fine = {fine.redBlue + step.redBlue, fine.alphaGreen + step.alphaGreen};
        return now;
    }
};

class GradedColour {
public:
    /// Steps are rounded towards zero, so over this many pixels a sweep lags by up to a level.
    static constexpr int kLongestSweep = 1024;

    GradedColour(Triangle corners, const RampMaker& ramp) {
        const auto rampOf = [&](std::uint8_t sf::Color::* channel) {
            const auto fine = [&](const sf::Vertex& at) {
                return (static_cast<float>(at.color.*channel) + 0.5F) * 256.0F;
            };
            return ramp(fine(corners[0]), fine(corners[1]), fine(corners[2]));
        };
        ramps_ = {rampOf(&sf::Color::r), rampOf(&sf::Color::b), rampOf(&sf::Color::a),
                  rampOf(&sf::Color::g)};
        step_ = channelsOf([](const Ramp& each) {
            const float step = std::clamp(each.perX * simd::kLanes, -kFull, kFull);
            return (simd::Ints{} + static_cast<int>(step)) & 0xFFFF;
        });
    }

    bool isLevel() const {
        return simd::areClear(std::bit_cast<simd::Pixels>(step_.redBlue | step_.alphaGreen));
    }

    ColourSweep from(const PixelPlaces& places) const {
        return {
            channelsOf([&](const Ramp& each) { return simd::wholeWithin(each.at(places), kFull); }),
            step_};
    }

    simd::Channels at(const PixelPlaces& places) const { return from(places).next(); }

private:
    static constexpr float kFull = 65535.0F;

    template <typename Values>
    simd::Channels channelsOf(Values valuesOf) const {
        return {simd::paired(valuesOf(ramps_[0]), valuesOf(ramps_[1])),
                simd::paired(valuesOf(ramps_[2]), valuesOf(ramps_[3]))};
    }

    std::array<Ramp, 4> ramps_;
    simd::Channels step_{};
};

/// The four texels round each of four places.
struct TexelSquares {
    simd::Pixels topLeft;
    simd::Pixels topRight;
    simd::Pixels bottomLeft;
    simd::Pixels bottomRight;
    /// How far each place is from the top left one, in 256ths.
    simd::Ints across;
    simd::Ints down;

    bool areClear() const { return simd::areClear(topLeft | topRight | bottomLeft | bottomRight); }

    simd::Channels filtered() const {
        using namespace simd;
        const Pairs share = paired(across, across);
        return between(between(split(topLeft), split(topRight), share),
                       between(split(bottomLeft), split(bottomRight), share), paired(down, down));
    }
};

/// Reads a bitmap of at least two rows and columns, and never outside it.
class TexelReader {
public:
    TexelReader(Triangle corners, const RampMaker& ramp, const Bitmap& bitmap)
        : texels_{bitmap.pixels().data()},
          width_{bitmap.width()},
          lastX_{static_cast<float>((bitmap.width() - 1) * 256 - 1)},
          lastY_{static_cast<float>((bitmap.height() - 1) * 256 - 1)},
          x_{ramp(fine(corners[0].texCoords.x), fine(corners[1].texCoords.x),
                  fine(corners[2].texCoords.x))},
          y_{ramp(fine(corners[0].texCoords.y), fine(corners[1].texCoords.y),
                  fine(corners[2].texCoords.y))} {}

    TexelSquares at(const PixelPlaces& places) const {
        const simd::Ints x = simd::wholeWithin(x_.at(places), lastX_);
        const simd::Ints y = simd::wholeWithin(y_.at(places), lastY_);
        const simd::Ints first = (y >> 8) * width_ + (x >> 8);
        const auto [topLeft, topRight] = neighbours(texels_, first);
        const auto [bottomLeft, bottomRight] = neighbours(texels_ + width_, first);
        return {topLeft, topRight, bottomLeft, bottomRight, x & 255, y & 255};
    }

private:
    /// In 256ths of a texel, from the middle of the first.
    static float fine(float texels) { return (texels - 0.5F) * 256.0F; }

    /// The texels at four indexes, and those to their right.
    static std::array<simd::Pixels, 2> neighbours(const Pixel* texels, simd::Ints indexes) {
        using Twos = std::uint64_t __attribute__((vector_size(16)));
        const auto two = [&](int lane) {
            std::uint64_t both{};
            std::memcpy(&both, texels + indexes[lane], sizeof both);
            return both;
        };
        const auto early = std::bit_cast<simd::Floats>(Twos{two(0), two(1)});
        const auto late = std::bit_cast<simd::Floats>(Twos{two(2), two(3)});
        return {std::bit_cast<simd::Pixels>(__builtin_shufflevector(early, late, 0, 2, 4, 6)),
                std::bit_cast<simd::Pixels>(__builtin_shufflevector(early, late, 1, 3, 5, 7))};
    }

    const Pixel* texels_;
    int width_;
    float lastX_;
    float lastY_;
    Ramp x_;
    Ramp y_;
};

}  // namespace qd::render
