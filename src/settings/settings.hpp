#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/kinds.hpp"
#include "core/units.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::settings {

enum class TypingFont : std::uint8_t { Mono, Dyslexic };
constexpr auto namesOf(TypingFont /*tag*/) {
    return std::array{"mono"sv, "dyslexic"sv};
}

enum class LogLevel : std::uint8_t { Debug, Info, Warn, Error, Off };
constexpr auto namesOf(LogLevel /*tag*/) {
    return std::array{"debug"sv, "info"sv, "warn"sv, "error"sv, "off"sv};
}

enum class RendererChoice : std::uint8_t { Auto, OpenGl, Software };
constexpr auto namesOf(RendererChoice /*tag*/) {
    return std::array{"auto"sv, "opengl"sv, "software"sv};
}

/// What a wrong letter does in a typing test.
enum class ErrorRule : std::uint8_t { Stop, Free };
constexpr auto namesOf(ErrorRule /*tag*/) {
    return std::array{"stop"sv, "free"sv};
}

enum class TextLook : std::uint8_t { Ribbon, Lines };
constexpr auto namesOf(TextLook /*tag*/) {
    return std::array{"ribbon"sv, "lines"sv};
}

enum class KeysInPlay : std::uint8_t { All, Learnt };
constexpr auto namesOf(KeysInPlay /*tag*/) {
    return std::array{"all"sv, "learnt"sv};
}

/// The settings that take a new window to change.
struct WindowSettings {
    int width = 1280;
    int height = 720;
    bool fullscreen = false;
    bool vsync = true;
    /// Zero follows the display.
    int maxFps = 0;
    int antialiasing = 0;
    RendererChoice renderer = RendererChoice::Auto;

    bool operator==(const WindowSettings&) const = default;
};

inline constexpr Wpm kSlowestPaceSetting = 3_wpm;
inline constexpr Wpm kFastestPaceSetting = 300_wpm;

/// The values of settings.ini, with their defaults. Each has a row in `table.cpp`.
struct Settings {
    WindowSettings window;
    Percent textSize{100.0};
    TypingFont font = TypingFont::Mono;
    bool reducedMotion = false;
    TextLook textLook = TextLook::Ribbon;

    bool bgm = true;
    bool sfx = true;
    bool speech = true;
    Percent bgmVolume{70.0};
    Percent sfxVolume{80.0};

    Difficulty difficulty = Difficulty::Normal;
    /// None follows the player's recent speed.
    std::optional<Wpm> pace;
    /// A list's name, or a file.
    std::string words = "english";
    /// Of the menus: `auto`, or a file in `assets/translations` without its extension.
    std::string language = "auto";

    typing::TypingRules typing;
    /// `auto`, or a file in `assets/layouts` without its extension.
    std::string layout = "auto";
    /// The speed at which lessons move on. None goes by the learner's own.
    std::optional<Wpm> lessonTarget;
    ErrorRule errors = ErrorRule::Stop;
    KeysInPlay keys = KeysInPlay::All;

    bool groundCollision = false;
    bool showsFps = false;
    bool latencyPatch = false;
    LogLevel logLevel = LogLevel::Warn;
};

}  // namespace qd::settings
