#include "history/spelling/book.hpp"

#include <algorithm>

namespace qd::history {

SpellingMark SpellingTest::mark() const {
    return {static_cast<int>(std::ranges::count(answers, true, &SpellingAnswer::right)), size};
}

std::map<Text, int> SpellingBook::misses() const {
    std::map<Text, int> counts;
    for (const SpellingTest& test : tests) {
        for (const SpellingAnswer& answer : test.answers) {
            if (!answer.right) {
                ++counts[answer.question.word];
            }
        }
    }
    return counts;
}

void SpellingBook::keep(const SpellingTest& test) {
    if (const auto kept = std::ranges::find(tests, test.token, &SpellingTest::token);
        kept != tests.end()) {
        *kept = test;
    } else {
        tests.insert(std::ranges::upper_bound(tests, test.day, {}, &SpellingTest::day), test);
    }
}

}  // namespace qd::history
