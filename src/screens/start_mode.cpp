#include "screens/start_mode.hpp"

#include "screens/play_screen.hpp"

namespace qd {

std::unique_ptr<Screen> startMode(Context& context, const RunRequest& request) {
    return std::make_unique<PlayScreen>(context, request);
}

}  // namespace qd
