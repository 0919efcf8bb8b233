#include "render/software/output.hpp"

#include <SFML/Window/Context.hpp>
#include <stdexcept>
#include <string_view>
#include <tuple>
#include <utility>

#include "media/pictures.hpp"
#include "platform/opengl.hpp"

namespace qd::render {

namespace {

template <typename Function>
Function* openGlFunction(const char* name) {
    return reinterpret_cast<Function*>(sf::Context::getFunction(name));
}

/// Makes a texture the source of copies. Its end makes the window the source again, which a
/// screenshot needs.
class CopySource {
public:
    explicit CopySource(const sf::Texture& texture) {
        static const auto make = openGlFunction<void(GLsizei, GLuint*)>("glGenFramebuffers");
        static const auto bind = openGlFunction<void(GLenum, GLuint)>("glBindFramebuffer");
        static const auto attach =
            openGlFunction<void(GLenum, GLenum, GLenum, GLuint, GLint)>("glFramebufferTexture2D");
        make(1, &name_);
        bind(GL_READ_FRAMEBUFFER, name_);
        attach(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.getNativeHandle(),
               0);
    }
    CopySource(const CopySource&) = delete;
    CopySource& operator=(const CopySource&) = delete;
    ~CopySource() {
        static const auto drop =
            openGlFunction<void(GLsizei, const GLuint*)>("glDeleteFramebuffers");
        drop(1, &name_);
    }

private:
    GLuint name_{};
};

}  // namespace

bool openGlIsEmulated() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view driver = name != nullptr ? name : "";
    return driver.starts_with("llvmpipe") || driver.starts_with("softpipe");
}

void SoftwareOutput::draw(const Drawing& drawing, sf::RenderTarget& target) {
    damage_.remember(drawing);
    copyBands(drawing, target, [&](const auto& take) { rasteriser_.fill(drawing, take); });
}

void SoftwareOutput::drawChanges(const Drawing& drawing, sf::RenderTarget& target) {
    const std::vector<Region> regions = damage_.follow(drawing);
    copyBands(drawing, target, [&](const auto& take) { rasteriser_.fill(drawing, regions, take); });
}

void SoftwareOutput::copyBands(const Drawing& drawing, sf::RenderTarget& target,
                               const std::function<void(const Rasteriser::Taker&)>& fill) {
    static const auto copy = openGlFunction<void(GLint, GLint, GLint, GLint, GLint, GLint, GLint,
                                                 GLint, GLbitfield, GLenum)>("glBlitFramebuffer");
    const int width = drawing.width;
    std::ignore = target.setActive(true);
    if (std::cmp_not_equal(bandTexture_.getSize().x, width)) {
        if (!media::resize(bandTexture_, {static_cast<unsigned>(width), kBandRows})) {
            throw std::runtime_error{"the graphics driver refused a window this wide"};
        }
        // In the window's own order of bytes and rows, Mesa copies five times as fast.
        sf::Texture::bind(&bandTexture_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, kBandRows, 0, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
    }
    sf::Texture::bind(&bandTexture_);
    const CopySource source{bandTexture_};
    glViewport(0, 0, width, drawing.height);
    fill([&](const Band& band) {
        const auto [left, right] = band.columns;
        glPixelStorei(GL_UNPACK_ROW_LENGTH, band.stride());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, right - left, band.rows.count(), GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV, band.pixels);
        copy(0, 0, right - left, band.rows.count(), left, drawing.height - band.rows.top, right,
             drawing.height - band.rows.bottom, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    });
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

}  // namespace qd::render
