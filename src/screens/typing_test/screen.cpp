#include "screens/typing_test/screen.hpp"

#include "screens/play/screen.hpp"

namespace qd::screens::typing_test {

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request) {
    return start(context, request);
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    return play::open(context, request);
}

Text status(Context& /*context*/) {
    return {};
}

}  // namespace qd::screens::typing_test
