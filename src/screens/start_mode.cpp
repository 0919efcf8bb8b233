#include "screens/start_mode.hpp"

#include "game/modes/spec.hpp"
#include "screens/play/screen.hpp"
#include "screens/prism/levels_screen.hpp"

namespace qd {

std::unique_ptr<Screen> startMode(Context& context, const RunRequest& request) {
    const auto list = readWords(context, request);
    if (specOf(request.mode).entrance == Entrance::Puzzles) {
        return makePrismMode(context, request.puzzle, list->script);
    }
    return std::make_unique<PlayScreen>(context, prepareRun(context, request, *list));
}

}  // namespace qd
