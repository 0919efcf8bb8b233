#pragma once

#include <stdexcept>
#include <string>

#include "core/language/translation.hpp"

namespace qd::history {

inline constexpr Message kDamaged = message("Cannot save your runs: the history file is damaged.");

/// A history file that must be left as it is.
struct UnusableFile : std::runtime_error {
    explicit UnusableFile(Message why)
        : std::runtime_error{std::string{why.english}}, sentence{why} {}

    Message sentence;
};

/// Tells the player, in their language, why runs are not being saved.
std::string troubleOf(const std::exception& fault);
/// The cause alone, in English, for the log and the command line.
std::string causeOf(const std::exception& fault);
/// Whether the cause, such as a lock or a full disk, is not in the file itself.
bool mayClear(const std::exception& fault);

}  // namespace qd::history
