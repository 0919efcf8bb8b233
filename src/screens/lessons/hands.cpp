#include "screens/lessons/hands.hpp"

namespace qd::screens::lessons {
namespace {

constexpr Seconds kHandLag = 70ms;
constexpr Seconds kHandsArrivalLag = 250ms;
constexpr Seconds kEachOfTwoKeys = 900ms;
/// The hand goes this share of the way with a finger, and takes the others half as far.
constexpr double kHandFollows = 0.5;
/// Down from the home row.
constexpr double kKnuckles = 1.85;

}  // namespace

typing::Finger shiftFingerFor(const typing::KeyPress& press) {
    return isLeft(press.key.finger) ? typing::Finger::RightLittle : typing::Finger::LeftLittle;
}

std::span<const typing::KeyPress> pressShown(std::span<const typing::KeyPress> presses,
                                             Seconds age) {
    return presses.size() < 2
               ? presses
               : presses.subspan(static_cast<std::size_t>(age / kEachOfTwoKeys) % presses.size(),
                                 1);
}

void Hands::update(std::span<const typing::KeyPress> presses, bool snaps, double drawnBack) {
    std::array<Vec2, 8> reaches{};
    std::array<Vec2, 2> leans{};
    Vec2 thumb;
    const auto reach = [&](typing::Finger finger, Vec2 place) {
        const Vec2 way = place - restOf(finger);
        reaches.at(static_cast<std::size_t>(finger)) = way;
        leans.at(isLeft(finger) ? 0 : 1) = way * kHandFollows;
    };
    for (const typing::KeyPress& press : presses) {
        if (press.key.finger != typing::Finger::Thumb) {
            reach(press.key.finger, capOf(press.key).centre());
        }
        if (press.withShift) {
            // At its inner end, which leaves its name in sight.
            const typing::Finger finger = shiftFingerFor(press);
            const Rect cap = shiftCapOf(*layout_, finger);
            reach(finger,
                  {isLeft(finger) ? cap.right() - 0.475 : cap.left + 0.475, cap.centre().y});
        }
        if (press.withAltGr) {
            thumb = {typing::kAltGrCap.left - 0.3 - thumbRest(Side::Right).x, 0.0};
        }
    }
    for (std::size_t index = 0; index < fingers_.size(); ++index) {
        const Vec2 goal =
            reaches.at(index) != Vec2{} ? reaches.at(index) : leans.at(index / 4) * 0.3;
        fingers_.at(index) = snaps ? goal : approach(fingers_.at(index), goal, kTick, kHandLag);
    }
    for (std::size_t side = 0; side < hands_.size(); ++side) {
        hands_.at(side) =
            snaps ? leans.at(side) : approach(hands_.at(side), leans.at(side), kTick, kHandLag);
    }
    rightThumb_ = snaps ? thumb : approach(rightThumb_, thumb, kTick, kHandLag);
    drawnBack_ = snaps ? drawnBack : approach(drawnBack_, drawnBack, kTick, kHandsArrivalLag);
}

Vec2 Hands::restOf(typing::Finger finger) const {
    return capOf(layout_->homeOf(finger)).centre();
}

Vec2 Hands::tipOf(typing::Finger finger) const {
    return restOf(finger) + fingers_.at(static_cast<std::size_t>(finger)) + Vec2{0.0, drawnBack_};
}

Vec2 Hands::thumbRest(Side side) const {
    const bool left = side == Side::Left;
    const Vec2 index = restOf(left ? typing::Finger::LeftIndex : typing::Finger::RightIndex);
    return index + Vec2{left ? 0.8 : -0.8, 2.0};
}

Vec2 Hands::thumbTip(Side side) const {
    return thumbRest(side) + (side == Side::Left ? Vec2{} : rightThumb_) + Vec2{0.0, drawnBack_};
}

std::vector<Limb> Hands::limbs(Side side) const {
    using enum typing::Finger;
    const bool left = side == Side::Left;
    // From the little finger inwards.
    const auto fingers = left ? std::array{LeftLittle, LeftRing, LeftMiddle, LeftIndex}
                              : std::array{RightLittle, RightRing, RightMiddle, RightIndex};
    const Vec2 middle = mix(restOf(fingers.front()), restOf(fingers.back()), 0.5);
    const auto at = [&](double inwards, double down) {
        return middle + shiftOfHand(side) + Vec2{left ? inwards : -inwards, down};
    };
    std::vector<Limb> limbs{{at(-1.1, 3.75), at(0.3, 3.95), 0.36},
                            {at(-0.65, kKnuckles + 0.5), at(0.35, kKnuckles + 0.4), 0.8},
                            {at(-0.5, 2.85), at(0.05, 2.95), 0.85},
                            {at(0.6, 3.0), thumbTip(side), 0.36}};
    constexpr std::array kKnuckleDrops{0.25, 0.0, -0.05, 0.05};
    for (std::size_t index = 0; index < fingers.size(); ++index) {
        const Vec2 knuckle =
            at(-1.13 + 0.66 * static_cast<double>(index), kKnuckles + kKnuckleDrops.at(index));
        limbs.push_back({knuckle, tipOf(fingers.at(index)), index == 0 ? 0.29 : 0.32});
    }
    return limbs;
}

}  // namespace qd::screens::lessons
