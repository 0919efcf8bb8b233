#include "screens/play/coach.hpp"

#include "core/translation.hpp"
#include "typing/keyboard/warning.hpp"

namespace qd::screens::play {
namespace {

/// A newcomer is taught through this many words.
constexpr WordNumber kTeachingWords{14};

Text waitingHint(const run::Run& run) {
    const run::RunState& state = run.state();
    if (run.clock() > 0s) {
        return tr("Type the next letter to go on");
    }
    return state.setup.hideWords
               ? tr("Read each word, then type it from memory")
               : tr("Type to run. Finish each marked word before Quill reaches it");
}

Text textOf(typing::KeyboardWarning warning) {
    switch (warning) {
        case typing::KeyboardWarning::CapsLock:
            return tr("Is Caps Lock on?");
        case typing::KeyboardWarning::NoKey:
            return tr("No key for that one? Press Enter to skip it");
        case typing::KeyboardWarning::Layout:
            break;
    }
    return tr("Those keys are in another alphabet: check your keyboard layout");
}

}  // namespace

Text hintFor(const run::Run& run, bool newcomer) {
    const run::RunState& state = run.state();
    const typing::KeyLog& log = state.matcher.log();
    if (const auto warning = state.matcher.isInWrongLayout()
                                 ? typing::KeyboardWarning::Layout
                                 : warningFor(log, state.setup.typing)) {
        return textOf(*warning);
    }
    if (run.phase() == run::Phase::Waiting) {
        return waitingHint(run);
    }
    if (run.phase() != run::Phase::Running) {
        return {};
    }
    if (state.tally.lastStand) {
        return tr("Last stand! Every crash now costs a life");
    }
    const auto hazard = state.course.firstWith(run::Cue::Waiting);
    if (hazard && state.course[*hazard].crashed && state.tally.rings == Rings{} &&
        state.setup.hasLives()) {
        return tr("No rings left: another crash costs a life");
    }
    if (newcomer && hazard && *hazard < kTeachingWords && *hazard <= state.matcher.current() + 1) {
        return tr(state.course[*hazard].plan.action().lesson);
    }
    return {};
}

}  // namespace qd::screens::play
