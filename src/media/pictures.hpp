#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <cstdint>

namespace qd::media {

/// These two return false if the driver refuses.
[[nodiscard]] bool resize(sf::Texture& texture, sf::Vector2u size);
[[nodiscard]] bool resize(sf::RenderTexture& target, sf::Vector2u size);

sf::Image imageFrom(sf::Vector2u size, const std::uint8_t* rgba);
sf::Color pixelOf(const sf::Image& image, unsigned x, unsigned y);

}  // namespace qd::media
