#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>

namespace sf {
class Texture;
}

namespace qd {

/// Half size keeps a sprite clean when it is drawn small.
enum class SheetSize : std::uint8_t { Full, Half };

/// One PNG of sprites. Decoding is most of the start-up, so it happens in the background, and
/// only a frame that needs the sheet waits for it.
class Sheet {
public:
    explicit Sheet(std::filesystem::path file);
    ~Sheet();

    /// Does nothing the second time. It needs no graphics context.
    void startDecoding();
    /// These two are the draw thread's. They throw, naming the file, if it is missing or damaged.
    void uploadIfDecoded();
    const sf::Texture& texture(SheetSize size);

private:
    struct Pixels;
    struct Textures;
    void upload();

    std::filesystem::path file_;
    std::future<std::unique_ptr<Pixels>> decoding_;
    std::unique_ptr<Textures> textures_;
};

}  // namespace qd
