#pragma once

#include <algorithm>
#include <sstream>
#include <string>

#include "typing/figures.hpp"
#include "typing/keyboard/warning.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::typing {

/// A ribbon and the keys typed at it. `<` is Backspace, `^` Ctrl+Backspace and `|` Enter.
class TestRibbon {
public:
    explicit TestRibbon(const std::string& text, TypingRules rules = {})
        : matcher_{rules}, rules_{rules} {
        std::istringstream words{text};
        for (std::string word; words >> word;) {
            matcher_.append(toText(word));
        }
    }

    TestRibbon& offer(Offer offer, std::vector<Text> spellings) {
        matcher_.offers().open(offer, std::move(spellings));
        return *this;
    }

    /// The keys are spread evenly over `time`.
    TestRibbon& type(TextView keys, Millis time = 3s) {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            if (keys[index] == U'<') {
                matcher_.backspace();
                continue;
            }
            if (keys[index] == U'^') {
                matcher_.takeBackWord();
                continue;
            }
            const auto at = time * static_cast<std::ptrdiff_t>(index) /
                            std::max<std::ptrdiff_t>(1, std::ssize(keys) - 1);
            for (const Step& step :
                 keys[index] == U'|' ? matcher_.enter(at) : matcher_.press(keys[index], at)) {
                note(step);
            }
        }
        return *this;
    }

    /// What is left of the current word.
    std::string rest() const {
        return matcher_.atEnd()
                   ? ""
                   : toUtf8(matcher_.words()[matcher_.current()].substr(matcher_.typed()));
    }
    const std::vector<std::string>& finished() const { return finished_; }
    Figures figures() const { return figuresOf(matcher_.log()); }
    int errors() const { return figures().errors; }
    int freshSideKeys() const { return freshSideKeys_; }
    /// How many letters the run has been told of, each of which fires a shot.
    int lettersPaid() const { return lettersPaid_; }
    int count(Verdict verdict) const {
        return static_cast<int>(std::ranges::count(matcher_.log(), verdict, &Keystroke::verdict));
    }
    std::optional<KeyboardWarning> warning() const { return warningFor(matcher_.log(), rules_); }
    const Matcher& matcher() const { return matcher_; }

private:
    void note(const Step& step) {
        if (const auto* word = std::get_if<WordTyped>(&step)) {
            finished_.push_back(toUtf8(word->text));
        } else if (const auto* side = std::get_if<SideWordTyped>(&step)) {
            finished_.push_back("+" + toUtf8(side->text));
        } else if (const auto* key = std::get_if<SideKeyTyped>(&step)) {
            freshSideKeys_ += key->fresh ? 1 : 0;
        } else if (std::holds_alternative<LetterTyped>(step)) {
            ++lettersPaid_;
        }
    }

    Matcher matcher_;
    TypingRules rules_;
    std::vector<std::string> finished_;
    int freshSideKeys_{};
    int lettersPaid_{};
};

}  // namespace qd::typing
