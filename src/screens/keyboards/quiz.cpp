#include <algorithm>
#include <utility>

#include "screens/keyboards/list.hpp"
#include "screens/keyboards/picture.hpp"
#include "typing/keyboard/recognition.hpp"

namespace qd::screens::keyboards {
namespace {

struct KeyToAskFor {
    typing::Probe probe;
    Message request;
};

/// Each can be found from a key that is the same on every keyboard.
constexpr std::array kKeysToAskFor{
    KeyToAskFor{{13}, message("Press the key just to the right of Tab.")},
    KeyToAskFor{{18}, message("Press the sixth key to the right of Tab.")},
    KeyToAskFor{{35}, message("Press the third key to the right of the right bump.")},
    KeyToAskFor{{36}, message("Press the fourth key to the right of the right bump.")},
    KeyToAskFor{{11}, message("Press the key just to the right of 0.")},
    KeyToAskFor{{2, true}, message("Hold Shift, and press the key with 2 on it.")},
    KeyToAskFor{{3, true}, message("Hold Shift, and press the key with 3 on it.")}};

typing::KeyboardQuiz newQuiz(const Context& context) {
    std::vector<typing::Probe> probes(kKeysToAskFor.size());
    std::ranges::transform(kKeysToAskFor, probes.begin(), &KeyToAskFor::probe);
    return {typing::readKeymaps(context.folders.assets / "layouts"), std::move(probes)};
}

class QuizScreen final : public Screen {
public:
    QuizScreen(Context& context, Sequel sequel)
        : context_{context},
          sequel_{std::move(sequel)},
          // Its keys are in a keymap's order.
          board_{context.trainer.layout("us")},
          quiz_{newQuiz(context)} {}

    std::string_view name() const override { return "three_keys"; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(input.stroke, Command::Enter)) {
            offer({});
        } else if (takesBack(input.stroke)) {
            quiz_ = newQuiz(context_);
            missed_.reset();
            context_.events.emplace_back(Chime::MenuBack);
        } else if (const auto* typed = std::get_if<Typed>(&input.stroke)) {
            missed_ =
                quiz_.answer(typed->character) ? std::nullopt : std::optional{typed->character};
            if (quiz_.isOver()) {
                offer(quiz_.remaining());
            } else {
                context_.events.emplace_back(missed_ ? Chime::Refuse : Chime::MenuMove);
            }
        }
    }

    ui::Node view() override {
        const typing::Probe probe = quiz_.question();
        return ui::titledPage(
            tr("Your keyboard"),
            tr("Key {number} of {count}",
               {{"number", quiz_.answered() + 1}, {"count", typing::KeyboardQuiz::kQuestions}}),
            ui::column({.padding = {18.0, 18.0}, .gap = 12.0, .fill = palette::kCard},
                       ui::text(request(),
                                {.size = 27.0, .colour = palette::kGold, .align = Align::Centre}),
                       blankPicture(board_, {board_.keys.at(probe.key), probe.withShift})),
            {{Command::Enter, tr("Choose from a list")},
             quiz_.answered() > 0 ? ui::KeyHint{Command::Backspace, tr("Start again")}
                                  : ui::KeyHint{Command::Escape, tr("Back")}});
    }

private:
    Text request() const {
        if (!missed_) {
            return tr(
                std::ranges::find(kKeysToAskFor, quiz_.question(), &KeyToAskFor::probe)->request);
        }
        return scriptOf(*missed_) == Script::Other
                   ? tr("Only Latin, Greek and Cyrillic keyboards can be used. Switch to one of "
                        "those.")
                   : tr("That seems to be another key. Try the lit one again.");
    }

    void offer(std::vector<std::string> likely) {
        context_.screens.replace(openList(context_, std::move(likely), sequel_));
        context_.events.emplace_back(Chime::MenuChoose);
    }

    Context& context_;
    Sequel sequel_;
    const typing::KeyboardLayout& board_;
    typing::KeyboardQuiz quiz_;
    /// What was last typed, if no layout has it there.
    std::optional<char32_t> missed_;
};

}  // namespace

std::unique_ptr<Screen> openQuiz(Context& context, Sequel sequel) {
    return std::make_unique<QuizScreen>(context, std::move(sequel));
}

}  // namespace qd::screens::keyboards
