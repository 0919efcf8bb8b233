#include "typing/keyboard/warning.hpp"

#include <algorithm>

#include "core/spelling.hpp"

namespace qd::typing {
namespace {

constexpr TextView kCommonSigns = U" 0123456789.,-?!";

bool isInAnotherScript(const Keystroke& key) {
    return isLetter(key.typed) && isLetter(key.wanted) &&
           scriptOf(key.typed) != scriptOf(key.wanted);
}

bool isUnwantedCapital(const Keystroke& key) {
    return isSlip(key.verdict) && key.typed != lowerCase(key.typed);
}

/// At a character that the keyboard may lack, or hide behind AltGr or a dead key.
bool missesARareKey(const Keystroke& key) {
    const char32_t wanted = plainKey(key.wanted);
    const bool isCommon = isLetter(wanted) ? plainSpelling(wanted) == Text{wanted}
                                           : kCommonSigns.find(wanted) != TextView::npos;
    return key.verdict == Verdict::Wrong && !isCommon;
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
    if (endsWith(log, 2, missesARareKey)) {
        return KeyboardWarning::NoKey;
    }
    return std::nullopt;
}

}  // namespace qd::typing
