#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens {

/// The screen that plays a request, to push or to replace the current one with. Throws `BadInput`
/// if it names an unusable file; the `Game` shows that as a notice and stays where it is.
std::unique_ptr<Screen> startMode(Context& context, const game::RunRequest& request);

/// The same for a mode's item on the title, which may lead to a choice first.
std::unique_ptr<Screen> openMode(Context& context, const game::RunRequest& request);

}  // namespace qd::screens
