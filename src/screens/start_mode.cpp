#include "screens/start_mode.hpp"

#include "core/errors.hpp"

namespace qd {

std::unique_ptr<Screen> startMode(Context& /*context*/, const RunRequest& /*request*/) {
    throw BadInput{"This mode cannot be played yet"};
}

}  // namespace qd
