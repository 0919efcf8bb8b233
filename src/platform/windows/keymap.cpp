#include <windows.h>

#include <array>

#include "platform/keyboard.hpp"

namespace qd::platform {
namespace {

constexpr std::array<UINT, Keymap::kKeys> kScanCodes{
    0x29, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0B, 0x0C, 0x0D,  //
    0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1A, 0x1B, 0x2B,  //
    0x1E, 0x1F, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28,              //
    0x2C, 0x2D, 0x2E, 0x2F, 0x30, 0x31, 0x32, 0x33, 0x34, 0x35};
/// Without it, asking about a dead key would put its accent on the player's next letter.
constexpr UINT kKeepKeyboardState = 1U << 2U;
constexpr BYTE kKeyIsDown = 0x80;

/// The main thread's. Windows keeps a layout for each thread.
HKL layoutRead = nullptr;

Keymap::Level levelOf(HKL layout, std::initializer_list<std::size_t> held) {
    std::array<BYTE, 256> state{};
    for (const std::size_t key : held) {
        state.at(key) = kKeyIsDown;
    }
    Keymap::Level level{};
    for (std::size_t key = 0; key < Keymap::kKeys; ++key) {
        const UINT scanCode = kScanCodes.at(key);
        std::array<wchar_t, 4> text{};
        const int length =
            ToUnicodeEx(MapVirtualKeyExW(scanCode, MAPVK_VSC_TO_VK, layout), scanCode, state.data(),
                        text.data(), static_cast<int>(text.size()), kKeepKeyboardState, layout);
        if (length < 0) {
            level.at(key) = Keymap::kDead;
        } else if (length == 1 && text.front() > L' ') {
            level.at(key) = text.front();
        }
    }
    return level;
}

}  // namespace

Keymap systemKeymap() {
    layoutRead = GetKeyboardLayout(0);
    return {.plain = levelOf(layoutRead, {}),
            .shifted = levelOf(layoutRead, {VK_SHIFT}),
            .altGr = levelOf(layoutRead, {VK_CONTROL, VK_MENU})};
}

bool keymapMayHaveChanged() {
    return GetKeyboardLayout(0) != layoutRead;
}

}  // namespace qd::platform
