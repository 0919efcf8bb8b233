#pragma once

#include "game/services.hpp"

namespace qd::game {

/// The list or text that a request names, or else the one that is set. Throws `BadInput` if it
/// cannot be read.
inline std::shared_ptr<const words::WordList> listFor(Services& services,
                                                      const RunRequest& request) {
    return request.text ? services.words.loadText(*request.text)
                        : services.words.load(request.words.value_or(services.settings.words),
                                              request.column);
}

}  // namespace qd::game
