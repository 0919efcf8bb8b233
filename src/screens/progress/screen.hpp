#pragma once

#include <memory>

#include "screens/screen.hpp"

namespace qd::screens {

struct Context;

/// Speed and accuracy over time, records and weak keys. It pops itself when left.
std::unique_ptr<Screen> makeProgressScreen(Context& context);

}  // namespace qd::screens
