#pragma once

#include "screens/spelling/screen.hpp"
#include "screens/test_game.hpp"

namespace qd::screens {

/// The game with a list of the player's own, called `week`.
class Speller : public TestGame {
public:
    explicit Speller(std::string_view list, std::string_view settings = {})
        : TestGame{std::nullopt, settings} {
        folder().write("words/week.csv", list);
    }

    void begin(game::SpellingChoice choice = {}) {
        open(spelling::start(
            context(), {.mode = Mode::Spelling, .words = "week", .spelling = std::move(choice)}));
        wait(kTick);
    }

    void answer(std::string_view text) {
        type(text, kTick);
        press(Command::Enter);
    }

    /// A wrong answer, and the copy.
    void miss(std::string_view text) {
        answer(text);
        answer(asked());
    }

    void passDays(int days) {
        context().today = [day =
                               std::chrono::sys_days{context().today()} + std::chrono::days{days}] {
            return std::chrono::year_month_day{day};
        };
    }

    std::string asked() const { return all<QuestionAsked>().back().word; }

    std::vector<std::string> said() const {
        std::vector<std::string> texts;
        const Speak last = all<Speak>().back();
        std::ranges::transform(last.phrases, std::back_inserter(texts), &Phrase::text);
        return texts;
    }
};

}  // namespace qd::screens
