#pragma once

#include <memory>

#include "game/recorder.hpp"
#include "screens/screen.hpp"

namespace qd::screens {

std::unique_ptr<Screen> makeResultsScreen(Context& context, game::RunRequest request,
                                          game::RunReport report);

}  // namespace qd::screens
