#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace qd::render {

/// 0xAARRGGBB, with premultiplied alpha, which filters without dark fringes.
using Pixel = std::uint32_t;

/// From `top` up to, but not including, `bottom`.
struct Rows {
    int top{};
    int bottom{};

    int count() const { return bottom - top; }
};

/// No two bitmaps ever have the same, as they may an address.
enum class BitmapId : std::uint64_t {};
inline constexpr BitmapId kNoBitmap{};

/// Pixels in main memory, from the top row down. New ones are clear.
class Bitmap {
public:
    Bitmap() = default;
    Bitmap(int width, int height);
    Bitmap(Bitmap&&) = default;
    Bitmap& operator=(Bitmap&&) = default;
    ~Bitmap() = default;

    BitmapId id() const { return id_; }
    int width() const { return width_; }
    int height() const { return height_; }
    /// Keeps the rows that are left.
    void setHeight(int height);

    std::span<const Pixel> pixels() const { return pixels_; }
    std::span<const Pixel> pixels(Rows rows) const;
    std::span<Pixel> change(Rows rows);
    /// What a copy on a graphics card has missed since the last call.
    Rows takeChangedRows();

private:
    std::size_t sizeOf(int rows) const;

    BitmapId id_{};
    int width_{};
    int height_{};
    std::vector<Pixel> pixels_;
    Rows changed_;
};

}  // namespace qd::render
