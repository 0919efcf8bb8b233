#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/language/translation.hpp"
#include "game/adventure/feathers.hpp"
#include "history/adventure/progress.hpp"
#include "run/run_setup.hpp"

namespace qd::game {

struct UnlockSpec {
    /// The total that wins it.
    Feathers at;
    /// A card that joins the deck, a runner or a trail.
    std::variant<KindName, Runner, Trail> prize;

    /// In events.
    KindName name() const;
    /// "New card: spark", "New runner: Pip".
    Text title() const;
    /// One sentence on what it does.
    Text detail() const;
    /// `card-NAME`, `portrait-NAME` or `trail-NAME`.
    std::string sprite() const;
};

/// In the order that they come.
std::span<const UnlockSpec> unlockSpecs();

/// From every medal and mission.
Feathers feathersOf(const history::Progress& progress);

struct NextUnlock {
    /// Null once everything is unlocked.
    const UnlockSpec* unlock{};
    Feathers missing;
    /// From 0 at the unlock before it, to 1.
    double share = 1.0;
};
NextUnlock nextUnlockAt(Feathers held);

/// Those that can be chosen with `History::chooseOutfit`. Quill comes first.
std::vector<Runner> runnersAt(Feathers held);
Text titleOf(Runner runner);
Text titleOf(Trail trail);
/// What the runner starts with, in a run that has cards. Quill has none.
std::optional<KindName> cardOf(Runner runner);

/// Gives a run the profile's runner and trail, the runner's card, and the deck so far. One that is
/// the same for everyone gets only the look.
void equip(run::RunSetup& setup, const history::Progress& progress);

}  // namespace qd::game
