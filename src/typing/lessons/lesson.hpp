#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "typing/adaptation/skills.hpp"
#include "typing/block_list.hpp"
#include "typing/keyboard/layout.hpp"

namespace qd::typing {

enum class LessonStage : std::uint8_t { Letters, Capitals, Digits, Punctuation, Review };
constexpr Message titleOf(LessonStage stage) {
    return std::array{message("Letters"), message("Capitals"), message("Digits"),
                      message("Punctuation"), message("Review")}
        .at(static_cast<std::size_t>(stage));
}

/// How many letters the first lesson has.
inline constexpr std::size_t kFirstLetters = 6;

/// Where a player stands in the course. It follows from their skills, so it is not stored.
struct Lesson {
    LessonStage stage{};
    /// Every key that may come up, in the order of teaching.
    Text unlocked;
    /// The unlocked keys that are short of the target, weakest first. In review, the weakest key.
    Text focus;
    /// What unlocks next. Empty at the end of the course.
    Text next;
    /// The best speed of the slowest key in focus, if any has had enough tries to judge.
    std::optional<Wpm> speed;

    CaseRule letterCase() const {
        return stage == LessonStage::Letters ? CaseRule::Ignore : CaseRule::Strict;
    }
};

Lesson lessonFor(const KeyboardLayout& layout, const Skills& skills, Wpm target);

/// A lesson's text: those of `words` that its keys can spell, and drills if they are few.
std::vector<Text> lessonText(const Lesson& lesson, const KeyboardLayout& layout,
                             std::span<const Text> words, const BlockList& blocked, Seed seed);

}  // namespace qd::typing
