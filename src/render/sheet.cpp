#include "render/sheet.hpp"

#include <fmt/format.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/units.hpp"

namespace qd {

namespace {

constexpr std::size_t kChannels = 4;

/// In place, since a copy of a sheet takes as long as the work.
void premultiply(sf::Image& image) {
    const std::span bytes{const_cast<std::uint8_t*>(image.getPixelsPtr()),
                          kChannels * image.getSize().x * image.getSize().y};
    for (std::size_t at = 0; at < bytes.size(); at += kChannels) {
        const unsigned alpha = bytes[at + 3];
        for (std::size_t channel = at; alpha < 255 && channel < at + 3; ++channel) {
            bytes[channel] = static_cast<std::uint8_t>(bytes[channel] * alpha / 255);
        }
    }
}

std::vector<std::uint8_t> halved(const sf::Image& full) {
    const sf::Vector2u size = full.getSize() / 2U;
    std::vector<std::uint8_t> half(kChannels * size.x * size.y);
    const std::size_t row = kChannels * full.getSize().x;
    const std::span bytes{full.getPixelsPtr(), row * full.getSize().y};
    auto out = half.begin();
    for (std::size_t y = 0; y < size.y; ++y) {
        for (std::size_t x = 0; x < size.x; ++x) {
            const auto block = bytes.subspan(2 * (y * row + x * kChannels));
            for (std::size_t at = 0; at < kChannels; ++at) {
                const int sum = block[at] + block[at + kChannels] + block[at + row] +
                                block[at + row + kChannels];
                *out++ = static_cast<std::uint8_t>((sum + 2) / 4);
            }
        }
    }
    return half;
}

void uploadSheet(sf::Texture& texture, sf::Vector2u size, const std::uint8_t* bytes) {
    if (!texture.create(size.x, size.y)) {
        throw std::runtime_error{
            fmt::format("the graphics driver refused a {}x{} texture", size.x, size.y)};
    }
    texture.update(bytes);
    texture.setSmooth(true);
}

}  // namespace

/// RGBA with premultiplied alpha, which filters without dark fringes.
struct Sheet::Pixels {
    sf::Image full;
    std::vector<std::uint8_t> half;
};

struct Sheet::Textures {
    sf::Texture full;
    sf::Texture half;
};

Sheet::Sheet(std::filesystem::path file) : file_{std::move(file)} {}

Sheet::~Sheet() = default;

void Sheet::startDecoding() {
    if (textures_ || decoding_.valid()) {
        return;
    }
    decoding_ = std::async(std::launch::async, [file = file_] {
        auto pixels = std::make_unique<Pixels>();
        if (!pixels->full.loadFromFile(file.string())) {
            throw std::runtime_error{fmt::format("cannot read the sprite sheet {}", file.string())};
        }
        premultiply(pixels->full);
        pixels->half = halved(pixels->full);
        return pixels;
    });
}

void Sheet::uploadIfDecoded() {
    if (decoding_.valid() && decoding_.wait_for(0s) == std::future_status::ready) {
        upload();
    }
}

const sf::Texture& Sheet::texture(SheetSize size) {
    if (!textures_) {
        startDecoding();
        upload();
    }
    return size == SheetSize::Full ? textures_->full : textures_->half;
}

void Sheet::upload() {
    const std::unique_ptr<Pixels> pixels = decoding_.get();
    textures_ = std::make_unique<Textures>();
    uploadSheet(textures_->full, pixels->full.getSize(), pixels->full.getPixelsPtr());
    uploadSheet(textures_->half, pixels->full.getSize() / 2U, pixels->half.data());
}

}  // namespace qd
