#pragma once

#include "game/spelling/quiz.hpp"
#include "screens/context.hpp"
#include "ui/text_buffer.hpp"

namespace qd::screens::spelling {

/// How the word in hand is put to the player.
enum class Asking : std::uint8_t { Aloud, ByClue, Looking, Covered };

struct QuizState {
    const Context& context;
    const game::Quiz& quiz;
    const ui::TextBuffer& typed;
    Asking asking{};
    /// Escape has been pressed once.
    bool mayStop{};
    /// Down would have the words shown, for someone who cannot hear them.
    bool offersLooking{};
    bool hasVoice{};
    Seconds time{};
};

/// All that is laid over the bridge. The layout sets `cardBottom`.
ui::Node quizView(const QuizState& state, double& cardBottom);

}  // namespace qd::screens::spelling
