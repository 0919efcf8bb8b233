#include "screens/start_mode.hpp"

#include "game/modes/spec.hpp"
#include "screens/lessons/screen.hpp"
#include "screens/map/screen.hpp"
#include "screens/play/screen.hpp"
#include "screens/prism/levels_screen.hpp"
#include "screens/races/screen.hpp"
#include "screens/spelling/screen.hpp"
#include "screens/typing_test/screen.hpp"
#include "screens/word_lists/screen.hpp"

namespace qd::screens {

std::unique_ptr<Screen> startMode(Context& context, const game::RunRequest& request) {
    switch (game::specOf(request.mode).entrance) {
        case game::Entrance::Lessons:
            return lessons::start(context, request);
        case game::Entrance::Spelling:
            return spelling::start(context, request);
        case game::Entrance::TypingTest:
            return typing_test::start(context, request);
        case game::Entrance::Races:
            return races::start(context, request);
        case game::Entrance::WordLists:
            return word_lists::start(context, request);
        case game::Entrance::Puzzles:
            return prism::open(context, request.puzzle,
                               context.languages.typedIn(*readWords(context, request)));
        case game::Entrance::Map:
            if (!request.act) {
                return map::open(context, request);
            }
            break;
        case game::Entrance::Run:
            break;
    }
    return play::open(context, request);
}

std::unique_ptr<Screen> openMode(Context& context, const game::RunRequest& request) {
    switch (game::specOf(request.mode).entrance) {
        case game::Entrance::Lessons:
            return lessons::open(context, request);
        case game::Entrance::Spelling:
            return spelling::open(context, request);
        case game::Entrance::TypingTest:
            return typing_test::open(context, request);
        case game::Entrance::Races:
            return races::open(context, request);
        case game::Entrance::WordLists:
            return word_lists::open(context);
        default:
            return startMode(context, request);
    }
}

}  // namespace qd::screens
