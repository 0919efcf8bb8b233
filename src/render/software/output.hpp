#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "render/software/damage.hpp"
#include "render/software/rasteriser.hpp"

namespace qd::render {

/// Whether the active context's driver has no graphics card behind it. A window then keeps its
/// pixels when it is displayed, and never waits for the monitor.
bool openGlIsEmulated();

/// Fills a drawing on the processor, and has OpenGL only copy the pixels.
class SoftwareOutput {
public:
    /// The target must be the drawing's size, and have one sample a pixel.
    void draw(const Drawing& drawing, sf::RenderTarget& target);
    /// Fills only what differs from the last drawing, which the target must still hold.
    void drawChanges(const Drawing& drawing, sf::RenderTarget& target);

private:
    /// `fill` is given what takes the bands.
    void copyBands(const Drawing& drawing, sf::RenderTarget& target,
                   const std::function<void(const Rasteriser::Taker&)>& fill);

    Damage damage_;
    Rasteriser rasteriser_;
    /// Each band passes through it, since only a texture can be copied to a window as it is.
    sf::Texture bandTexture_;
};

}  // namespace qd::render
