#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "run/run.hpp"
#include "scene/scene.hpp"
#include "screens/context.hpp"
#include "screens/stage/boss_dress.hpp"
#include "screens/stage/camera.hpp"
#include "screens/stage/flourish.hpp"
#include "screens/stage/set_pieces/picture.hpp"
#include "screens/stage/visitor.hpp"
#include "screens/stage/wayside.hpp"

namespace qd::screens::stage {

/// Watches a run tick by tick, and describes its course with the camera, the hero and the ghost.
class Stage {
public:
    Stage(const Context& context, const run::Run& run);

    /// After each step of the run.
    void update();
    /// Stops all motion where it is, until the next `update`.
    void hold();
    void describe(Scene& scene) const;

    /// How far the player is ahead of the ghost, while it still runs.
    std::optional<Chars> ghostLead() const { return ghostLead_; }

private:
    void lookAhead();
    void followHero(bool cut);
    void followGhost();
    SetPiecePicture::Moment moment(bool cut) const;

    const Context& context_;
    const run::Run& run_;
    Camera camera_;
    Wayside wayside_;
    Flourish flourish_;
    BossDress bossDress_;
    Visitor visitor_;
    std::vector<std::unique_ptr<SetPiecePicture>> setPieces_;
    StageView view_;
    std::vector<ArtName> coming_;
    int respawns_ = -1;
    std::optional<Chars> ghostLead_;
    /// From the hero to the ghost, along the track.
    Px ghostOffset_;
};

}  // namespace qd::screens::stage
