#pragma once

#include <functional>
#include <memory>
#include <string>

#include "screens/context.hpp"

namespace qd::screens::languages {

/// The languages in their own names. It closes itself, and then passes on a code, or `auto`.
std::unique_ptr<Screen> open(Context& context, std::function<void(const std::string&)> take);

/// Makes it the profile's language, and offers its words if the player types another's.
void choose(Context& context, const std::string& choice);

/// A globe, the key that opens the list and the language's name, for those who cannot read the
/// rest of the screen.
ui::Node tag(Context& context, Text key, std::function<void()> pressed);

}  // namespace qd::screens::languages
