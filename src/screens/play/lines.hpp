#pragma once

#include "screens/play/ribbon.hpp"

namespace qd::screens::play {

/// Breaks the text into rows from its first word, so that no word moves as more come. The caret's
/// row is the last but one that is shown. A pause hides the coming words.
LinesView describeLines(const run::Run& run, const Ribbon& ribbon, LinesFrame frame, bool paused);

}  // namespace qd::screens::play
