#pragma once

#include <vector>

#include "game/spelling/marking.hpp"
#include "ui/layout/node.hpp"
#include "ui/text_buffer.hpp"

// The parts of the card above the bridge.
namespace qd::screens::spelling {

/// A round button that is the Tab key. `ripple`, from 0 to 1, spreads the rings about it.
ui::Node repeatButton(const char* sprite, double ripple);

/// A sentence or clue, in which each `game::kBlankMark` is a line of one fixed length.
ui::Node promptLine(TextView prompt);
/// The word itself, to look at.
ui::Node wordToLookAt(Text word);
/// `typed` must outlive the node.
ui::Node answerField(const ui::TextBuffer& typed);

/// Both spellings, one above the other, with the difference marked.
ui::Node comparison(const game::Difference& difference);
Text verdictOn(game::Misspelling kind);

/// A key's cap and its meaning, which the mouse can press.
ui::Node cardHint(Command key, Text legend, Text meaning);

}  // namespace qd::screens::spelling
