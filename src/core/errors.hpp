#pragma once

#include <stdexcept>

namespace qd {

/// A bad flag or an unusable file of the player's: exit status 2. Any other exception is status 1.
/// The message is shown as it is, so it names the file, the line and the cure.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace qd
