#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/language/typed_language.hpp"
#include "puzzle/stage.hpp"
#include "screens/context.hpp"

namespace qd::screens::prism {

/// One visit to a Prism stage.
struct Visit {
    puzzle::Puzzle puzzle;
    /// Under the level's name.
    Text caption;
    /// What the history remembers a win by. A player's own level has none.
    std::optional<std::string> id;
    /// Whether it ends by itself after a win or the last try, as in a run.
    bool isTimed = false;
    /// Called as the screen pops itself.
    std::function<void(bool won)> onDone;
    /// What a win in a run brings.
    Message prize = message("You win a card for your run!");
};

std::unique_ptr<Screen> openLevel(Context& context, Visit visit, const TypedLanguage& language);
/// The stage that a run offers: the first level that the player has yet to solve.
std::unique_ptr<Screen> openStage(Context& context, std::function<void(bool won)> onDone,
                                  const TypedLanguage& language);

/// The lock of a door in an act: one of the easiest levels.
std::unique_ptr<Screen> openDoor(Context& context, std::function<void(bool won)> onDone,
                                 const TypedLanguage& language);

}  // namespace qd::screens::prism
