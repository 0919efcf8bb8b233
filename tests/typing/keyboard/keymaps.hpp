#pragma once

#include <algorithm>
#include <stdexcept>

#include "typing/keyboard/recognition.hpp"

namespace qd::typing {

inline const std::vector<KnownKeymap>& shippedKeymaps() {
    static const auto kKeymaps = readKeymaps(QUILLDASH_CHECKOUT "/assets/layouts");
    return kKeymaps;
}

/// What X reports for a layout.
inline Keymap keymapOf(std::string_view id) {
    const auto found = std::ranges::find(shippedKeymaps(), id, &KnownKeymap::id);
    if (found == shippedKeymaps().end()) {
        throw std::out_of_range{std::string{id}};
    }
    return found->keymap;
}

}  // namespace qd::typing
