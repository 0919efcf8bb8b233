#pragma once

#include <algorithm>

#include "game/modes/spec.hpp"

namespace qd::game {

/// From the chosen list, with the layout's own if it has few words in the keyboard's script.
inline void prepareLesson(const RunDraft& draft) {
    // A shorter list, such as a week's spellings, has too few words for each key.
    constexpr std::ptrdiff_t kEnoughWords = 200;
    Services& services = draft.services;
    draft.report.lessonBefore = services.trainer.lesson(services.settings);
    draft.setup.typing.letterCase = draft.report.lessonBefore->letterCase();
    const typing::KeyboardLayout& layout = services.layout();
    std::vector<Text>& entries = draft.vocabulary.entries;
    const auto isInScript = [&layout](const Text& entry) {
        return scriptOf(entry.front()) == scriptOf(layout.letters.front());
    };
    if (std::ranges::count_if(entries, isInScript) < kEnoughWords) {
        const auto own = services.builtInList(layout.words);
        entries.insert(entries.begin(), own->entries.begin(), own->entries.end());
    }
    entries = lessonText(services.trainer.lesson(services.settings), layout, entries,
                         *services.blocked, draft.setup.seed);
    draft.vocabulary.order = typing::WordOrder::Prose;
}

inline Text lessonSubtitle(const RunReport& report, const Services& /*services*/) {
    return tr(titleOf(report.lessonBefore->stage));
}

inline constexpr ModeSpec kLessonsMode{
    .mode = Mode::Lessons,
    .name = message("Lessons"),
    .label = message("Lessons"),
    .blurb = message("New to typing? Start with six letters, and see which finger takes each."),
    .icon = "icon-check",
    .group = TitleGroup::Learn,
    .entrance = Entrance::Lessons,
    .end = RunEnd::FinishLine,
    .teaches = true,
    .prepare = prepareLesson,
    .subtitle = lessonSubtitle};

}  // namespace qd::game
