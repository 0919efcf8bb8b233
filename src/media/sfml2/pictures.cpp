#include "media/pictures.hpp"

namespace qd::media {

bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

bool resize(sf::RenderTexture& target, sf::Vector2u size) {
    return target.create(size.x, size.y);
}

sf::Image imageFrom(sf::Vector2u size, const std::uint8_t* rgba) {
    sf::Image image;
    image.create(size.x, size.y, rgba);
    return image;
}

sf::Color pixelOf(const sf::Image& image, unsigned x, unsigned y) {
    return image.getPixel(x, y);
}

}  // namespace qd::media
