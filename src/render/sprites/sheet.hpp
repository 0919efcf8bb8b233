#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "render/sprites/packed_bitmap.hpp"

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

/// Why a sheet has been decoded.
enum class Demand : std::uint8_t {
    None,
    /// In the background, ahead of its first use.
    Foreseen,
    /// While a frame waited.
    Sudden
};

/// One PNG of sprites. Decoding is most of the start-up, so it happens in the background, and
/// only a frame that needs the sheet waits for it. Its sprites are then kept packed, and each
/// has a bitmap only while it is being drawn.
class Sheet {
public:
    /// The clear texels round a half-size bitmap.
    static constexpr int kHalfBorder = 1;

    /// Decoding takes ten times a sheet's memory, and a core from the frames. So sheets that share
    /// a `turn` are decoded one at a time, unless a frame is waiting.
    Sheet(std::filesystem::path file, std::shared_ptr<std::mutex> turn);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet();

    /// Before decoding starts.
    CellId add(const SheetCell& cell);
    /// Does nothing the second time.
    void startDecoding();
    Demand demand() const { return demand_; }
    std::string name() const { return file_.stem().string(); }

    /// These two throw, naming the file, if it is missing or damaged.
    Bitmap& full(CellId cell);
    /// It keeps a sprite clean when it is drawn small.
    Bitmap& half(CellId cell);
    /// Frees the bitmaps that have not been asked for since the last call.
    void freeIdleBitmaps();
    /// Of its bitmaps.
    std::size_t pixelsHeld() const;

private:
    class Decoding;
    struct Unpacked {
        /// Empty until it is asked for.
        Bitmap bitmap;
        bool asked = false;
    };

    const PackedBitmap& packed(CellId cell);

    std::filesystem::path file_;
    std::shared_ptr<std::mutex> turn_;
    std::vector<SheetCell> cells_;
    Demand demand_ = Demand::None;
    std::shared_ptr<Decoding> decoding_;
    std::future<void> decoder_;
    std::vector<PackedBitmap> packed_;
    std::vector<Unpacked> full_;
    std::vector<Unpacked> half_;
};

}  // namespace qd::render
