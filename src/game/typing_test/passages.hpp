#pragma once

#include <filesystem>
#include <vector>

#include "core/random.hpp"
#include "core/text/unicode.hpp"
#include "game/typing_test/kind.hpp"

namespace qd::game {

struct Passage {
    Text text;
    /// Both are empty for one of the game's own.
    Text author;
    Text work;
};

/// Those of one length in `assets/passages`. Throws `BadInput` if there are none.
std::vector<Passage> readPassages(const std::filesystem::path& assets, PassageLength length);
/// The same seed gives the same one.
Passage pickPassage(const std::filesystem::path& assets, PassageLength length, Seed seed);

}  // namespace qd::game
