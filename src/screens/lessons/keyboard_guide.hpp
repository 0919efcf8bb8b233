#pragma once

#include <vector>

#include "game/lessons/plan.hpp"
#include "run/run.hpp"
#include "screens/context.hpp"
#include "screens/lessons/hands.hpp"

namespace qd::screens::lessons {

/// The keyboard above a lesson's run. It fades for words whose keys are all known, and comes back
/// at a hesitation or a slip.
class KeyboardGuide {
public:
    KeyboardGuide(Context& context, const game::LessonPlan& plan);

    void update(const run::Run& run);
    ui::Node view() const;

private:
    bool isNeeded(const run::Run& run);
    std::span<const typing::KeyPress> pressNow() const;

    Context& context_;
    const typing::KeyboardLayout& layout_;
    Text keys_;
    /// Those of them that need no picture.
    Text known_;
    Seconds hesitation_;
    Hands hands_{layout_};
    std::vector<typing::KeyPress> presses_;
    /// From 0, when it has gone, to 1.
    double presence_ = 1.0;
    bool isAside_ = false;
    Chars caret_;
    Seconds sinceKey_{};
    /// The word in which the learner last faltered.
    std::optional<WordNumber> faltered_;
};

}  // namespace qd::screens::lessons
