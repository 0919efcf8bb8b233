#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/services.hpp"

namespace qd::game {

/// One of the game's own spelling lists.
struct GradedList {
    /// Such as `age-7-2`.
    std::string name;
    /// In the player's language.
    Text title;
};

/// The youngest first.
std::vector<GradedList> gradedLists(Services& services);

/// The file of a graded list's name. Any other name or file is given back as it is.
std::string spellingListFile(const Folders& folders, const std::string& nameOrFile);
/// A graded list, or any that the library knows. Throws `BadInput` if it cannot be read.
std::shared_ptr<const words::WordList> loadSpellingList(Services& services,
                                                        const std::string& nameOrFile);

}  // namespace qd::game
