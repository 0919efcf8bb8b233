#pragma once

#include <memory>

#include "game/classroom/overview.hpp"
#include "screens/context.hpp"

// What the buttons of the grown-ups' screen open.
namespace qd::screens::grown_ups {

/// Its name and look, and merging or deleting it.
std::unique_ptr<Screen> openMember(Context& context, const game::Member& member);
std::unique_ptr<Screen> openClassList(Context& context);
std::unique_ptr<Screen> openWork(Context& context);
std::unique_ptr<Screen> openImport(Context& context);

}  // namespace qd::screens::grown_ups
