#include "history/lessons/standing.hpp"

#include <algorithm>

#include "history/lessons/tables.hpp"

namespace qd::history {
namespace {

LessonPages pagesFor(const LessonBook& book, const std::string& layout) {
    const auto own = book.find(layout);
    LessonPages pages = own != book.end() ? own->second : LessonPages{};
    if (const auto unclaimed = book.find({}); unclaimed != book.end() && pages.released.empty()) {
        pages.released = unclaimed->second.released;
    }
    return pages;
}

/// The letters that have been learnt on the layout that this one is like.
Text lettersBroughtTo(const typing::KeyboardLayout& layout, const LessonBook& book) {
    const auto other = layout.like.empty() ? book.end() : book.find(layout.like);
    if (other == book.end()) {
        return {};
    }
    Text keys = other->second.granted;
    for (const LessonTry& tried : other->second.tries) {
        if (tried.verdict.outcome == typing::LessonOutcome::Passed) {
            keys += typing::keysTaughtBy(tried.lesson);
        }
    }
    std::erase_if(keys, [&layout](char32_t key) { return !typing::holds(layout.letters, key); });
    return keys;
}

/// A sign on the home row is no reason to hold back someone who has every letter.
bool isGranted(const typing::Lesson& lesson, TextView granted) {
    return std::ranges::all_of(lesson.fresh, [&](char32_t key) {
        return typing::holds(granted, key) ||
               (lesson.stage == typing::LessonStage::HomeRow && !isLetter(key));
    });
}

}  // namespace

std::vector<LessonTry> Standing::triesAt(std::size_t lesson) const {
    std::vector<LessonTry> own;
    std::ranges::copy_if(tries, std::back_inserter(own), [&](const LessonTry& tried) {
        return tried.lesson == lessons.at(lesson).name;
    });
    return own;
}

int Standing::starsAt(std::size_t lesson) const {
    int stars = 0;
    for (const LessonTry& tried : triesAt(lesson)) {
        stars = std::max(stars, tried.verdict.stars);
    }
    return stars;
}

typing::LessonWork Standing::workAt(std::size_t lesson) const {
    typing::LessonWork work;
    for (const LessonTry& tried : triesAt(lesson)) {
        work.runs += tried.verdict.stars > 0 ? 1 : 0;
        work.presses += tried.verdict.presses;
    }
    return work;
}

Standing standingOf(const Profile& profile, const typing::KeyboardLayout& layout,
                    std::optional<Wpm> target) {
    LessonPages pages = pagesFor(profile.lessons, layout.name);
    Text granted = pages.granted + lettersBroughtTo(layout, profile.lessons);
    if (!pages.released.empty()) {
        granted += releasedKeys(layout, pages.released, target.value_or(typing::kReleasedTarget));
    }
    Standing standing{.lessons = syllabusFor(layout), .tries = std::move(pages.tries)};
    const std::vector<typing::Lesson>& lessons = standing.lessons;
    const std::size_t review = lessons.size() - 1;
    // A rush or a boss is skipped with the lessons before it.
    while (standing.reached < review && isGranted(lessons[standing.reached], granted)) {
        ++standing.reached;
    }
    for (const LessonTry& tried : standing.tries) {
        const auto lesson = std::ranges::find(lessons, tried.lesson, &typing::Lesson::name);
        if (lesson != lessons.end() && tried.verdict.outcome == typing::LessonOutcome::Passed) {
            const auto next = static_cast<std::size_t>(lesson - lessons.begin()) + 1;
            standing.reached = std::clamp(next, standing.reached, review);
        }
    }
    std::erase_if(granted, [&](char32_t key) { return !typing::holds(lessons.back().keys, key); });
    standing.unlocked = typing::joined(lessons[standing.reached].keys, granted);
    return standing;
}

void saveLessonTry(History& history, const std::string& layout, const LessonTry& tried) {
    history.change([&](Profile& profile) { profile.lessons[layout].tries.push_back(tried); },
                   [layout, tried](SQLite::Database& database, const std::string& profile) {
                       writeLessonTry(database, profile, layout, tried);
                   });
}

void grantKeys(History& history, const std::string& layout, const Text& keys) {
    if (typing::holdsAll(pagesFor(history.profile().lessons, layout).granted, keys)) {
        return;
    }
    history.change(
        [&](Profile& profile) {
            Text& granted = profile.lessons[layout].granted;
            granted = typing::joined(granted, keys);
            std::ranges::sort(granted);
        },
        [layout, keys](SQLite::Database& database, const std::string& profile) {
            writeGrant(database, profile, layout, keys);
        });
}

}  // namespace qd::history
