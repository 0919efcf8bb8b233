#pragma once

#include <optional>
#include <string>

#include "game/services.hpp"

// Keeps the player's own lists and texts. A failure throws `BadInput`, with a sentence for the
// player, and leaves the file whole.
namespace qd::game {

/// In characters.
inline constexpr std::size_t kLongestListName = 48;

struct ListDraft {
    /// None for a new one.
    std::optional<words::WordListFile> original;
    bool isText{};
    Text name;
    std::string text;
    words::Reading reading;
};

/// Whether runs take their words from it.
bool isInUse(const Services& services, const words::WordListFile& file);
/// `wish` without what a file's name cannot hold, and with a number if it is taken.
Text freeListName(const Services& services, TextView wish, bool isText);
/// Writes the draft in one step, under its name. A list that was in use, or set as the week's work,
/// stays so. A word that is corrected or taken out leaves everyone's review.
words::WordListFile saveList(Services& services, const ListDraft& draft);
void deleteList(Services& services, const words::WordListFile& file);
void rememberReading(const Services& services, const words::WordListFile& file,
                     const words::Reading& reading);

}  // namespace qd::game
