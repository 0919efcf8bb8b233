#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <vector>

#include "render/bitmap.hpp"

namespace qd::render {

/// A sprite's place in its sheet, in texels.
struct SheetCell {
    int left{};
    int top{};
    int width{};
    int height{};

    bool operator==(const SheetCell&) const = default;
};

enum class CellId : std::uint32_t {};

/// One PNG of sprites. Decoding is most of the start-up, so it happens in the background, and
/// only a frame that needs the sheet waits for it. Each cell is cut out and packed to about a sixth
/// of its size. Unpacking is quick, so only those in use are kept open.
class Sheet {
public:
    /// The clear texels round a half-size bitmap.
    static constexpr int kHalfBorder = 1;

    explicit Sheet(std::filesystem::path file) : file_{std::move(file)} {}

    /// Before decoding starts.
    CellId add(const SheetCell& cell);
    /// Does nothing the second time.
    void startDecoding();

    /// These two throw, naming the file, if it is missing or damaged.
    Bitmap& full(CellId cell);
    /// It keeps a sprite clean when it is drawn small.
    Bitmap& half(CellId cell);

    /// Empties the bitmaps that nobody has asked for since the last call. Call it between frames.
    void closeUnused();

private:
    using Packed = std::vector<char>;
    struct Opened {
        Bitmap bitmap;
        bool used = false;
    };
    struct Sizes {
        Opened full;
        Opened half;
    };

    Bitmap unpack(std::size_t index);

    std::filesystem::path file_;
    std::vector<SheetCell> cells_;
    std::future<std::vector<Packed>> decoding_;
    std::vector<Packed> packed_;
    std::vector<Sizes> opened_;
};

}  // namespace qd::render
