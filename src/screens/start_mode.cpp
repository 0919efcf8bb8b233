#include "screens/start_mode.hpp"

#include "screens/play_screen.hpp"
#include "screens/prism_list_screen.hpp"

namespace qd {

std::unique_ptr<Screen> startMode(Context& context, const RunRequest& request) {
    if (request.mode == Mode::Prism) {
        return makePrismMode(context, request);
    }
    return std::make_unique<PlayScreen>(context, request);
}

}  // namespace qd
