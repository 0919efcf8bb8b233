#pragma once

#include <memory>

#include "core/language/typed_language.hpp"
#include "screens/context.hpp"
#include "screens/screen.hpp"

namespace qd::screens::prism {

/// `prism` mode: the list of levels, or at once the player's own level.
std::unique_ptr<Screen> open(Context& context, const std::optional<std::filesystem::path>& ownLevel,
                             const TypedLanguage& language);

}  // namespace qd::screens::prism
