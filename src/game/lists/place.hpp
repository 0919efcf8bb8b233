#pragma once

#include <cstddef>

#include "game/services.hpp"

// Where each profile has got to in a long text, in words from its start.
namespace qd::game {

/// A shorter text is typed in one sitting, and always from its start.
inline constexpr std::size_t kWordsOfALongText = 100;

/// Empty for a short text. It comes from the first words, so a new name keeps everyone's place.
std::string placeKeyOf(const words::WordList& text);
std::size_t placeIn(const Services& services, const words::WordList& text);
/// Zero forgets it.
void savePlace(Services& services, const std::string& key, std::size_t place);

}  // namespace qd::game
