#include "game/trainer.hpp"

#include <spdlog/spdlog.h>

#include "core/errors.hpp"

namespace qd::game {

const typing::KeyboardLayout& Trainer::layout(std::string_view name) {
    if (const auto found = layouts_.find(name); found != layouts_.end()) {
        return found->second;
    }
    const auto read = [this](std::string_view stem) {
        return typing::readLayout(layoutsFolder_ / (toUtf8(lowerCase(toText(stem))) + ".txt"));
    };
    try {
        return layouts_.emplace(name, read(name)).first->second;
    } catch (const BadInput& fault) {
        const std::string usual = settings::Settings{}.layout;
        spdlog::warn("layout = {} cannot be used, so {} is. {}", name, usual, fault.what());
        return layouts_.emplace(name, read(usual)).first->second;
    }
}

}  // namespace qd::game
