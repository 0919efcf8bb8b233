#include "app/window/input.hpp"

#include <gmock/gmock.h>

#include "core/text/unicode.hpp"

namespace qd::app {
namespace {

using media::Key;
using media::KeyPressed;
using media::TextEntered;

constexpr platform::KeyboardHabits kWindows{};
constexpr platform::KeyboardHabits kMac{.hasCommandKey = true};

/// Commands are written as `<name>`.
Text strokesOf(platform::KeyboardHabits habits, const std::vector<media::WindowEvent>& events) {
    WindowInput input{habits};
    Text strokes;
    for (const media::WindowEvent& event : events) {
        const auto stroke = input.translate(input.withPressRestored(event), {1280, 720});
        if (stroke && std::holds_alternative<Typed>(*stroke)) {
            strokes += std::get<Typed>(*stroke).character;
        } else if (stroke) {
            strokes += U'<' + toText(nameOf(std::get<Command>(*stroke))) + U'>';
        }
    }
    return strokes;
}

TEST(WindowInput, AltGrTypesThoughWindowsCallsItCtrlAndAlt) {
    constexpr media::Modifiers kAltGr{.alt = true, .control = true};
    EXPECT_EQ(strokesOf(kWindows, {KeyPressed{Key::LControl}, KeyPressed{Key::RAlt, kAltGr},
                                   KeyPressed{Key::Q, kAltGr}, TextEntered{U'@'}}),
              U"@");
}

TEST(WindowInput, TheTabOfAltTabIsNoKeyWhenItIsLetGoInTheGame) {
    EXPECT_EQ(strokesOf(kWindows, {KeyPressed{Key::Tab}, TextEntered{U'\t'},
                                   media::KeyReleased{Key::Tab}, media::KeyReleased{Key::Tab}}),
              U"<tab>");
}

TEST(WindowInput, OnAMacOptionTypesAndTakesBackAWordAndCommandDoesNeither) {
    EXPECT_EQ(strokesOf(kMac, {KeyPressed{Key::C, {.alt = true}}, TextEntered{U'ç'},
                               KeyPressed{Key::Backspace, {.alt = true}},
                               KeyPressed{Key::A, {.system = true}}, TextEntered{U'a'}}),
              U"ç<ctrl+backspace>");
}

TEST(WindowInput, CommandQQuitsOnlyOnAMac) {
    const KeyPressed press{Key::Q, {.system = true}};
    EXPECT_TRUE(WindowInput{kMac}.quits(press));
    EXPECT_FALSE(WindowInput{kMac}.quits({Key::Q}));
    EXPECT_FALSE(WindowInput{kWindows}.quits(press));
}

}  // namespace
}  // namespace qd::app
