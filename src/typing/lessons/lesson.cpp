#include "typing/lessons/lesson.hpp"

#include <algorithm>
#include <utility>

namespace qd::typing {
namespace {

constexpr int kLessonsBetweenChallenges = 3;
constexpr std::string_view kKeysLesson = "keys ";

std::vector<Text> inTwos(TextView keys) {
    std::vector<Text> groups;
    for (std::size_t first = 0; first < keys.size(); first += 2) {
        groups.emplace_back(keys.substr(first, 2));
    }
    return groups;
}

/// From the index fingers outwards, and then the keys between the hands.
std::vector<Text> homeRowGroups(const KeyboardLayout& layout) {
    using enum Finger;
    Text keys;
    for (const Finger finger : {LeftIndex, RightIndex, LeftMiddle, RightMiddle, LeftRing, RightRing,
                                LeftLittle, RightLittle}) {
        keys += layout.homeOf(finger).plain;
    }
    for (const BoardKey& key : layout.keys) {
        if (key.row == kHomeRow && (key.finger == LeftIndex || key.finger == RightIndex)) {
            keys += key.plain;
        }
    }
    // A Greek little finger rests on a dead key, which is taught with the accents.
    std::vector<Text> groups = inTwos(joined({}, keys));
    for (Text& group : groups) {
        std::erase_if(group, [](char32_t key) { return key == 0 || isCombining(key); });
    }
    std::erase(groups, Text{});
    return groups;
}

/// What the same reach of the other hand types.
char32_t mirrorOf(const KeyboardLayout& layout, char32_t letter) {
    const int span =
        layout.homeOf(Finger::LeftIndex).column + layout.homeOf(Finger::RightIndex).column;
    const auto own = std::ranges::find(layout.keys, letter, &BoardKey::plain);
    const auto other = std::ranges::find_if(layout.keys, [&](const BoardKey& key) {
        return own != layout.keys.end() && key.row == own->row && key.column + own->column == span;
    });
    return other != layout.keys.end() && other != own ? other->plain : char32_t{};
}

/// The same reach with each hand where both are letters, and the commonest letters first.
std::vector<Text> letterGroups(const KeyboardLayout& layout, Text taught) {
    std::vector<Text> groups;
    Text alone;
    for (const char32_t letter : layout.letters) {
        if (holds(taught, letter)) {
            continue;
        }
        const char32_t mirror = mirrorOf(layout, letter);
        if (holds(layout.letters, mirror) && !holds(taught, mirror)) {
            const bool leads = isLeft(layout.pressesFor(letter).back().key.finger);
            groups.push_back(leads ? Text{letter, mirror} : Text{mirror, letter});
            taught += groups.back();
        } else {
            alone += letter;
            taught += letter;
        }
    }
    std::ranges::move(inTwos(alone), std::back_inserter(groups));
    std::ranges::stable_sort(groups, {}, [&layout](const Text& group) {
        return layout.letters.find(group.front()) + layout.letters.find(group.back());
    });
    return groups;
}

/// One for each Shift key.
std::vector<Text> capitalGroups(const KeyboardLayout& layout) {
    std::vector<Text> groups(2);
    for (const char32_t capital : capitalsOf(layout)) {
        groups[isLeft(layout.pressesFor(capital).back().key.finger) ? 0 : 1] += capital;
    }
    std::erase(groups, Text{});
    return groups;
}

}  // namespace

Text joined(Text keys, TextView more) {
    for (const char32_t key : more) {
        if (!holds(keys, key)) {
            keys += key;
        }
    }
    return keys;
}

Text keysTaughtBy(std::string_view lesson) {
    return lesson.starts_with(kKeysLesson) && isUtf8(lesson)
               ? toText(lesson.substr(kKeysLesson.size()))
               : Text{};
}

Text capitalsOf(const KeyboardLayout& layout) {
    Text capitals;
    for (const char32_t letter : layout.letters) {
        const char32_t capital = upperCase(letter, layout.casing());
        const std::vector<KeyPress> presses = layout.pressesFor(capital);
        if (capital != letter && !holds(capitals, capital) && presses.size() == 1 &&
            !presses.front().withAltGr) {
            capitals += capital;
        }
    }
    return capitals;
}

std::vector<Lesson> syllabusFor(const KeyboardLayout& layout) {
    std::vector<Lesson> lessons;
    Text keys;
    bool bossIsNext = false;
    const auto addStage = [&](LessonStage stage, const std::vector<Text>& groups) {
        int sinceChallenge = 0;
        for (const Text& fresh : groups) {
            keys = joined(keys, fresh);
            lessons.push_back(
                {std::string{kKeysLesson} + toUtf8(fresh), LessonKind::Keys, stage, fresh, keys});
            if (++sinceChallenge == kLessonsBetweenChallenges || &fresh == &groups.back()) {
                sinceChallenge = 0;
                const bool isBoss = std::exchange(bossIsNext, !bossIsNext);
                lessons.push_back({.name = (isBoss ? "boss " : "rush ") + toUtf8(fresh),
                                   .kind = isBoss ? LessonKind::Boss : LessonKind::Rush,
                                   .stage = stage,
                                   .keys = keys});
            }
        }
    };
    Text digits{kDigitOrder};
    std::erase_if(digits, [&layout](char32_t digit) { return layout.pressesFor(digit).empty(); });

    addStage(LessonStage::HomeRow, homeRowGroups(layout));
    addStage(LessonStage::Letters, letterGroups(layout, keys));
    addStage(LessonStage::Accents, inTwos(layout.accents));
    addStage(LessonStage::Capitals, capitalGroups(layout));
    addStage(LessonStage::Digits, inTwos(digits));
    addStage(LessonStage::Punctuation, inTwos(layout.punctuation));
    addStage(LessonStage::RareLetters, inTwos(layout.rare));
    lessons.push_back(
        {.name = "review", .kind = LessonKind::Review, .stage = LessonStage::Review, .keys = keys});
    return lessons;
}

}  // namespace qd::typing
