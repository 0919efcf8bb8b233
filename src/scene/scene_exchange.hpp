#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <optional>

#include "core/events.hpp"
#include "core/guarded.hpp"
#include "core/timings.hpp"
#include "scene/scene.hpp"

namespace qd {

enum class Haste : std::uint8_t {
    NextFrame,
    /// At once, though only what has changed need be drawn.
    ForInput,
    AtOnce,
};

/// What crosses from the update thread to the draw thread.
struct Delivery {
    Scene scene;
    Events events;
    /// A scene that is not moving needs drawing only once.
    bool moving = false;
    /// Like an event, it waits until it is collected.
    bool wantsScreenshot = false;
    /// The greatest since the last collection.
    Haste haste{};
};

/// The one place where the two threads meet. A newer scene replaces an older one, with its
/// obstacles and ground tiles, while events pile up until they are collected. Under the lock,
/// vectors are only swapped and appended to.
class SceneExchange {
public:
    /// Update thread. Takes the scene and the events, and leaves an old scene to be written over.
    void publish(Delivery& delivery, Haste haste);
    /// Any thread. Ends the current or the next `awaitHaste`.
    void wake();

    /// Draw thread. Replaces the events, and the scene if there is a newer one, which it reports.
    bool collect(Delivery& delivery);
    /// Draw thread. Returns true as soon as there has been haste since the last `collect`, or
    /// false at the deadline.
    bool awaitHaste(std::chrono::steady_clock::time_point deadline) const;

    /// How long each thread has waited for the lock. Read them once the draw thread has ended.
    const Timings& updateWaits() const { return updateWaits_; }
    const Timings& drawWaits() const { return drawWaits_; }

private:
    struct Shared {
        Delivery delivery;
        bool fresh = false;
        /// Rung once, outside the lock, and then replaced by `collect`.
        std::optional<std::promise<void>> bell;
    };

    template <typename Visit>
    auto enter(Timings& waits, Visit visit);

    Guarded<Shared> shared_;
    Timings updateWaits_;
    Timings drawWaits_;
    /// The draw thread's end of the bell.
    std::future<void> rung_;
};

}  // namespace qd
