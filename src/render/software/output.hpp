#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "render/software/rasteriser.hpp"

namespace qd::render {

/// Whether the active context's driver has no graphics card behind it.
bool openGlIsEmulated();

/// Fills a drawing on the processor, and has OpenGL only copy the pixels.
class SoftwareOutput {
public:
    /// The target must be the drawing's size, and have one sample a pixel.
    void draw(const Drawing& drawing, sf::RenderTarget& target);

private:
    Rasteriser rasteriser_;
    /// Each band passes through it, since only a texture can be copied to a window as it is.
    sf::Texture bandTexture_;
};

}  // namespace qd::render
