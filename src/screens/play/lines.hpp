#pragma once

#include <deque>

#include "screens/play/ribbon.hpp"

namespace qd::screens::play {

/// Breaks the text into rows from its first word, so that no word moves as more come.
class Lines {
public:
    /// The caret's row is the last but one that is shown. A pause hides the coming words.
    LinesView describe(const run::Run& run, const Ribbon& ribbon, LinesFrame frame, bool paused);

private:
    void breakRows(const run::RunState& run, std::size_t columns, std::size_t caretWord,
                   std::size_t end);

    // Rows well behind the caret cannot change, so a long run does not break them all again.
    std::deque<std::size_t> rowStarts_{0};
    std::size_t columns_{};
    std::size_t caretWord_{};
};

}  // namespace qd::screens::play
