#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "core/text/unicode.hpp"
#include "game/typing_test/kind.hpp"

namespace qd::game {

/// What a test's records are kept under, besides its seconds and its difficulty.
struct TestName {
    std::string list;
    TestKind kind;
    bool freeErrors = false;
};

/// `english/count=25/punctuation`. A timed test with no option has its list's name alone. No file's
/// name has a slash, so no list can be taken for a kind of test.
std::string storedForm(const TestName& name);
TestName testNameFrom(std::string_view stored);

/// "30 s", "25 words" or "Short passage".
Text sizeText(const TestKind& kind, std::chrono::seconds length);
/// "english · punctuation · free errors"
Text optionsText(const TestName& name);

}  // namespace qd::game
