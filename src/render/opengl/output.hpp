#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <map>

#include "render/drawing/drawing.hpp"

namespace qd::render {

/// Has OpenGL fill a drawing. It keeps a texture for each bitmap, so those must outlive it.
class OpenGlOutput {
public:
    /// The target must be the drawing's size.
    void draw(const Drawing& drawing, sf::RenderTarget& target);

private:
    void upload(Bitmap& bitmap);

    std::map<const Bitmap*, sf::Texture> textures_;
};

}  // namespace qd::render
