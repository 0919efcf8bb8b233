#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "core/unicode.hpp"
#include "run/run.hpp"

namespace qd::screens::play {

/// The line under the ribbon: a warning about the keyboard, how to go on, or for a `newcomer`,
/// what the coming badge means. Empty if there is nothing to say.
Text hintFor(const run::Run& run, bool newcomer);
/// Only the warning.
Text keyboardHintFor(const run::Run& run);

/// Explains each rule once in a run, when it first matters.
class Coach {
public:
    /// After each step of the run.
    void update(const run::Run& run);
    /// Empty if there is nothing to say.
    Text tip() const;

private:
    /// Rows of the table of topics.
    std::set<std::size_t> told_;
    std::optional<std::size_t> telling_;
    Seconds age_{};
};

}  // namespace qd::screens::play
