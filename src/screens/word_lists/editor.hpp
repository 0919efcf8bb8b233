#pragma once

#include <memory>

#include "game/lists/filing.hpp"
#include "screens/context.hpp"
#include "screens/word_lists/screen.hpp"

namespace qd::screens::word_lists {

/// In characters. At four bytes each, it is still within the limit for a file.
constexpr std::size_t kLongestDraft = 4'000'000;

/// Lets the player write, name and play a list or a text. A new one's `name` is only a suggestion.
std::unique_ptr<Screen> openEditor(Context& context, game::ListDraft draft,
                                   std::optional<Errand> errand = {});

/// One of the player's files as it is, or a copy of a built-in one. Throws `BadInput` if it is not
/// text, or is too long to edit.
game::ListDraft draftOf(Context& context, const words::WordListFile& file);

/// What plays a list or a text through.
game::RunRequest requestFor(const Context& context, const words::WordListFile& file);

}  // namespace qd::screens::word_lists
