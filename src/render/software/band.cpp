#include "render/software/band.hpp"

#include <algorithm>

#include "render/software/shading.hpp"

namespace qd::render {

namespace {

/// The pixels of one row that lie in a primitive.
struct PixelRun {
    Pixel* first{};
    int count{};
    PixelPlaces places;
};

/// `shade` takes four pixels' places and what they hold, and returns what they become.
void shadeRun(PixelRun run, auto shade) {
    for (; run.count > 0; run.count -= simd::kLanes, run.first += simd::kLanes) {
        const simd::Pixels behind = simd::load(run.first);
        simd::store(run.first, simd::kIndexes < run.count ? shade(run.places, behind) : behind);
        run.places.x += simd::kLanes;
    }
}

/// `next` returns four opaque pixels at a time.
void coverRun(PixelRun run, auto next) {
    constexpr int kStride = 4 * simd::kLanes;
    for (; run.count > kStride; run.count -= kStride) {
#pragma GCC unroll 4
        for (int done = 0; done < kStride; done += simd::kLanes, run.first += simd::kLanes) {
            simd::store(run.first, next());
        }
    }
    shadeRun(run, [&](const PixelPlaces&, simd::Pixels) { return next(); });
}

/// One primitive's part of a band. Each way to fill it is compiled as one loop of its own, and
/// takes its shading by value, so that writing a pixel never makes the compiler read that again.
struct Patch {
    Triangle corners;
    const RowEnds& ends;
    const Band& band;

    bool isOpaque() const {
        return (corners[0].color.a & corners[1].color.a & corners[2].color.a) == 255;
    }

    void forEachRun(auto visit) const {
        const sf::Vector2f origin = corners[0].position;
        const simd::Floats middles = simd::toFloats(simd::kIndexes) + (0.5F - origin.x);
        const std::ptrdiff_t stride = band.stride();
        const int start = band.columns.left;
        Pixel* row = band.row(ends.rows.top);
        float y = static_cast<float>(ends.rows.top) + 0.5F - origin.y;
        const auto rows = static_cast<std::size_t>(ends.rows.count());
        for (std::size_t index = 0; index < rows; ++index, row += stride, y += 1.0F) {
            const int one = ends.sides[0][index];
            const int other = ends.sides[1][index];
            const int left = std::min(one, other);
            visit(PixelRun{row + (left - start),
                           std::abs(one - other),
                           {middles + static_cast<float>(left), y}});
        }
    }

    [[gnu::flatten, gnu::noinline]] void fillLevel(const auto colour) const {
        if (isOpaque()) {
            forEachRun([=](const PixelRun& run) {
                coverRun(run, [four = simd::joined(colour.at(run.places))] { return four; });
            });
            return;
        }
        forEachRun([=](const PixelRun& run) {
            shadeRun(run, [level = colour.at(run.places)](const PixelPlaces&, simd::Pixels behind) {
                return simd::over(level, behind);
            });
        });
    }

    [[gnu::flatten, gnu::noinline]] void fillGraded(const GradedColour colour) const {
        forEachRun([=, opaque = isOpaque()](PixelRun run) {
            constexpr int kLongest = GradedColour::kLongestSweep;
            for (int done = 0; done < run.count; done += kLongest) {
                ColourSweep sweep = colour.from(run.places);
                const PixelRun part{run.first + done, std::min(run.count - done, kLongest)};
                if (opaque) {
                    coverRun(part, [&] { return simd::joined(sweep.next()); });
                } else {
                    shadeRun(part, [&](const PixelPlaces&, simd::Pixels behind) {
                        return simd::over(sweep.next(), behind);
                    });
                }
                run.places.x += kLongest;
            }
        });
    }

    /// `tint` takes the texels and their places.
    [[gnu::flatten, gnu::noinline]] void fillTextured(const TexelReader texels,
                                                      const auto tint) const {
        forEachRun([=](const PixelRun& run) {
            shadeRun(run, [=](const PixelPlaces& at, simd::Pixels behind) {
                const TexelSquares squares = texels.at(at);
                return squares.areClear() ? behind
                                          : simd::over(tint(squares.filtered(), at), behind);
            });
        });
    }

    void fillTinted(const TexelReader& texels, const auto colour) const {
        fillTextured(texels, [=](const simd::Channels& four, const PixelPlaces& at) {
            return simd::tinted(four, colour.at(at));
        });
    }

    void fill(const Bitmap* bitmap) const {
        const auto tintOf = [&](std::size_t corner) {
            return std::bit_cast<Pixel>(corners[corner].color);
        };
        const bool flat = tintOf(0) == tintOf(1) && tintOf(0) == tintOf(2);
        if (flat && bitmap == nullptr) {
            fillLevel(FlatColour{corners[0].color});
            return;
        }
        const RampMaker ramp{corners};
        if (bitmap == nullptr) {
            const GradedColour colour{corners, ramp};
            colour.isLevel() ? fillLevel(colour) : fillGraded(colour);
            return;
        }
        const TexelReader texels{corners, ramp, *bitmap};
        if (!flat) {
            fillTinted(texels, GradedColour{corners, ramp});
        } else if (tintOf(0) != 0xFFFFFFFF) {
            fillTinted(texels, FlatColour{corners[0].color});
        } else {
            fillTextured(texels,
                         [](const simd::Channels& four, const PixelPlaces&) { return four; });
        }
    }
};

}  // namespace

void fillBand(const Band& band, std::span<const Primitive> primitives) {
    RowEnds ends{};
    for (const Primitive& primitive : primitives) {
        if (primitive.reaches(band.columns)) {
            primitive.trace(band, ends);
            Patch{primitive.triangle(), ends, band}.fill(primitive.bitmap());
        }
    }
}

}  // namespace qd::render
