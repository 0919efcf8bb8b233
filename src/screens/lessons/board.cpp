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
          hands_{board.hands.limbs(true), board.hands.limbs(false)} {}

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
            const Vec2 tip = at(board_.hands.thumbTip(false));
            widgets_.emplace_back(Disc{tip, 0.46 * pitch_, palette::kWhite});
            widgets_.emplace_back(Disc{tip, 0.36 * pitch_, colourOf(typing::Finger::Thumb)});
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

    bool isCovered(Vec2 place) const {
        return std::ranges::any_of(hands_, [place](const std::vector<Limb>& hand) {
            return std::ranges::any_of(
                hand, [place](const Limb& limb) { return distanceTo(limb, place) < 0.22; });
        });
    }

    void write(Text legend, Vec2 place, double size, Colour colour) {
        widgets_.emplace_back(
            Label{std::move(legend), at(place), size * pitch_, colour, Face::Mono, Align::Centre});
    }

    void paintCap(Rect cap, Colour face, bool wanted) {
        if (wanted) {
            widgets_.emplace_back(Panel{
                .area = at(grownBy(cap, 0.12)), .fill = palette::kWhite, .radius = 0.26 * pitch_});
        }
        widgets_.emplace_back(Panel{.area = at(cap), .fill = face, .radius = 0.17 * pitch_});
    }

    void paintKey(const typing::BoardKey& key) {
        const Rect cap = capOf(key);
        const bool wanted = std::ranges::count(board_.presses, key, &typing::KeyPress::key) > 0;
        const bool knowsPlain = typing::holds(board_.known, key.plain);
        const bool known = knowsPlain || typing::holds(board_.known, key.shifted);
        Colour face = kBlankKey;
        if (wanted || known) {
            face = mix(colourOf(key.finger), palette::kPanel, wanted ? 0.0 : 0.55);
        }
        paintCap(cap, face, wanted);
        if (!isCovered(cap.centre())) {
            const Colour ink = known ? palette::kWhite : palette::kMuted.faded(0.8);
            write({known && !knowsPlain ? key.shifted : key.plain}, cap.centre() - Vec2{0.0, 0.05},
                  0.5, wanted ? palette::kPanel : ink);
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
        paintCap(capOf({.finger = Thumb}), spaces ? colourOf(Thumb) : kBlankKey, spaces);
        for (const typing::Finger finger : {LeftLittle, RightLittle}) {
            const bool held = holdsShift(finger);
            const Rect cap = shiftCapOf(finger);
            paintCap(cap, held ? colourOf(finger) : kBlankKey, held);
            write(U"↑", cap.centre() + Vec2{isLeft(finger) ? -0.5 : 0.5, 0.0}, 0.55,
                  held ? palette::kPanel : palette::kMuted.faded(0.8));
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
            write({press->withShift ? press->key.shifted : press->key.plain}, tip - Vec2{0.0, 0.04},
                  0.62, palette::kPanel);
        } else if (!acts && isAt(home)) {
            write({home.plain}, tip - Vec2{0.0, 0.03}, 0.4, palette::kPanel);
        }
    }

    const Board& board_;
    Widgets& widgets_;
    Vec2 origin_;
    double pitch_;
    std::array<std::vector<Limb>, 2> hands_;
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
