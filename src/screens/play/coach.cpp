#include "screens/play/coach.hpp"

#include "typing/keyboard/warning.hpp"

namespace qd::screens {
namespace {

/// A newcomer is taught through this many words.
constexpr WordNumber kTeachingWords{14};

TextView waitingHint(const run::Run& run) {
    const run::RunState& state = run.state();
    if (run.clock() > 0s) {
        return U"Type the next letter to go on";
    }
    return state.setup.hideWords ? U"Read each word, then type it from memory"
                                 : U"Type to run. Finish each marked word before Quill reaches it";
}

TextView textOf(typing::KeyboardWarning warning) {
    switch (warning) {
        case typing::KeyboardWarning::CapsLock:
            return U"Is Caps Lock on?";
        case typing::KeyboardWarning::NoKey:
            return U"No key for that one? Press Enter to skip it";
        case typing::KeyboardWarning::Layout:
            break;
    }
    return U"Those keys are in another alphabet: check your keyboard layout";
}

}  // namespace

Text hintFor(const run::Run& run, bool newcomer) {
    const run::RunState& state = run.state();
    const typing::KeyLog& log = state.matcher.log();
    if (const auto warning = state.matcher.isInWrongLayout()
                                 ? typing::KeyboardWarning::Layout
                                 : warningFor(log, state.setup.typing)) {
        return Text{textOf(*warning)};
    }
    if (run.phase() == run::Phase::Waiting) {
        return Text{waitingHint(run)};
    }
    if (run.phase() != run::Phase::Running) {
        return {};
    }
    if (state.tally.lastStand) {
        return U"Last stand! Every crash now costs a life";
    }
    const auto hazard = state.course.firstWith(run::Cue::Waiting);
    if (hazard && state.course[*hazard].crashed && state.tally.rings == Rings{} &&
        state.setup.hasLives()) {
        return U"No rings left: another crash costs a life";
    }
    if (newcomer && hazard && *hazard < kTeachingWords && *hazard <= state.matcher.current() + 1) {
        return tr(state.course[*hazard].plan.action().lesson);
    }
    return {};
}

}  // namespace qd::screens
