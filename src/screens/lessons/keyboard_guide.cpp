#include "screens/lessons/keyboard_guide.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "screens/charts/keys.hpp"

namespace qd::screens::lessons {
namespace {

/// Between the read-outs at the top of the window.
constexpr Rect kGuidePanel{.left = 310.0, .top = 12.0, .width = 660.0, .height = 162.0};
constexpr double kGuidePitch = 30.0;
constexpr Vec2 kGuideOrigin{kGuidePanel.centre().x - 7.25 * kGuidePitch, kGuidePanel.top + 12.0};
constexpr Colour kRestingFinger = rgb(0x39447E);
// Where the index fingers rest.
constexpr std::size_t kHomeRow = 2;
constexpr std::array<std::size_t, 2> kBumpColumns{3, 6};

Colour colourOfFinger(typing::Finger finger) {
    constexpr std::array kColours{palette::kLilac,  palette::kSky,   palette::kLime,
                                  palette::kOrange, palette::kGold,  palette::kLime,
                                  palette::kSky,    palette::kLilac, palette::kTeal};
    return kColours.at(static_cast<std::size_t>(finger));
}

Rect guideCap(Vec2 place, double width = 1.0) {
    return {kGuideOrigin.x + place.x * kGuidePitch, kGuideOrigin.y + place.y * kGuidePitch,
            width * kGuidePitch - 3.0, kGuidePitch - 3.0};
}

/// Larger than the rest and ringed, so that it does not depend on colour.
void describeWantedKey(Widgets& widgets, Rect cap, TextView legend, typing::Finger finger) {
    widgets.emplace_back(Panel{.area = grownBy(cap, 6.0), .fill = palette::kWhite, .radius = 8.0});
    charts::describeLetterKey(widgets, grownBy(cap, 3.0), legend, colourOfFinger(finger));
}

/// Shift is held by the other hand.
typing::Finger shiftFingerFor(const typing::KeyPress& press) {
    return isLeft(press.key.finger) ? typing::Finger::RightLittle : typing::Finger::LeftLittle;
}

/// `side` is -1 for the left hand and 1 for the right.
void describeHand(Widgets& widgets, double side, const std::vector<typing::Finger>& pressing) {
    const Vec2 palm{kGuidePanel.centre().x + side * 282.0, kGuidePanel.top + 122.0};
    const auto describeFinger = [&](typing::Finger finger, Rect area) {
        const bool presses = std::ranges::count(pressing, finger) > 0;
        widgets.emplace_back(Panel{.area = area,
                                   .fill = presses ? colourOfFinger(finger) : kRestingFinger,
                                   .radius = 7.0});
        if (presses) {
            widgets.emplace_back(Disc{{area.centre().x, area.top + 7.0}, 10.0, palette::kWhite});
            widgets.emplace_back(
                Disc{{area.centre().x, area.top + 7.0}, 7.0, colourOfFinger(finger)});
        }
    };
    // From the little finger inwards.
    constexpr std::array kLengths{32.0, 46.0, 52.0, 46.0};
    for (std::size_t index = 0; index < kLengths.size(); ++index) {
        const double x = palm.x + side * 17.0 * (1.5 - static_cast<double>(index));
        describeFinger(
            static_cast<typing::Finger>(side < 0.0 ? index : 7 - index),
            {x - 7.0, palm.y - 18.0 - kLengths.at(index), 14.0, kLengths.at(index) + 14.0});
    }
    describeFinger(typing::Finger::Thumb, {palm.x - side * 43.0 - 7.0, palm.y - 20.0, 14.0, 40.0});
    widgets.emplace_back(Panel{.area = {palm.x - 32.5, palm.y - 18.0, 65.0, 50.0},
                               .fill = kRestingFinger,
                               .radius = 12.0});
    widgets.emplace_back(Panel{.area = {palm.x - side * 25.0 - 25.0, palm.y + 6.0, 50.0, 20.0},
                               .fill = kRestingFinger,
                               .radius = 10.0});
}

Text instructionFor(const std::vector<typing::KeyPress>& presses) {
    Text words;
    for (const typing::KeyPress& press : presses) {
        const Text finger = tr(titleOf(press.key.finger));
        const Text step = press.withShift ? tr("Shift + {finger}", {{"finger", finger}}) : finger;
        words = words.empty() ? step
                              : tr("{first}, then {second}", {{"first", words}, {"second", step}});
    }
    return words;
}

}  // namespace

KeyboardGuide::KeyboardGuide(Context& context)
    : layout_{context.layout()}, lesson_{context.trainer.lesson(context.settings)} {}

ui::Node KeyboardGuide::view(std::optional<char32_t> next) const {
    const auto presses = next ? layout_.pressesFor(*next) : std::vector<typing::KeyPress>{};
    const auto draw = [this, presses](ui::Page& page, Rect /*area*/) {
        describeKeys(page.widgets, presses);
    };
    return ui::column({.padding = {0.0, kGuidePanel.top}, .across = ui::Placing::Centre},
                      ui::column({.width = {kGuidePanel.width}, .fill = palette::kPanel},
                                 ui::picture({.height = {kGuidePanel.height}}, draw),
                                 ui::text(instructionFor(presses), {.align = Align::Centre},
                                          {.height = {12.0, 22.0}, .padding = {18.0, 6.0}})));
}

void KeyboardGuide::describeKeys(Widgets& widgets,
                                 const std::vector<typing::KeyPress>& presses) const {
    for (const typing::BoardKey& key : layout_.keys) {
        const Rect cap = guideCap(charts::placeOnBoard(key));
        if (lesson_.unlocked.find_first_of(Text{key.plain, key.shifted}) == Text::npos) {
            charts::describeIdleKey(widgets, cap, key.plain);
        } else {
            const bool teachesPlain = lesson_.unlocked.find(key.plain) != Text::npos;
            charts::describeLetterKey(widgets, cap, Text{teachesPlain ? key.plain : key.shifted},
                                      mix(colourOfFinger(key.finger), palette::kPanel, 0.52));
        }
        if (key.row == kHomeRow && std::ranges::count(kBumpColumns, key.column) > 0) {
            widgets.emplace_back(
                Panel{.area = {cap.centre().x - 5.0, cap.bottom() - 4.0, 10.0, 2.0},
                      .fill = palette::kWhite,
                      .radius = 1.0});
        }
    }
    const Rect spaceBar = guideCap({4.25, 4.0}, 6.0);
    widgets.emplace_back(Panel{.area = spaceBar, .fill = kRestingFinger, .radius = 5.0});

    std::vector<typing::Finger> pressing;
    for (const auto& press : presses) {
        const typing::BoardKey& key = press.key;
        pressing.push_back(key.finger);
        if (press.withShift) {
            pressing.push_back(shiftFingerFor(press));
            describeWantedKey(widgets, guideCap({isLeft(key.finger) ? 12.35 : 0.15, 3.0}, 2.0),
                              tr("Shift"), pressing.back());
        }
        if (key.finger == typing::Finger::Thumb) {
            describeWantedKey(widgets, spaceBar, tr("Space"), key.finger);
        } else {
            describeWantedKey(widgets, guideCap(charts::placeOnBoard(key)),
                              Text{press.withShift ? key.shifted : key.plain}, key.finger);
        }
    }
    describeHand(widgets, -1.0, pressing);
    describeHand(widgets, 1.0, pressing);
}

}  // namespace qd::screens::lessons
