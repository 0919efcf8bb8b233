#include "typing/keyboard_warning.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace qd {
namespace {

bool isInAnotherScript(const Keystroke& key) {
    return isLetter(key.typed) && isLetter(key.wanted) &&
           scriptOf(key.typed) != scriptOf(key.wanted);
}

bool isUnwantedCapital(const Keystroke& key) {
    return isSlip(key.verdict) && key.typed != lowerCase(key.typed);
}

bool endsWith(std::span<const Keystroke> log, std::size_t count, bool (*test)(const Keystroke&)) {
    return log.size() >= count && std::ranges::all_of(log.last(count), test);
}

}  // namespace

std::optional<KeyboardWarning> warningFor(std::span<const Keystroke> log, TypingRules rules) {
    // The space after a word says nothing either way, and must not take the warning down.
    while (!log.empty() && log.back().typed == U' ') {
        log = log.first(log.size() - 1);
    }
    if (endsWith(log, 2, isInAnotherScript)) {
        return KeyboardWarning::Layout;
    }
    if (rules.letterCase == CaseRule::Strict && endsWith(log, 2, isUnwantedCapital)) {
        return KeyboardWarning::CapsLock;
    }
    return std::nullopt;
}

}  // namespace qd
