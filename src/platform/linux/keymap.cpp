#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "platform/keyboard.hpp"

// Last, because their macros take common words.
#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include "platform/linux/connection.hpp"

namespace qd::platform {
namespace {

/// Key codes differ from server to server, and these names do not.
constexpr std::string_view kKeyNames =
    "TLDE AE01 AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10 AE11 AE12 "
    "AD01 AD02 AD03 AD04 AD05 AD06 AD07 AD08 AD09 AD10 AD11 AD12 BKSL "
    "AC01 AC02 AC03 AC04 AC05 AC06 AC07 AC08 AC09 AC10 AC11 "
    "AB01 AB02 AB03 AB04 AB05 AB06 AB07 AB08 AB09 AB10 ";
constexpr std::size_t kNameAndSpace = XkbKeyNameLength + 1;
static_assert(kKeyNames.size() == Keymap::kKeys * kNameAndSpace);

/// Keysyms that are older than Unicode, from `first` on. Xlib converts them only to the locale's
/// encoding, which may be ASCII.
struct KeysymRun {
    KeySym first{};
    std::u32string_view characters;
};
constexpr auto kOlderKeysyms = std::to_array<KeysymRun>({
    {0x1A1,
     U"Ą˘Ł ĽŚ  ŠŞŤŹ ŽŻ ą˛ł ľśˇ šşťź˝žżŔ  Ă ĹĆ Č Ę Ě  ĎĐ"
     U"ŃŇ  Ő  ŘŮ Ű  Ţ ŕ  ă ĺć č ę ě  ďđńň  ő  řů ű  ţ˙"},
    {0x2A1,
     U"Ħ    Ĥ  İ ĞĴ    ħ    ĥ  ı ğĵ        ĊĈ          "
     U"    Ġ  Ĝ    ŬŜ      ċĉ              ġ  ĝ    ŭŝ"},
    {0x3A1,
     U" ĸŖ ĨĻ   ĒĢŦ      ŗ ĩļ   ēģŧŊ ŋĀ      Į    Ė  Ī "
     U"ŅŌĶ     Ų   ŨŪ ā      į    ė  ī ņōķ     ų   ũū"},
    {0x6A1,
     U"ђѓёєѕіїјљњћќґўџ№ЂЃЁЄЅІЇЈЉЊЋЌҐЎЏюабцдефгхийклмноп"
     U"ярстужвьызшэщчъЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ"},
    {0x7A1,
     U"ΆΈΉΊΪ ΌΎΫ Ώ  ΅― άέήίϊΐόύϋΰώ     ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠ"
     U"ΡΣ ΤΥΦΧΨΩ       αβγδεζηθικλμνξοπρσςτυφχψω"},
    {XK_OE, U"ŒœŸ"},
    {XK_EuroSign, U"€"},
});
constexpr KeySym kUnicodeKeysyms = 0x1000000;
constexpr KeySym kLastDeadKeysym = 0xFE8F;

/// Zero for one that does nothing to tell layouts apart.
char32_t characterOf(KeySym symbol) {
    if ((symbol & ~KeySym{0xFFFFFF}) == kUnicodeKeysyms) {
        return static_cast<char32_t>(symbol - kUnicodeKeysyms);
    }
    if (symbol >= XK_dead_grave && symbol <= kLastDeadKeysym) {
        return Keymap::kDead;
    }
    if (symbol <= XK_ydiaeresis) {
        return static_cast<char32_t>(symbol);
    }
    for (const auto& [first, characters] : kOlderKeysyms) {
        if (symbol >= first && symbol - first < characters.size() &&
            characters[symbol - first] != U' ') {
            return characters[symbol - first];
        }
    }
    return 0;
}

char32_t characterAt(XkbDescPtr keyboard, int code, int activeGroup, int level) {
    const int groups = XkbKeyNumGroups(keyboard, code);
    if (groups == 0) {
        return 0;
    }
    const int group = activeGroup % groups;
    const int levels = XkbKeyGroupWidth(keyboard, code, group);
    return level < levels ? characterOf(XkbKeySymEntry(keyboard, code, level, group)) : 0;
}

/// Asks to be told of a new keymap, and of a switch between its layouts. Returns those events'
/// type.
std::optional<int> watchKeymap(Display* display) {
    int type = 0;
    if (display == nullptr ||
        XkbQueryExtension(display, nullptr, &type, nullptr, nullptr, nullptr) == False) {
        return std::nullopt;
    }
    constexpr unsigned int kNewKeymap = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display, XkbUseCoreKbd, kNewKeymap, kNewKeymap);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupLockMask,
                          XkbGroupLockMask);
    return type;
}

std::optional<int> keymapEventType() {
    static const std::optional<int> type = watchKeymap(sharedDisplay());
    return type;
}

}  // namespace

Keymap systemKeymap() {
    Display* const display = sharedDisplay();
    XkbStateRec state{};
    if (!keymapEventType() || XkbGetState(display, XkbUseCoreKbd, &state) != Success) {
        return {};
    }
    const auto release = [](XkbDescPtr owned) { XkbFreeKeyboard(owned, 0, True); };
    const std::unique_ptr<XkbDescRec, decltype(release)> keyboard{
        XkbGetMap(display, XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd)};
    if (!keyboard || XkbGetNames(display, XkbKeyNamesMask, keyboard.get()) != Success ||
        keyboard->names->keys == nullptr) {
        return {};
    }
    // A group that lasts only while a key is held is no change of layout.
    Keymap keymap;
    for (int code = keyboard->min_key_code; std::cmp_less_equal(code, keyboard->max_key_code);
         ++code) {
        const std::size_t place =
            kKeyNames.find({keyboard->names->keys[code].name, XkbKeyNameLength});
        if (place != std::string_view::npos) {
            const std::size_t key = place / kNameAndSpace;
            keymap.plain.at(key) = characterAt(keyboard.get(), code, state.locked_group, 0);
            keymap.shifted.at(key) = characterAt(keyboard.get(), code, state.locked_group, 1);
            keymap.altGr.at(key) = characterAt(keyboard.get(), code, state.locked_group, 2);
        }
    }
    return keymap;
}

bool keymapMayHaveChanged() {
    const std::optional<int> type = keymapEventType();
    bool changed = false;
    for (XEvent event{}; type && XCheckTypedEvent(sharedDisplay(), *type, &event) == True;) {
        changed = true;
    }
    return changed;
}

}  // namespace qd::platform
