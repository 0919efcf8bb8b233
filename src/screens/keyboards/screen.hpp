#pragma once

#include <functional>
#include <memory>

#include "screens/context.hpp"

namespace qd::screens::keyboards {

/// Opens the screen that comes once a layout has been chosen.
using Sequel = std::function<std::unique_ptr<Screen>()>;

/// Every layout by its title, to search and to choose from.
std::unique_ptr<Screen> open(Context& context);
/// Has three keys pressed, and offers the layouts that type those.
std::unique_ptr<Screen> openQuiz(Context& context, Sequel sequel);

/// The `layout` setting as a player reads it.
Text settingShown(Context& context);
/// The values of that setting, in the order of the list. It reads every layout.
std::vector<std::string> choices(const Context& context);

}  // namespace qd::screens::keyboards
