#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>

#include "words/list.hpp"

namespace qd::words {

/// The split or column that was chosen for each list, in a hidden file among the player's lists.
/// It is the list's and not a profile's, so a teacher chooses once for the class.
class Readings {
public:
    explicit Readings(std::filesystem::path playerFolder) : folder_{std::move(playerFolder)} {}

    /// Empty if none was chosen, or if the file of choices is damaged.
    Reading of(const std::filesystem::path& list) const;
    /// An empty one forgets. Throws `std::system_error` if it cannot be saved.
    void remember(const std::filesystem::path& list, const Reading& reading) const;

private:
    std::string keyOf(const std::filesystem::path& list) const;

    std::filesystem::path folder_;
};

/// The next way that gives other entries than `now`: by the rules, then each column, then each
/// split, and round again. `read` may throw `BadInput`.
Reading nextReading(const Reading& now, const std::function<WordList(const Reading&)>& read);

}  // namespace qd::words
