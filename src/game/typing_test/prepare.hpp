#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

bool hasTests(Mode mode);
/// A run of such a mode that is no drill.
bool isTest(const RunRequest& request);
bool isPlainTest(const Services& services, const RunRequest& request);

/// Gives each kind of test a contest of its own.
void nameTest(history::Contest& contest, const Services& services, const RunRequest& request);
/// Writes the text from the draft's vocabulary, and sets the rules.
void prepareTest(const RunDraft& draft);

/// The same kind of test, with new words.
RunRequest nextTest(RunRequest request);
/// The words of the test that had this seed.
RunRequest repeatedTest(RunRequest request, Seed seed);

}  // namespace qd::game
