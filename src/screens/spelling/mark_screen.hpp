#pragma once

#include <memory>

#include "game/spelling/paper.hpp"
#include "screens/context.hpp"

namespace qd::screens::spelling {

/// The mark, and the misspellings as they were typed.
std::unique_ptr<Screen> openMark(Context& context, game::Paper paper, game::SpellingWay way,
                                 history::SpellingTest test);

}  // namespace qd::screens::spelling
