#include "race/entrant.hpp"

#include <string>

namespace qd::race {
namespace {

/// A profile's longest name, and a number to tell two apart.
constexpr std::size_t kLongestName = 27;

bool isNameCharacter(char32_t character) {
    const Script script = scriptOf(character);
    return (script != Script::None && script != Script::Other) ||
           TextView{U"0123456789 -'._"}.find(character) != TextView::npos;
}

/// As it reads to someone who sees through spaces, marks and digits that stand for letters.
Text undisguised(TextView name) {
    constexpr TextView kDisguises = U"013457@$!";
    constexpr TextView kMeant = U"oieastasi";
    Text plain;
    for (const char32_t character : name) {
        if (const std::size_t found = kDisguises.find(character); found != TextView::npos) {
            plain += kMeant[found];
        } else if (isLetter(character)) {
            plain += lookAlikeOf(character);
        }
    }
    return plain;
}

}  // namespace

Text screened(TextView name, const typing::BlockList& blocked) {
    Text shown;
    for (const char32_t character : name) {
        const char32_t plain = plainKey(character);
        const bool isSpare = plain == U' ' && (shown.empty() || shown.back() == U' ');
        if (isNameCharacter(plain) && !isSpare && shown.size() < kLongestName) {
            shown += plain;
        }
    }
    shown.erase(shown.find_last_not_of(U' ') + 1);
    const TextView unnumbered = name.substr(0, name.find_last_not_of(U" 0123456789") + 1);
    const bool isUnfit =
        blocked.blocks(name) || blocked.blocks(shown) || blocked.blocks(undisguised(unnumbered));
    return isUnfit ? Text{} : shown;
}

Racer screened(Racer racer, const typing::BlockList& blocked) {
    const Text name = screened(racer.name, blocked);
    racer.name = name.empty() ? givenNameOf(racer.runner) : name;
    return racer;
}

Text givenNameOf(Runner runner) {
    Text name = toText(nameOf(runner));
    name.front() = upperCase(name.front());
    return name;
}

Text distinctName(const Text& name, const std::vector<Text>& taken) {
    const auto isTaken = [&](const Text& wanted) {
        return std::ranges::any_of(
            taken, [&](const Text& other) { return caseless(other) == caseless(wanted); });
    };
    Text distinct = name;
    for (int number = 2; isTaken(distinct); ++number) {
        distinct = name.substr(0, kLongestName - 3) + toText(" " + std::to_string(number));
    }
    return distinct;
}

}  // namespace qd::race
