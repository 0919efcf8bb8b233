#include "scene/scene_exchange.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace qd {

void SceneExchange::publish(Delivery& delivery, Haste haste) {
    shared_.with([&delivery](Shared& shared) {
        std::swap(shared.delivery.scene, delivery.scene);
        std::ranges::move(delivery.events, std::back_inserter(shared.delivery.events));
        shared.delivery.moving = delivery.moving;
        shared.fresh = true;
    });
    delivery.events.clear();
    if (haste == Haste::AtOnce) {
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
    return shared_.with([this, &delivery](Shared& shared) {
        if (!shared.bell) {
            rung_ = shared.bell.emplace().get_future();
        }
        std::swap(shared.delivery.events, delivery.events);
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
