#pragma once

#include <chrono>

#include "history/profile.hpp"
#include "typing/figures.hpp"

namespace qd {

inline constexpr std::chrono::sys_days kFirstDayPlayed{std::chrono::year{2025} / 1 / 1};

/// An ended 30 s sprint at a steady speed. Runs with other numbers are other runs, ten to a day.
inline history::PlayedRun steadySprint(int number, Wpm speed) {
    constexpr TextView kLine = U"the quick brown fox jumps over a lazy dog ";
    history::PlayedRun run{.token = history::RunToken{number},
                           .contest = {.mode = Mode::Sprint, .words = "english", .length = 30s},
                           .seed = static_cast<Seed>(number),
                           .startedAt = kFirstDayPlayed + number * 144min,
                           .day = kFirstDayPlayed + std::chrono::days{number / 10},
                           .result = {.ending = run::Ending::Bell}};
    run::RunResult& result = run.result;
    for (Seconds time{}; time < 29.999s; time += Chars{1.0} / toCharRate(speed)) {
        const char32_t letter = kLine[result.keys.size() % kLine.size()];
        result.keys.push_back({round<Millis>(time), letter, letter, typing::Verdict::Earned});
        result.ghost.push_back(result.keys.back().time);
    }
    result.summary = {.figures = figuresOf(result.keys, 30s), .score = {100 + number}};
    run.samples = samplesOf(result.keys, {}, typing::CaseRule::Ignore);
    return run;
}

}  // namespace qd
