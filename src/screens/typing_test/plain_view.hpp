#pragma once

#include "screens/context.hpp"
#include "screens/play/screen.hpp"

namespace qd::screens::typing_test {

/// The plain view's text, with what is left of the test and the runner above it. The layout writes
/// the room for the lines to `frame`.
ui::Node plainText(const Context& context, const play::PlayScreen& test, LinesFrame& frame);
/// One row, under the pause menu.
LinesFrame pausedFrame(const Context& context, LinesFrame frame);

}  // namespace qd::screens::typing_test
