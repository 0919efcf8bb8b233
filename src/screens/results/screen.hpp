#pragma once

#include <memory>

#include "game/recorder.hpp"
#include "screens/screen.hpp"

namespace qd {

std::unique_ptr<Screen> makeResultsScreen(Context& context, RunRequest request, RunReport report);

}  // namespace qd
