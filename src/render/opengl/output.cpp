#include "render/opengl/output.hpp"

#include <fmt/format.h>

#include <SFML/OpenGL.hpp>
#include <stdexcept>

namespace qd::render {

void OpenGlOutput::draw(const Drawing& drawing, sf::RenderTarget& target) {
    target.setActive(true);
    for (const TriangleBatch& batch : drawing.batches) {
        if (batch.bitmap != nullptr) {
            upload(*batch.bitmap);
        }
    }
    // Uploading binds textures behind SFML's back.
    target.resetGLStates();
    target.setView(sf::View{sf::FloatRect{sf::IntRect{0, 0, drawing.width, drawing.height}}});
    sf::RenderStates states{sf::BlendMode{sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha}};
    for (const TriangleBatch& batch : drawing.batches) {
        states.texture = batch.bitmap != nullptr ? &textures_.at(batch.bitmap) : nullptr;
        target.draw(&drawing.vertices[batch.first], batch.count, sf::Triangles, states);
    }
}

void OpenGlOutput::upload(Bitmap& bitmap) {
    sf::Texture& texture = textures_[&bitmap];
    Rows rows = bitmap.takeChangedRows();
    const sf::Vector2u size{sf::Vector2i{bitmap.width(), bitmap.height()}};
    if (texture.getSize() != size) {
        if (!texture.create(size.x, size.y)) {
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
