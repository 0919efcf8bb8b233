#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/units.hpp"
#include "render/drawing/bitmap.hpp"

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

/// Why a sheet is decoded.
enum class Demand : std::uint8_t {
    None,
    /// In the background, ahead of its first use.
    Foreseen,
    /// While a frame waited.
    Sudden
};

/// One PNG of sprites. Decoding is most of the start-up, so it happens in the background, and
/// only a frame that needs the sheet waits for it.
class Sheet {
public:
    /// The clear texels round a half-size bitmap.
    static constexpr int kHalfBorder = 1;

    /// Decoding takes three times a sheet's memory, and a core from the frames. So sheets that
    /// share a `turn` are decoded one at a time, unless a frame is waiting.
    Sheet(std::filesystem::path file, std::shared_ptr<std::mutex> turn);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet();

    /// Before decoding starts.
    CellId add(const SheetCell& cell);
    /// It is about to be wanted. Starts to decode it, unless that has been done.
    void prepare();
    Demand demand() const { return demand_; }
    std::string name() const { return file_.stem().string(); }

    /// These two throw, naming the file, if it is missing or damaged.
    Bitmap& full(CellId cell);
    /// It keeps a sprite clean when it is drawn small.
    Bitmap& half(CellId cell);

    /// Of memory, once it is decoded.
    std::size_t bytes() const { return demand_ != Demand::None ? bytes_ : 0; }
    /// How long it has been neither prepared nor drawn. Ask before each frame.
    Seconds idleTime(Seconds now);
    /// Frees its bitmaps, in the background.
    void drop();

private:
    class Decoding;

    std::filesystem::path file_;
    std::shared_ptr<std::mutex> turn_;
    std::vector<SheetCell> cells_;
    std::size_t bytes_{};
    Demand demand_ = Demand::None;
    bool wanted_ = false;
    Seconds lastWanted_{};
    std::shared_ptr<Decoding> decoding_;
    /// Decodes the sheet, or frees it. Each waits for the one before, so that no frame has to.
    std::future<void> worker_;
    std::vector<Bitmap> full_;
    /// Each is empty until it is first drawn.
    std::vector<Bitmap> half_;
};

}  // namespace qd::render
