#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/typing_test/choice.hpp"
#include "screens/context.hpp"

namespace qd::screens::typing_test {

/// The groups of the line, from the left.
enum class Dial : std::uint8_t { Measure, Size, Punctuation, Numbers, Common, Errors, Plain };

/// All that the line sets: the profile's choice, and the `errors` setting.
struct LineState {
    game::TestChoice choice;
    bool freeErrors = false;
    Dial focus = Dial::Measure;
};

/// The line above a test. Left and Right choose a group, and Up and Down change it.
class OptionLine {
public:
    /// `changed` hears of each change, by key or by mouse.
    OptionLine(Context& context, LineState state, std::function<void()> changed)
        : context_{context}, state_{state}, changed_{std::move(changed)} {}

    const LineState& state() const { return state_; }
    /// Returns whether the stroke was the line's.
    bool handle(const Stroke& stroke);
    ui::Node view();
    /// What the group with the focus does.
    Text help() const;

private:
    struct Chip {
        Text label;
        bool isOn = false;
        std::function<void(LineState&)> pick;
    };

    std::vector<Dial> dials() const;
    std::vector<Chip> chipsOf(Dial dial) const;
    std::vector<Chip> sizeChips() const;
    void pick(Dial dial, std::size_t chip);
    void turn(int way);
    bool enterCount(const Stroke& stroke);
    ui::Node groupOf(Dial dial, bool showsAll);

    Context& context_;
    LineState state_;
    std::function<void()> changed_;
    /// The digits so far, while a count of the player's own is being entered.
    std::optional<std::string> digits_;
};

}  // namespace qd::screens::typing_test
