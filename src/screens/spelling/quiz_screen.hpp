#pragma once

#include <memory>

#include "game/spelling/paper.hpp"
#include "screens/context.hpp"

namespace qd::screens::spelling {

/// A test or a review, whose first tries are stored; or Learn, which shows each word first and
/// stores nothing. The paper must have a question.
std::unique_ptr<Screen> openQuiz(Context& context, game::Paper paper, game::SpellingWay way);

}  // namespace qd::screens::spelling
