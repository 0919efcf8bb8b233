#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "core/units.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

/// How much was typed in how long, over any number of lines.
struct Stint {
    Chars typed;
    Seconds took{};

    void add(const Stint& more) {
        typed += more.typed;
        took += more.took;
    }
    std::optional<Wpm> speed() const {
        return took > 0s ? std::optional{toWpm(typed / took)} : std::nullopt;
    }
};

/// A short line to copy with no clock in sight. It waits at each character for the right key.
class CopyLine {
public:
    CopyLine(Text text, CaseRule letterCase, Casing casing = Casing::Usual)
        : text_{std::move(text)}, rules_{.letterCase = letterCase, .casing = casing} {}

    /// Returns whether the key was right. Not once it is done.
    bool press(char32_t key, Seconds now) {
        if (!rules_.accepts(key, text_[place_])) {
            slips_ += std::exchange(slipped_, true) ? 0 : 1;
            return false;
        }
        if (place_++ > 0) {
            stint_.add({Chars{1.0}, std::min(now - lastKeyAt_, kLongestWait)});
        }
        lastKeyAt_ = now;
        slipped_ = false;
        return true;
    }

    const Text& text() const { return text_; }
    std::size_t place() const { return place_; }
    bool isDone() const { return place_ == text_.size(); }
    std::optional<char32_t> wanted() const {
        return isDone() ? std::nullopt : std::optional{text_[place_]};
    }
    bool showsSlip() const { return slipped_; }
    const Stint& stint() const { return stint_; }
    /// The share of characters that were right at the first try.
    Percent accuracy() const {
        return {100.0 - 100.0 * slips_ / static_cast<double>(text_.size())};
    }

private:
    /// Anything longer is a break.
    static constexpr Seconds kLongestWait{8.0};

    Text text_;
    TypingRules rules_;
    std::size_t place_{};
    int slips_{};
    bool slipped_ = false;
    Seconds lastKeyAt_{};
    Stint stint_;
};

}  // namespace qd::typing
