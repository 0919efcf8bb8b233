#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/input.hpp"
#include "scene/scene.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens {

/// What a screen is doing, which decides how often it is drawn and whether play time passes.
enum class Activity : std::uint8_t {
    /// Nothing changes until there is input.
    Still,
    Animating,
    Playing,
};

/// One screen of the game, owned by the update thread. It keeps the `Context` that it was made
/// with, and asks for transitions through it.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// For the `screen` event.
    virtual std::string_view name() const = 0;
    /// It has come to the top, for the first time or again.
    virtual void shown() {}
    virtual void handle(const Input& input) = 0;
    /// Advances by `kTick`.
    virtual void update() {}
    /// Its text and its controls. Their callbacks hear of the mouse before `handle` does.
    virtual ui::Node view() { return {}; }
    /// What lies behind them. They have been laid out by then.
    virtual void describe(Scene& /*scene*/) const {}

    virtual Activity activity() const { return Activity::Still; }
    /// A track in `assets/music`, or empty for silence.
    virtual std::string_view music() const { return "title"; }
    /// The key that a player who knows the game would press next, for the simulated typist.
    virtual std::optional<Stroke> suggestion() const { return std::nullopt; }
    /// The length of a timed run, while its clock is running.
    virtual std::optional<Seconds> bell() const { return std::nullopt; }
    /// It waits for a countdown or for other players, and so does a simulated one.
    virtual bool isWaiting() const { return false; }
    /// Other computers take part, so it keeps real time. A script does not end while it moves.
    virtual bool isShared() const { return false; }
    /// The program is ending, or `--seconds` ran out: save and report whatever is under way.
    virtual void close() {}
};

}  // namespace qd::screens
