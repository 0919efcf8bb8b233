#pragma once

#include "screens/keyboards/screen.hpp"

namespace qd::screens::keyboards {

/// The list, at first with only the `likely` layouts if there are any. Without a sequel, a choice
/// closes it.
std::unique_ptr<Screen> openList(Context& context, std::vector<std::string> likely, Sequel sequel);

}  // namespace qd::screens::keyboards
