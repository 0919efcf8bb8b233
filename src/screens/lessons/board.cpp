#include "screens/lessons/board.hpp"

#include <algorithm>
#include <array>

#include "typing/lessons/lesson.hpp"

namespace qd::screens::lessons {
namespace {

constexpr Colour kBlankKey = rgb(0x353F78);
constexpr Colour kPaw = rgb(0xFFE3BD);
constexpr double kPawOutline = 0.055;
constexpr double kKeyGap = 0.05;
constexpr double kWidestCapLegend = 1.5;

double distanceTo(const Limb& limb, Vec2 place) {
    const Vec2 along = limb.to - limb.from;
    const double share =
        std::clamp(dot(place - limb.from, along) / std::max(dot(along, along), 1e-9), 0.0, 1.0);
    return length(place - mix(limb.from, limb.to, share)) - limb.radius;
}

class BoardPainter {
public:
    BoardPainter(const Board& board, Widgets& widgets, Vec2 origin, double pitch)
        : board_{board},
          widgets_{widgets},
          origin_{origin},
          pitch_{pitch},
          hands_{board.hands.limbs(Side::Left), board.hands.limbs(Side::Right)},
          known_{board.known} {
        for (const auto& [made, dead] : board.layout.deadKeys) {
            if (typing::holds(board.known, made) && board.layout.pressesFor(made).size() > 1) {
                known_ += dead;
            }
        }
    }

    void paint() {
        for (const typing::BoardKey& key : board_.layout.keys) {
            paintKey(key);
        }
        paintWideKeys();
        for (const std::vector<Limb>& hand : hands_) {
            paintHand(hand);
        }
        for (std::size_t finger = 0; finger < 8; ++finger) {
            paintTip(static_cast<typing::Finger>(finger));
        }
        if (pressOf(typing::Finger::Thumb) != nullptr) {
            const Vec2 tip = at(board_.hands.thumbTip(Side::Right));
            widgets_.emplace_back(Disc{tip, 0.46 * pitch_, palette::kWhite});
            widgets_.emplace_back(Disc{tip, 0.36 * pitch_, colourOf(typing::Finger::Thumb)});
        }
        if (holdsAltGr()) {
            paintAltGr(true);
        }
        if (board_.sequence.size() > 1) {
            paintNumbers();
        }
    }

private:
    Vec2 at(Vec2 place) const { return origin_ + place * pitch_; }
    Rect at(Rect cap) const {
        const Rect inner = grownBy(cap, -kKeyGap);
        const Vec2 corner = at(Vec2{inner.left, inner.top});
        return {corner.x, corner.y, inner.width * pitch_, inner.height * pitch_};
    }

    const typing::KeyPress* pressOf(typing::Finger finger) const {
        const auto found = std::ranges::find(board_.presses, finger,
                                             [](const auto& press) { return press.key.finger; });
        return found != board_.presses.end() ? &*found : nullptr;
    }

    bool holdsShift(typing::Finger finger) const {
        return std::ranges::any_of(board_.presses, [finger](const typing::KeyPress& press) {
            return press.withShift && shiftFingerFor(press) == finger;
        });
    }

    bool holdsAltGr() const {
        return std::ranges::any_of(board_.presses, &typing::KeyPress::withAltGr);
    }

    bool isCovered(Vec2 place) const {
        return std::ranges::any_of(hands_, [place](const std::vector<Limb>& hand) {
            return std::ranges::any_of(
                hand, [place](const Limb& limb) { return distanceTo(limb, place) < 0.22; });
        });
    }

    void write(Text legend, Vec2 place, double size, Colour colour) {
        widgets_.emplace_back(Label{std::move(legend), at(place), size * pitch_, colour, Face::Mono,
                                    Align::Centre, kWidestCapLegend * pitch_});
    }

    void paintCap(Rect cap, Colour face, bool wanted) {
        if (wanted) {
            widgets_.emplace_back(Panel{
                .area = at(grownBy(cap, 0.12)), .fill = palette::kWhite, .radius = 0.26 * pitch_});
        }
        widgets_.emplace_back(Panel{.area = at(cap), .fill = face, .radius = 0.17 * pitch_});
    }

    bool isTypedWithAltGr(const typing::BoardKey& key) const {
        if (!typing::holds(known_, key.altGr)) {
            return false;
        }
        const std::vector<typing::KeyPress> presses = board_.layout.pressesFor(key.altGr);
        return presses.size() == 1 && presses.front().withAltGr && presses.front().key == key;
    }

    void paintKey(const typing::BoardKey& key) {
        const Rect cap = capOf(key);
        const auto step = std::ranges::find(board_.sequence, key, &typing::KeyPress::key);
        const bool wanted = step != board_.sequence.end() ||
                            std::ranges::count(board_.presses, key, &typing::KeyPress::key) > 0;
        const bool knowsPlain = typing::holds(known_, key.plain);
        const bool knowsShifted = typing::holds(known_, key.shifted);
        const bool knowsAltGr = isTypedWithAltGr(key);
        const bool known = knowsPlain || knowsShifted || knowsAltGr;
        Colour face = kBlankKey;
        if (wanted || known) {
            face = mix(colourOf(key.finger), palette::kPanel, wanted ? 0.0 : 0.55);
        }
        paintCap(cap, face, wanted);
        if (!isCovered(cap.centre())) {
            Colour ink = known ? palette::kWhite : palette::kMuted.faded(0.8);
            ink = wanted ? palette::kPanel : ink;
            const bool showsShifted =
                step != board_.sequence.end() ? step->withShift : knowsShifted && !knowsPlain;
            write(board_.layout.legendOf(showsShifted ? key.shifted : key.plain),
                  cap.centre() - (knowsAltGr ? Vec2{0.15, 0.14} : Vec2{0.0, 0.05}), 0.5, ink);
            if (knowsAltGr) {
                write(board_.layout.legendOf(key.altGr), cap.centre() + Vec2{0.23, 0.14}, 0.38,
                      ink);
            }
        }
        if (key == board_.layout.homeOf(typing::Finger::LeftIndex) ||
            key == board_.layout.homeOf(typing::Finger::RightIndex)) {
            paintBump(cap.centre() + Vec2{0.0, 0.32}, wanted ? palette::kPanel : palette::kWhite);
        }
    }

    void paintBump(Vec2 place, Colour colour) {
        if (board_.bumps) {
            widgets_.emplace_back(Disc{at(place), mix(0.2, 0.6, *board_.bumps) * pitch_,
                                       palette::kWhite.faded(0.7 * (1.0 - *board_.bumps))});
        }
        describeLimb(widgets_,
                     {at(place - Vec2{0.15, 0.0}), at(place + Vec2{0.15, 0.0}), 0.045 * pitch_},
                     colour);
    }

    void paintWideKeys() {
        using enum typing::Finger;
        const bool spaces = pressOf(Thumb) != nullptr;
        paintCap(typing::kSpaceCap, spaces ? colourOf(Thumb) : kBlankKey, spaces);
        for (const typing::Finger finger : {LeftLittle, RightLittle}) {
            const bool held = holdsShift(finger);
            const Rect cap = shiftCapOf(board_.layout, finger);
            paintCap(cap, held ? colourOf(finger) : kBlankKey, held);
            const double inset = std::min(0.625, cap.width / 2.0 - 0.3);
            write(U"↑", {isLeft(finger) ? cap.left + inset : cap.right() - inset, cap.centre().y},
                  0.55, held ? palette::kPanel : palette::kMuted.faded(0.8));
        }
        if (hasAltGr(board_.layout)) {
            paintAltGr(false);
        }
    }

    /// It lies under the right palm, so while it is held it is painted over that.
    void paintAltGr(bool held) {
        const Rect cap = typing::kAltGrCap;
        if (!held) {
            paintCap(cap, kBlankKey, false);
            return;
        }
        paintCap(grownBy(cap, 0.18), palette::kOutline, false);
        paintCap(cap, colourOf(typing::Finger::Thumb), true);
        const Vec2 tip = board_.hands.thumbTip(Side::Right);
        const Vec2 root = tip + Vec2{-0.55, 0.75};
        describeLimb(widgets_, {at(root), at(tip), (0.33 + kPawOutline) * pitch_},
                     palette::kOutline);
        describeLimb(widgets_, {at(root + Vec2{-0.05, 0.1}), at(tip), 0.33 * pitch_}, kPaw);
        widgets_.emplace_back(Disc{at(tip), 0.24 * pitch_, colourOf(typing::Finger::Thumb)});
        write(U"AltGr", cap.centre() + Vec2{0.1, -0.03}, 0.46, palette::kPanel);
    }

    void paintNumbers() {
        for (char32_t number = U'1'; const typing::KeyPress& press : board_.sequence) {
            const Rect cap = capOf(press.key);
            const Vec2 corner{cap.left - 0.08, cap.top - 0.02};
            widgets_.emplace_back(Disc{at(corner), 0.36 * pitch_, palette::kOutline});
            widgets_.emplace_back(Disc{at(corner), 0.3 * pitch_, palette::kWhite});
            write({number++}, corner, 0.46, palette::kPanel);
        }
    }

    void paintHand(std::span<const Limb> limbs) {
        const auto paintLimb = [this](const Limb& limb, double grown, Colour colour) {
            describeLimb(widgets_, {at(limb.from), at(limb.to), (limb.radius + grown) * pitch_},
                         colour);
        };
        for (const Limb& limb : limbs.subspan(1)) {
            paintLimb(limb, kPawOutline, palette::kOutline);
        }
        for (const Limb& limb : limbs.subspan(1)) {
            paintLimb(limb, 0.0, kPaw);
        }
        paintLimb(limbs.front(), kPawOutline, palette::kOutline);
        paintLimb(limbs.front(), 0.0, palette::kTeal);
    }

    /// It wears the key that it covers.
    void paintTip(typing::Finger finger) {
        const Vec2 tip = board_.hands.tipOf(finger);
        const typing::KeyPress* press = pressOf(finger);
        const bool acts = press != nullptr || holdsShift(finger);
        if (acts) {
            widgets_.emplace_back(Disc{at(tip), 0.53 * pitch_, palette::kOutline});
            widgets_.emplace_back(Disc{at(tip), 0.48 * pitch_, palette::kWhite});
        }
        widgets_.emplace_back(Disc{at(tip), (acts ? 0.4 : 0.27) * pitch_,
                                   mix(colourOf(finger), kPaw, acts ? 0.0 : 0.45)});
        const typing::BoardKey& home = board_.layout.homeOf(finger);
        const auto isAt = [tip](const typing::BoardKey& key) {
            return length(tip - capOf(key).centre()) < 0.17;
        };
        if (press != nullptr && isAt(press->key)) {
            write(board_.layout.legendOf(press->character()), tip - Vec2{0.0, 0.04}, 0.62,
                  palette::kPanel);
        } else if (!acts && isAt(home)) {
            write(board_.layout.legendOf(home.plain), tip - Vec2{0.0, 0.03}, 0.4, palette::kPanel);
        }
    }

    const Board& board_;
    Widgets& widgets_;
    Vec2 origin_;
    double pitch_;
    std::array<std::vector<Limb>, 2> hands_;
    /// With the dead keys that they take.
    Text known_;
};

}  // namespace

void Board::describe(Widgets& widgets, Vec2 origin, double pitch) const {
    BoardPainter{*this, widgets, origin, pitch}.paint();
}

Colour colourOf(typing::Finger finger) {
    constexpr std::array kColours{palette::kLilac,  palette::kSky,   palette::kLime,
                                  palette::kOrange, palette::kGold,  palette::kLime,
                                  palette::kSky,    palette::kLilac, palette::kTeal};
    return kColours.at(static_cast<std::size_t>(finger));
}

void describeLimb(Widgets& widgets, const Limb& limb, Colour colour) {
    widgets.emplace_back(Line{{limb.from, limb.to}, colour, 2.0 * limb.radius});
    widgets.emplace_back(Disc{limb.from, limb.radius, colour});
    widgets.emplace_back(Disc{limb.to, limb.radius, colour});
}

}  // namespace qd::screens::lessons
