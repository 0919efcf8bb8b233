#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <map>

#include "render/drawing/drawing.hpp"

namespace qd::render {

/// Has OpenGL fill a drawing. It keeps a texture for each bitmap that it has drawn lately.
class OpenGlOutput {
public:
    /// The target must be the drawing's size.
    void draw(const Drawing& drawing, sf::RenderTarget& target);

private:
    struct Copy {
        sf::Texture texture;
        /// Since the last `dropIdleCopies`.
        bool drawn = false;
    };

    void upload(Bitmap& bitmap);
    void dropIdleCopies();

    std::map<BitmapId, Copy> copies_;
    int framesSinceDrop_{};
};

}  // namespace qd::render
