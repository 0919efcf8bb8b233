#include "game/trainer.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "typing/keyboard/recognition.hpp"

namespace qd::game {
namespace {

constexpr std::string_view kUsualLayout = "us";

}  // namespace

const typing::KeyboardLayout& Trainer::layout(std::string_view name) const {
    if (name == kAutoLayout) {
        recogniseKeymap();
        name = recognised_ ? std::string_view{*recognised_} : kUsualLayout;
    }
    if (const auto found = layouts_.find(name); found != layouts_.end()) {
        return found->second;
    }
    const auto read = [this](std::string_view stem) {
        return typing::readLayout(layoutsFolder_ / (inLowerCase(stem) + ".txt"));
    };
    try {
        return layouts_.emplace(name, read(name)).first->second;
    } catch (const BadInput& fault) {
        spdlog::warn("layout = {} cannot be used, so {} is. {}", name, kUsualLayout, fault.what());
        return layouts_.emplace(name, read(kUsualLayout)).first->second;
    }
}

void Trainer::followKeymap(const Keymap& keymap) {
    keymapIsNew_ = std::exchange(keymap_, keymap) != keymap || keymapIsNew_;
}

bool Trainer::cannotTellLayout() const {
    recogniseKeymap();
    return keymap_ && !recognised_;
}

void Trainer::recogniseKeymap() const {
    if (!std::exchange(keymapIsNew_, false) || !keymap_) {
        return;
    }
    try {
        const auto id = typing::layoutMostLike(*keymap_, typing::readKeymaps(layoutsFolder_));
        spdlog::info("The system's keyboard layout is {}", id.value_or("unknown"));
        recognised_ = id ? id : recognised_;
    } catch (const BadInput& fault) {
        spdlog::warn("The keyboard layout cannot be recognised. {}", fault.what());
    }
}

}  // namespace qd::game
