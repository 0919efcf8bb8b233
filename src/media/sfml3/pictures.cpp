#include "media/pictures.hpp"

namespace qd::media {

bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

bool resize(sf::RenderTexture& target, sf::Vector2u size) {
    return target.resize(size);
}

sf::Image imageFrom(sf::Vector2u size, const std::uint8_t* rgba) {
    return {size, rgba};
}

sf::Color pixelOf(const sf::Image& image, unsigned x, unsigned y) {
    return image.getPixel({x, y});
}

}  // namespace qd::media
