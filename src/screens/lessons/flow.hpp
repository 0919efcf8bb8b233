#pragma once

#include <memory>

#include "game/run_report.hpp"
#include "screens/context.hpp"

// The lessons' screens, each of which takes the place of the one before.
namespace qd::screens::lessons {

/// Asks a newcomer whether they can type already.
std::unique_ptr<Screen> openWelcome(Context& context, game::RunRequest request);
std::unique_ptr<Screen> openPlacement(Context& context, game::RunRequest request);
std::unique_ptr<Screen> openPath(Context& context, game::RunRequest request);
/// The lesson that the request chooses, from its warm-up unless it has had that.
std::unique_ptr<Screen> openLesson(Context& context, const game::RunRequest& request);
std::unique_ptr<Screen> openWarmUp(Context& context, game::RunRequest request,
                                   game::LessonPlan plan);
std::unique_ptr<Screen> openRun(Context& context, const game::RunRequest& request);
std::unique_ptr<Screen> openResults(Context& context, game::RunRequest request,
                                    game::RunReport report);

/// With the sound of a choice.
inline void goOn(Context& context, std::unique_ptr<Screen> screen,
                 Chime chime = Chime::MenuChoose) {
    context.screens.replace(std::move(screen));
    context.events.emplace_back(chime);
}

}  // namespace qd::screens::lessons
