#include "settings/table.hpp"

#include <algorithm>

#include "settings/values.hpp"

namespace qd::settings {
namespace {

std::vector<std::string> numbersFrom(int first, int last, int step) {
    std::vector<std::string> numbers;
    for (int number = first; number <= last; number += step) {
        numbers.push_back(std::to_string(number));
    }
    return numbers;
}

std::vector<SettingRow> makeRows() {
    constexpr auto kWindow = &Settings::window;
    constexpr auto kTyping = &Settings::typing;
    return {
        // These lead their section, because whoever needs them finds the rest hard to read.
        {.section = "SCREEN",
         .key = "textsize",
         .label = message("Text size"),
         .help = message("The size of all text in menus and results, and of the words that you "
                         "type, in percent."),
         .value = whole<&Settings::textSize, &Percent::value>(
             {50, 200}, {"70", "80", "90", "100", "110", "120", "130", "140", "150", "175", "200"}),
         .holder = Holder::Profile},
        {.section = "SCREEN",
         .key = "font",
         .label = message("Font"),
         .help = message(
             "The font of menus, results and the words that you type. Dyslexic is OpenDyslexic."),
         .value = named<&Settings::font>(),
         .holder = Holder::Profile},
        {.section = "SCREEN",
         .key = "reducedmotion",
         .label = message("Reduced motion"),
         .help = message("Leaves out shakes, camera rolls, streaks and flashes."),
         .value = toggle<&Settings::reducedMotion>(),
         .holder = Holder::Profile},
        {.section = "SCREEN",
         .key = "text",
         .label = message("Words to type"),
         .help = message("The ribbon slides past. Lines stand still, three at a time."),
         .value = named<&Settings::textLook>(),
         .holder = Holder::Profile},
        {.section = "SCREEN",
         .key = "width",
         .label = message("Window size"),
         .help =
             message("The window's width in pixels. 1280 by 720 grows with the desktop's scale."),
         .value = whole<kWindow, &WindowSettings::width>({320, 7680})},
        {.section = "SCREEN",
         .key = "height",
         .help = message("The window's height in pixels."),
         .value = whole<kWindow, &WindowSettings::height>({240, 4320})},
        {.section = "SCREEN",
         .key = "fullscreen",
         .label = message("Fullscreen"),
         .help = message("Fills the monitor that the game is on. F11 switches it for one sitting."),
         .value = toggle<kWindow, &WindowSettings::fullscreen>("true", "false")},
        {.section = "SCREEN",
         .key = "vsync",
         .label = message("Vertical sync"),
         .help = message("Stops the picture from tearing. Without it, keys show a little sooner."),
         .value = toggle<kWindow, &WindowSettings::vsync>()},
        {.section = "SCREEN",
         .key = "maxfps",
         .label = message("Frame limit"),
         .help = message(
             "The most frames a second; 0 follows the display. A key is always drawn at once."),
         .value = whole<kWindow, &WindowSettings::maxFps>({0, 1000},
                                                          {"0", "30", "60", "120", "144", "240"})},
        {.section = "SCREEN",
         .key = "antialiasing",
         .label = message("Antialiasing"),
         .help = message("Samples a pixel, for smoother slopes. Slow without a graphics card."),
         .value = whole<kWindow, &WindowSettings::antialiasing>({0, 16}, {"0", "2", "4", "8"})},
        {.section = "SCREEN",
         .key = "renderer",
         .label = message("Renderer"),
         .help =
             message("What fills the pixels. Auto takes software when there is no graphics card."),
         .value = named<kWindow, &WindowSettings::renderer>()},

        {.section = "SOUND",
         .key = "bgm",
         .label = message("Music"),
         .help = message("Plays the background music."),
         .value = toggle<&Settings::bgm>()},
        {.section = "SOUND",
         .key = "sfx",
         .label = message("Effects"),
         .help = message("Plays the sounds of keys, rings and crashes."),
         .value = toggle<&Settings::sfx>()},
        {.section = "SOUND",
         .key = "bgmvolume",
         .label = message("Music volume"),
         .help = message("How loud the music is, in percent."),
         .value = whole<&Settings::bgmVolume, &Percent::value>({0, 100}, numbersFrom(0, 100, 10))},
        {.section = "SOUND",
         .key = "sfxvolume",
         .label = message("Effects volume"),
         .help = message("How loud the effects are, in percent."),
         .value = whole<&Settings::sfxVolume, &Percent::value>({0, 100}, numbersFrom(0, 100, 10))},
        {.section = "SOUND",
         .key = "speech",
         .label = message("Speech"),
         .help =
             message("Says the words in spelling. Without it, they are shown and then covered."),
         .value = toggle<&Settings::speech>(),
         .holder = Holder::Profile},

        {.section = "GAME",
         .key = "difficulty",
         .label = message("Difficulty"),
         .help = message(
             "On relaxed, Quill waits at hazards. Hard starts faster and allows less delay."),
         .value = named<&Settings::difficulty>(),
         .holder = Holder::Profile},
        {.section = "GAME",
         .key = "pace",
         .label = message("Starting pace"),
         .help =
             message("The speed to keep up with at first, in wpm. Auto follows your recent runs."),
         .value =
             speedOrAuto<&Settings::pace>({kSlowestPaceSetting.value, kFastestPaceSetting.value},
                                          {"auto", "5", "10", "15", "20", "25", "30", "40", "50",
                                           "60", "70", "80", "100", "120", "150"}),
         .holder = Holder::Profile},
        {.section = "GAME",
         .key = "words",
         .label = message("Word list"),
         .help = message("Where the words come from."),
         .value = fileName<&Settings::words>("the name of a list, or a file of your own"),
         .holder = Holder::Profile},
        {.section = "GAME",
         .key = "language",
         .label = message("Language"),
         .help = message("The language of the menus. Auto follows the computer."),
         .value = fileName<&Settings::language>("auto, or a code such as en or de"),
         .holder = Holder::Profile},

        {.section = "TYPING",
         .key = "case",
         .label = message("Capitals"),
         .help = message("On strict, a capital letter has to be typed as one."),
         .value = named<kTyping, &typing::TypingRules::letterCase>(),
         .holder = Holder::Profile},
        {.section = "TYPING",
         .key = "accents",
         .label = message("Accents"),
         .help = message("On lenient, e also types é."),
         .value = named<kTyping, &typing::TypingRules::accents>(),
         .holder = Holder::Profile},
        {.section = "TYPING",
         .key = "forgive",
         .label = message("Forgive slips"),
         .help = message("Three right keys after a slip carry on without the missed letter."),
         .value = toggle<kTyping, &typing::TypingRules::forgive>(),
         .holder = Holder::Profile},
        {.section = "TYPING",
         .key = "layout",
         .label = message("Keyboard"),
         .help = message(
             "The keyboard that lessons teach and results show. It does not remap your keys."),
         .value = fileName<&Settings::layout>(
             "auto, or a name that --print-layouts gives, such as gb, pl or us(intl)"),
         .holder = Holder::Profile},
        {.section = "TYPING",
         .key = "target",
         .label = message("Lesson target"),
         .help = message("The wpm at which lessons move on. Auto goes by the learner's own speed."),
         .value = speedOrAuto<&Settings::lessonTarget>(
             {5, 200}, {"auto", "10", "15", "20", "25", "30", "35", "40", "50", "60", "80", "100"}),
         .holder = Holder::Profile},
        {.section = "TYPING",
         .key = "keys",
         .label = message("Keys in runs"),
         .help = message(
             "On learnt, the adventure and endless runs use only the keys from your lessons."),
         .value = named<&Settings::keys>(),
         .holder = Holder::Profile},
        {.section = "TYPING",
         .key = "errors",
         .label = message("Errors in tests"),
         .help =
             message("On free, wrong letters go into a test's text, and Backspace takes them out."),
         .value = named<&Settings::errors>(),
         .holder = Holder::Profile},

        {.section = "DEBUG",
         .key = "groundcollision",
         .label = message("Collision overlay"),
         .help = message(
             "Draws the slope under Quill and every hitbox. F3 switches it for one sitting."),
         .value = toggle<&Settings::groundCollision>()},
        {.section = "DEBUG",
         .key = "fps",
         .label = message("Frame times"),
         .help = message("Shows the frame rate, and how long updating and drawing take."),
         .value = toggle<&Settings::showsFps>()},
        {.section = "DEBUG",
         .key = "latencypatch",
         .label = message("Latency patch"),
         .help = message("Flips a square in the top left corner on each key, to measure delay."),
         .value = toggle<&Settings::latencyPatch>()},
        {.section = "DEBUG",
         .key = "loglevel",
         .label = message("Log level"),
         .help = message("The least serious kind of message that is printed."),
         .value = named<&Settings::logLevel>()},
    };
}

}  // namespace

std::span<const SettingRow> settingRows() {
    static const std::vector<SettingRow> rows = makeRows();
    return rows;
}

const SettingRow* findSetting(std::string_view key) {
    const auto rows = settingRows();
    const auto row = std::ranges::find(rows, key, &SettingRow::key);
    return row == rows.end() ? nullptr : &*row;
}

}  // namespace qd::settings
