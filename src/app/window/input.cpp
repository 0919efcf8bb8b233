#include "app/window/input.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "core/text/unicode.hpp"
#include "scene/widgets.hpp"

namespace qd::app {
namespace {

using media::Key;

std::optional<Key> keyThatTypes(char32_t control) {
    switch (control) {
        case U'\b':
            return Key::Backspace;
        case U'\t':
            return Key::Tab;
        case U'\r':
            return Key::Enter;
        case U'\x1B':
            return Key::Escape;
        default:
            return std::nullopt;
    }
}

std::optional<Stroke> commandOf(const media::KeyPressed& press, platform::KeyboardHabits habits) {
    if (habits.hasCommandKey && press.held.alt && press.key == Key::Backspace) {
        return Command::TakeBackWord;
    }
    if (press.held.alt || press.held.system) {
        return std::nullopt;
    }
    switch (press.key) {
        case Key::Backspace:
            return press.held.control ? Command::TakeBackWord : Command::Backspace;
        case Key::Enter:
            return Command::Enter;
        case Key::Escape:
            return Command::Escape;
        case Key::Tab:
            return press.held.shift ? Command::BackTab : Command::Tab;
        case Key::Delete:
            return Command::Delete;
        case Key::Home:
            return Command::Home;
        case Key::End:
            return Command::End;
        case Key::Up:
            return Command::Up;
        case Key::Down:
            return Command::Down;
        case Key::Left:
            return Command::Left;
        case Key::Right:
            return Command::Right;
        default:
            return std::nullopt;
    }
}

Pointer onPage(const media::MouseUsed& mouse, Vec2 windowPixels) {
    const Vec2 fromCentre =
        mouse.pixel / pixelsPerPageUnit(windowPixels) - sizeOnPage(windowPixels) / 2.0;
    return {mouse.gesture, kPage.centre() + fromCentre};
}

}  // namespace

media::WindowEvent WindowInput::withPressRestored(const media::WindowEvent& event) {
    const auto press = lostPressBehind(event);
    return press && habits_.losesPresses ? *press : event;
}

std::optional<media::KeyPressed> WindowInput::lostPressBehind(const media::WindowEvent& event) {
    if (const auto* press = std::get_if<media::KeyPressed>(&event)) {
        followModifiers(press->key, press->held, true);
        keys_[press->key].pressed = true;
        ++keys_[press->key].charactersDue;
    } else if (const auto* release = std::get_if<media::KeyReleased>(&event)) {
        followModifiers(release->key, release->held, false);
        // Only a key that has been heard from can have fallen silent.
        if (const auto key = keys_.find(release->key);
            key != keys_.end() && !std::exchange(key->second.pressed, false)) {
            return media::KeyPressed{release->key, release->held};
        }
    } else if (const auto* text = std::get_if<media::TextEntered>(&event)) {
        const auto code = keyThatTypes(text->character);
        // Ctrl+H types a Backspace's character, and Ctrl+M an Enter's.
        const bool byShortcut = held_.control && keyIsDown_;
        if (code && keys_[*code].charactersDue > 0) {
            --keys_[*code].charactersDue;
        } else if (code && !byShortcut) {
            keys_[*code].pressed = true;
            return media::KeyPressed{*code, held_};
        }
    } else if (const auto* change = std::get_if<media::Change>(&event);
               change != nullptr && *change == media::Change::LostFocus) {
        held_ = {};
    }
    return std::nullopt;
}

// The right Alt key may be AltGr.
void WindowInput::followModifiers(Key key, media::Modifiers before, bool down) {
    held_ = before;
    keyIsDown_ = false;
    if (key == Key::LControl || key == Key::RControl) {
        held_.control = down;
    } else if (key == Key::LSystem || key == Key::RSystem) {
        held_.system = down;
    } else if (key == Key::LAlt || (key == Key::RAlt && !down)) {
        held_.alt = down;
    } else {
        keyIsDown_ = down;
    }
}

std::optional<Stroke> WindowInput::translate(const media::WindowEvent& event,
                                             Vec2 windowPixels) const {
    using Result = std::optional<Stroke>;
    const bool inShortcut =
        held_.system || (habits_.shortcutsSendText && (held_.control || held_.alt));
    return std::visit(
        Overloaded{
            [&](const media::KeyPressed& press) { return commandOf(press, habits_); },
            [](const media::KeyReleased&) { return Result{}; },
            [&](media::TextEntered text) {
                return inShortcut || isControl(text.character) ? Result{} : Typed{text.character};
            },
            [&](const media::MouseUsed& mouse) { return Result{onPage(mouse, windowPixels)}; },
            [](media::Change change) {
                return change == media::Change::LostFocus ? Interrupted{} : Result{};
            },
        },
        event);
}

bool WindowInput::pastes(const media::KeyPressed& press) const {
    const bool inShortcut =
        habits_.hasCommandKey ? press.held.system : press.held.control && !press.held.alt;
    return (inShortcut && press.key == Key::V) || (press.held.shift && press.key == Key::Insert);
}

bool WindowInput::quits(const media::KeyPressed& press) const {
    return habits_.hasCommandKey && press.held.system && press.key == Key::Q;
}

}  // namespace qd::app
