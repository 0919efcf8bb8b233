#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <string>
#include <vector>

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

/// Why a sheet has been decoded.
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

    explicit Sheet(std::filesystem::path file) : file_{std::move(file)} {}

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

private:
    std::filesystem::path file_;
    std::vector<SheetCell> cells_;
    Demand demand_ = Demand::None;
    std::future<std::vector<Bitmap>> decoding_;
    std::vector<Bitmap> full_;
    /// Each is empty until it is first drawn.
    std::vector<Bitmap> half_;
};

}  // namespace qd::render
