#include "screens/start_mode.hpp"

#include "screens/play/screen.hpp"
#include "screens/prism/levels_screen.hpp"

namespace qd {

std::unique_ptr<Screen> startMode(Context& context, const RunRequest& request) {
    if (request.mode == Mode::Prism) {
        return makePrismMode(context, request);
    }
    return std::make_unique<PlayScreen>(context, request);
}

}  // namespace qd
