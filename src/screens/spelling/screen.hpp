#pragma once

#include <memory>
#include <string>

#include "screens/context.hpp"

namespace qd::screens::spelling {

/// From the title: the review, and every list with its three ways.
std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request);
/// Learn, Practise and Test for one list: a graded one, the player's own, or a file. Throws
/// `BadInput` if it cannot be read.
std::unique_ptr<Screen> openList(Context& context, const std::string& nameOrFile);
/// Asks the words that are due. If none is, it shows those that are waiting.
std::unique_ptr<Screen> openReview(Context& context);
/// Plays a request at once. Throws `BadInput` if its list or its clue is unusable.
std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request);
/// What stands beside its name on the title.
Text status(Context& context);

}  // namespace qd::screens::spelling
