#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/face.hpp"
#include "core/text/unicode.hpp"
#include "fonts/files.hpp"

namespace qd::fonts {

enum class Font : std::uint8_t { Display, Label, Mono, Dyslexic };

constexpr Font fontOf(Face face, bool dyslexic) {
    const Font typing = dyslexic ? Font::Dyslexic : Font::Mono;
    return std::array{Font::Display, Font::Label, Font::Mono, typing}.at(
        static_cast<std::size_t>(face));
}

/// The width of every character of the two fixed fonts, as a share of the size.
inline constexpr double kCellWidth = 0.6;

struct GlyphKey {
    /// Small glyphs are made at this many places within a pixel, which keeps their spacing even.
    static constexpr std::uint8_t kPhases = 4;

    char32_t character{};
    std::uint16_t pixelSize{};
    Font font{};
    std::uint8_t phase{};
    /// The fattened shape that goes behind outlined text.
    bool outline = false;

    bool operator==(const GlyphKey&) const = default;
};

struct GlyphImage {
    /// From the pen, on the baseline, to the top left corner.
    int left{};
    int top{};
    int width{};
    int height{};
    std::vector<std::uint8_t> coverage;

    bool operator==(const GlyphImage&) const = default;
};

/// Turns characters into pictures, one at a time, so there are never ligatures. What a font lacks
/// comes from the mono font, or else from the fallback. This is FreeType itself, because SFML 2.5
/// cannot tell whether a font has a character and never frees a size that it has used.
class Fonts {
public:
    /// Throws, naming the file, if one cannot be read.
    explicit Fonts(const FontFiles& files);
    ~Fonts();

    /// These three are shares of the size.
    double advance(Font font, char32_t character);
    double width(TextView text, Font font);
    static double capitalHeight(Font font);

    GlyphImage rasterise(const GlyphKey& key);

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

}  // namespace qd::fonts
