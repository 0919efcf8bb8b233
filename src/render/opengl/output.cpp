#include "render/opengl/output.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <tuple>

#include "media/pictures.hpp"
#include "platform/opengl.hpp"

namespace qd::render {

void OpenGlOutput::draw(const Drawing& drawing, sf::RenderTarget& target) {
    std::ignore = target.setActive(true);
    dropIdleCopies();
    for (const TriangleBatch& batch : drawing.batches) {
        if (batch.bitmap != nullptr) {
            upload(*batch.bitmap);
        }
    }
    // Uploading binds textures behind SFML's back.
    target.resetGLStates();
    const sf::Vector2f size{sf::Vector2i{drawing.width, drawing.height}};
    target.setView(sf::View{size / 2.0F, size});
    using Factor = sf::BlendMode::Factor;
    sf::RenderStates states{sf::BlendMode{Factor::One, Factor::OneMinusSrcAlpha}};
    for (const TriangleBatch& batch : drawing.batches) {
        states.texture = batch.bitmap != nullptr ? &copies_.at(batch.bitmapId).texture : nullptr;
        target.draw(&drawing.vertices[batch.first], batch.count, sf::PrimitiveType::Triangles,
                    states);
    }
}

void OpenGlOutput::dropIdleCopies() {
    constexpr int kIdleFrames = 1200;
    if (++framesSinceDrop_ < kIdleFrames) {
        return;
    }
    framesSinceDrop_ = 0;
    std::erase_if(copies_, [](const auto& each) { return !each.second.drawn; });
    for (auto& [id, copy] : copies_) {
        copy.drawn = false;
    }
}

void OpenGlOutput::upload(Bitmap& bitmap) {
    auto& [texture, drawn] = copies_[bitmap.id()];
    drawn = true;
    Rows rows = bitmap.takeChangedRows();
    const sf::Vector2u size{sf::Vector2i{bitmap.width(), bitmap.height()}};
    if (texture.getSize() != size) {
        if (!media::resize(texture, size)) {
            throw std::runtime_error{
                fmt::format("the graphics driver refused a {}x{} texture", size.x, size.y)};
        }
        texture.setSmooth(true);
        rows = {0, bitmap.height()};
    }
    if (rows.count() > 0) {
        sf::Texture::bind(&texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.top, bitmap.width(), rows.count(), GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV, bitmap.pixels(rows).data());
    }
}

}  // namespace qd::render
