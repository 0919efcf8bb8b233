#pragma once

#include "core/text/text_file.hpp"
#include "typing/adaptation/skills.hpp"

namespace qd::typing {

inline std::filesystem::path layoutFile(const std::string& name) {
    return std::filesystem::path{QUILLDASH_CHECKOUT} / "assets/layouts" / (name + ".txt");
}

inline std::vector<Text> plainWordsOf(const std::string& list) {
    const std::string text = readTextFile(QUILLDASH_CHECKOUT "/assets/words/" + list + ".txt");
    std::vector<Text> words{{}};
    for (const std::string_view line : linesOf(text)) {
        for (const char32_t character : line.starts_with('#') ? Text{} : toText(line) + U' ') {
            if (character != U' ') {
                words.back() += character;
            } else if (!words.back().empty()) {
                words.emplace_back();
            }
        }
    }
    words.pop_back();
    return words;
}

struct Habits {
    Millis gap = 200ms;
    /// These take `slowBy` times as long.
    Text slowOn;
    /// Every third try of these begins with a slip.
    Text wrongOn;
    int slowBy = 2;
};

inline KeyLog logOfTyping(std::span<const Text> words, const Habits& habits = {}) {
    KeyLog log;
    Millis time{};
    int tries = 0;
    for (const Text& word : words) {
        for (const char32_t letter : word + U' ') {
            if (habits.wrongOn.find(letter) != Text::npos && ++tries % 3 == 0) {
                log.push_back({time += habits.gap, U'#', letter, Verdict::Wrong});
            }
            time += habits.gap * (habits.slowOn.find(letter) == Text::npos ? 1 : habits.slowBy);
            log.push_back({time, letter, letter, Verdict::Earned});
        }
    }
    return log;
}

inline Skills skillsAfter(const KeyLog& log, const std::string& layout = "qwerty") {
    Skills skills;
    learn(skills, samplesOf(log, readLayout(layoutFile(layout)), CaseRule::Ignore));
    return skills;
}

}  // namespace qd::typing
