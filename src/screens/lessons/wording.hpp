#pragma once

#include <span>

#include "core/events.hpp"
#include "game/run_report.hpp"

// What the lessons say, in short words.
namespace qd::screens::lessons {

/// As it is printed on the key: a letter is a capital there. A sign is in quotes.
Text keyName(char32_t key, const typing::KeyboardLayout& layout);
/// "F and J", "Boss".
Text lessonName(const typing::Lesson& lesson, const typing::KeyboardLayout& layout);
/// "left index finger", with Shift, AltGr and a dead key where they are needed.
Text fingersFor(std::span<const typing::KeyPress> presses);
/// The one sentence of a lesson's results.
Text sentenceFor(const game::RunReport& report, const typing::KeyboardLayout& layout);
/// For a child who cannot read it yet. With no text, it ends what is being said.
void readAloud(Events& events, const Text& text);

}  // namespace qd::screens::lessons
