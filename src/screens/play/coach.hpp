#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "core/text/unicode.hpp"
#include "run/run.hpp"

namespace qd::screens::play {

/// The line under the ribbon: a warning about the keyboard, how to go on, or for a `newcomer`,
/// what the coming badge means. Empty if there is nothing to say.
Text hintFor(const run::Run& run, bool newcomer);
/// Only the warning.
Text keyboardHintFor(const run::Run& run);

/// Explains each rule once in a run, when it first matters, unless the player knows it by now.
class Coach {
public:
    /// `read` is what `tipsRead` gave after the profile's last run.
    Coach(const run::Run& run, std::string_view read);

    /// After each step of the run.
    void update(const run::Run& run);
    /// Empty if there is nothing to say.
    Text tip() const;
    /// The name of each tip, once for each run in which it stood long enough to be read.
    std::string tipsRead() const;

private:
    /// Rows of the table of topics.
    std::set<std::size_t> told_;
    std::multiset<std::size_t> read_;
    std::optional<std::size_t> telling_;
    Seconds age_{};
};

}  // namespace qd::screens::play
