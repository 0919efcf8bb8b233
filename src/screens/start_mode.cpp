#include "screens/start_mode.hpp"

#include "game/modes/spec.hpp"
#include "screens/map/screen.hpp"
#include "screens/play/screen.hpp"
#include "screens/prism/levels_screen.hpp"

namespace qd::screens {

std::unique_ptr<Screen> startMode(Context& context, const game::RunRequest& request) {
    if (game::specOf(request.mode).entrance == game::Entrance::Map && !request.act) {
        return map::open(context, request);
    }
    const auto list = readWords(context, request);
    if (game::specOf(request.mode).entrance == game::Entrance::Puzzles) {
        return prism::open(context, request.puzzle, list->script);
    }
    return std::make_unique<play::PlayScreen>(context, prepareRun(context, request, *list));
}

}  // namespace qd::screens
