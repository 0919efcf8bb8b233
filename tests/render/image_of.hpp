#pragma once

#include <SFML/Graphics/Image.hpp>
#include <cstdlib>
#include <vector>

#include "media/pictures.hpp"
#include "render/software/rasteriser.hpp"

namespace qd::render {

/// A drawing as the software renderer fills it. It needs no display.
inline sf::Image imageOf(const Drawing& drawing) {
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{4} * drawing.width;
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(rowBytes * drawing.height));
    Rasteriser{}.fill(drawing, [&](const Band& band) {
        std::uint8_t* to = bytes.data() + band.rows.top * rowBytes;
        for (int y = band.rows.top; y < band.rows.bottom; ++y) {
            const Pixel* row = band.row(y);
            for (const Pixel* pixel = row; pixel < row + drawing.width; ++pixel) {
                for (const unsigned shift : {16U, 8U, 0U, 24U}) {
                    *to++ = static_cast<std::uint8_t>(*pixel >> shift);
                }
            }
        }
    });
    return media::imageFrom(sf::Vector2u{sf::Vector2i{drawing.width, drawing.height}},
                            bytes.data());
}

/// The mean over every channel, from 0 to 255.
inline double difference(const sf::Image& a, const sf::Image& b) {
    const std::size_t bytes = std::size_t{4} * a.getSize().x * a.getSize().y;
    double sum = 0.0;
    for (std::size_t at = 0; at < bytes; ++at) {
        sum += std::abs(a.getPixelsPtr()[at] - b.getPixelsPtr()[at]);
    }
    return sum / static_cast<double>(bytes);
}

}  // namespace qd::render
