#include "typing/lessons/lesson.hpp"

#include <algorithm>

namespace qd::typing {
namespace {

constexpr std::size_t kCapitalsAtOnce = 5;
constexpr std::size_t kSignsAtOnce = 2;
// From the index fingers outwards, one for each hand.
constexpr TextView kDigitOrder = U"4738291056";

struct CourseStep {
    LessonStage stage{};
    Text keys;
};

std::vector<CourseStep> courseFor(const KeyboardLayout& layout) {
    Text capitals;
    for (const char32_t letter : layout.letters) {
        const char32_t capital = upperCase(letter);
        if (capital != letter && layout.pressesFor(capital).size() == 1) {
            capitals += capital;
        }
    }
    std::vector<CourseStep> steps;
    const auto add = [&steps](LessonStage stage, TextView keys, std::size_t atOnce) {
        for (std::size_t first = 0; first < keys.size(); first += atOnce) {
            steps.push_back({stage, Text{keys.substr(first, atOnce)}});
        }
    };
    const TextView letters = layout.letters;
    add(LessonStage::Letters, letters.substr(0, kFirstLetters), kFirstLetters);
    add(LessonStage::Letters, letters.substr(kFirstLetters), 1);
    add(LessonStage::Capitals, capitals, kCapitalsAtOnce);
    add(LessonStage::Digits, kDigitOrder, kSignsAtOnce);
    add(LessonStage::Punctuation, layout.punctuation, kSignsAtOnce);
    return steps;
}

}  // namespace

Lesson lessonFor(const KeyboardLayout& layout, const Skills& skills, Wpm target) {
    const auto skillOf = [&skills](char32_t key) {
        const auto found = skills.find({key});
        return found == skills.end() ? Skill{} : found->second;
    };
    // Judged by a key's best, so that a bad day takes no letter away.
    const auto nearness = [&](char32_t key) {
        const auto best = skillOf(key).best;
        return best ? toWpm(Chars{1.0} / *best) / target : 0.0;
    };

    Lesson lesson;
    const std::vector<CourseStep> course = courseFor(layout);
    for (auto step = course.begin(); step != course.end(); ++step) {
        lesson.stage = step->stage;
        lesson.unlocked += step->keys;
        lesson.focus = step->keys;
        std::erase_if(lesson.focus, [&](char32_t key) { return nearness(key) >= 1.0; });
        if (!lesson.focus.empty()) {
            std::ranges::stable_sort(lesson.focus, {}, nearness);
            const auto judged = std::ranges::find_if(
                lesson.focus, [&](char32_t key) { return skillOf(key).best.has_value(); });
            if (judged != lesson.focus.end()) {
                lesson.speed = target * nearness(*judged);
            }
            lesson.next = step + 1 == course.end() ? Text{} : (step + 1)->keys;
            return lesson;
        }
    }
    lesson.stage = LessonStage::Review;
    lesson.focus = {
        std::ranges::max(lesson.unlocked, {}, [&](char32_t key) { return skillOf(key).cost(); })};

    return lesson;
}

}  // namespace qd::typing
