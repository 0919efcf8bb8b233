#pragma once

#include <memory>

#include "screens/screen.hpp"
#include "screens/trainer_recorder.hpp"

namespace qd {

std::unique_ptr<Screen> makeResultsScreen(Context& context, RunRequest request, RunReport report);

}  // namespace qd
