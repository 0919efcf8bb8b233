#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "screens/context.hpp"

namespace qd::screens::word_lists {

/// Shows what each list holds, and lets the player use one or play it through.
std::unique_ptr<Screen> open(Context& context);

/// What another screen wants a list written for.
struct Errand {
    /// Of the button that saves it, which stands in place of those that play it.
    Text label;
    /// May be empty.
    std::function<void(const words::WordListFile&)> saved;
};
/// The editor, on a new list if there is no file. Throws `BadInput` if the file cannot be edited.
std::unique_ptr<Screen> write(Context& context, const std::optional<words::WordListFile>& file,
                              Errand errand);

/// Plays a list or a text through.
std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request);

}  // namespace qd::screens::word_lists
