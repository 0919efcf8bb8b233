#include "screens/keyboards/picture.hpp"

#include <algorithm>

#include "typing/keyboard/shape.hpp"
#include "typing/lessons/lesson.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::keyboards {
namespace {

constexpr Colour kCapFace = rgb(0x353F78);
constexpr Colour kWideCapFace = rgb(0x283269);
constexpr double kLargestCap = 70.0;
/// In keys.
constexpr double kWidestLegend = 1.5;
constexpr Rect kTabCap{0.0, 1.0, 1.5, 1.0};
constexpr Rect kCapsLockCap{0.0, 2.0, 1.75, 1.0};

/// Places are in keys.
class CapPainter {
public:
    CapPainter(ui::Page& page, Rect area)
        : widgets_{page.widgets},
          pitch_{std::min({kLargestCap, area.width / typing::kBoardSize.x,
                           area.height / typing::kBoardSize.y})},
          origin_{area.centre() - typing::kBoardSize * pitch_ / 2.0} {}

    void fill(Rect cap, Colour face) {
        const Rect inner = grownBy(cap, -0.05);
        const Vec2 corner = origin_ + Vec2{inner.left, inner.top} * pitch_;
        widgets_.emplace_back(
            Panel{.area = {corner.x, corner.y, inner.width * pitch_, inner.height * pitch_},
                  .fill = face,
                  .radius = std::min(0.17, inner.height / 2.0) * pitch_});
    }

    void write(Text legend, Vec2 place, double size, Colour ink) {
        widgets_.emplace_back(Label{std::move(legend), origin_ + place * pitch_, size * pitch_, ink,
                                    Face::Mono, Align::Centre, kWidestLegend * pitch_});
    }

    /// Ringed, so that nothing depends on colour.
    void light(Rect cap) {
        fill(grownBy(cap, 0.12), palette::kWhite);
        fill(cap, palette::kGold);
    }

    void paintLandmarks(const typing::KeyboardLayout& layout, bool holdsShift = false) {
        using enum typing::Finger;
        for (const Rect cap : {kTabCap, kCapsLockCap, typing::kSpaceCap}) {
            fill(cap, kWideCapFace);
        }
        write(U"⇥", kTabCap.centre(), 0.55, palette::kMuted);
        for (const typing::Finger finger : {LeftLittle, RightLittle}) {
            const Rect cap = shiftCapOf(layout, finger);
            const bool held = holdsShift && finger == RightLittle;
            if (held) {
                light(cap);
            } else {
                fill(cap, kWideCapFace);
            }
            write(U"↑", cap.centre(), 0.55, held ? palette::kPanel : palette::kMuted);
        }
        for (const typing::Finger finger : {LeftIndex, RightIndex}) {
            const Rect cap = capOf(layout.homeOf(finger));
            fill({cap.left + 0.25, cap.top + 0.74, 0.5, 0.18}, palette::kWhite);
        }
    }

private:
    Widgets& widgets_;
    double pitch_;
    Vec2 origin_;
};

void paintLegends(CapPainter& painter, const typing::KeyboardLayout& layout,
                  const typing::BoardKey& key) {
    const Vec2 centre = capOf(key).centre();
    const Colour ink = isCombining(key.plain) ? palette::kGold : palette::kWhite;
    const bool showsAltGr = typing::holds(layout.everyLetter(), key.altGr) &&
                            layout.pressesFor(key.altGr).front().withAltGr;
    const bool showsShifted = upperCase(key.plain, layout.casing()) != key.shifted;
    if (showsShifted) {
        painter.write(layout.legendOf(key.shifted), centre + Vec2{0.22, -0.2}, 0.36,
                      palette::kMuted);
    }
    if (showsAltGr) {
        painter.write(layout.legendOf(key.altGr), centre + Vec2{0.23, 0.17}, 0.36, palette::kSky);
    }
    painter.write(layout.legendOf(key.plain),
                  centre - Vec2{showsShifted || showsAltGr ? 0.17 : 0.0, 0.03}, 0.5, ink);
}

ui::Node boardPicture(ui::Picture draw) {
    return ui::picture({.height = {160.0}, .grow = 1.0}, std::move(draw));
}

}  // namespace

ui::Node layoutPicture(const typing::KeyboardLayout& layout) {
    return boardPicture([&layout](ui::Page& page, Rect area) {
        CapPainter painter{page, area};
        for (const typing::BoardKey& key : layout.keys) {
            painter.fill(capOf(key), kCapFace);
        }
        painter.paintLandmarks(layout);
        if (hasAltGr(layout)) {
            painter.fill(typing::kAltGrCap, kWideCapFace);
            painter.write(U"AltGr", typing::kAltGrCap.centre(), 0.36, palette::kSky);
        }
        for (const typing::BoardKey& key : layout.keys) {
            paintLegends(painter, layout, key);
        }
    });
}

ui::Node blankPicture(const typing::KeyboardLayout& layout, const typing::KeyPress& lit) {
    return boardPicture([&layout, lit](ui::Page& page, Rect area) {
        CapPainter painter{page, area};
        for (const typing::BoardKey& key : layout.keys) {
            painter.fill(capOf(key), kCapFace);
        }
        painter.paintLandmarks(layout, lit.withShift);
        painter.light(capOf(lit.key));
        for (const typing::BoardKey& key : layout.keys) {
            if (key.plain >= U'0' && key.plain <= U'9') {
                painter.write({key.plain}, capOf(key).centre(), 0.5,
                              key == lit.key ? palette::kPanel : palette::kMuted);
            }
        }
    });
}

}  // namespace qd::screens::keyboards
