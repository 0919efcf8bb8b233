#pragma once

#include <memory>

#include "screens/context.hpp"
#include "screens/screen.hpp"

namespace qd {

/// `prism` mode: the list of levels, or at once the request's own level.
std::unique_ptr<Screen> makePrismMode(Context& context, const RunRequest& request);

}  // namespace qd
