#include "scene/scene_exchange.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace qd {

template <typename Visit>
auto SceneExchange::enter(Timings& waits, Visit visit) {
    const auto asked = std::chrono::steady_clock::now();
    return shared_.with([&](Shared& shared) {
        waits.add(std::chrono::steady_clock::now() - asked);
        return visit(shared);
    });
}

void SceneExchange::publish(Delivery& delivery, Haste haste) {
    enter(updateWaits_, [&delivery, haste](Shared& shared) {
        std::swap(shared.delivery.scene, delivery.scene);
        std::ranges::move(delivery.events, std::back_inserter(shared.delivery.events));
        shared.delivery.moving = delivery.moving;
        shared.delivery.wantsScreenshot |= std::exchange(delivery.wantsScreenshot, false);
        shared.delivery.haste = std::max(shared.delivery.haste, haste);
        shared.fresh = true;
    });
    delivery.events.clear();
    if (haste != Haste::NextFrame) {
        wake();
    }
}

void SceneExchange::wake() {
    if (auto bell = shared_.with([](Shared& shared) { return std::exchange(shared.bell, {}); })) {
        bell->set_value();
    }
}

bool SceneExchange::collect(Delivery& delivery) {
    delivery.events.clear();
    return enter(drawWaits_, [this, &delivery](Shared& shared) {
        if (!shared.bell) {
            rung_ = shared.bell.emplace().get_future();
        }
        std::swap(shared.delivery.events, delivery.events);
        delivery.wantsScreenshot = std::exchange(shared.delivery.wantsScreenshot, false);
        delivery.haste = std::exchange(shared.delivery.haste, Haste::NextFrame);
        if (shared.fresh) {
            std::swap(shared.delivery.scene, delivery.scene);
            delivery.moving = shared.delivery.moving;
        }
        return std::exchange(shared.fresh, false);
    });
}

bool SceneExchange::awaitHaste(std::chrono::steady_clock::time_point deadline) const {
    return rung_.wait_until(deadline) == std::future_status::ready;
}

}  // namespace qd
