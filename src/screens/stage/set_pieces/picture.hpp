#pragma once

#include <memory>

#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// What a set piece adds to the stage. One lasts for the whole act, and no rule knows of it.
class SetPiecePicture {
public:
    struct Moment {
        /// The stage's, which stands still in a pause.
        Motion<Seconds> time;
        bool reducedMotion = false;
        /// The collision overlay is on, so the hero must be shown just where the rules have him.
        bool exact = false;
        /// He is back at a checkpoint, in a new world.
        bool cut = false;
    };

    SetPiecePicture() = default;
    virtual ~SetPiecePicture() = default;
    SetPiecePicture(const SetPiecePicture&) = delete;
    SetPiecePicture& operator=(const SetPiecePicture&) = delete;

    /// After each step of the run.
    virtual void update(const run::Run& /*run*/, const Moment& /*moment*/) {}
    /// The scene has its stage, tiles and things already, and any of them may be changed.
    virtual void describe(const run::Run& run, const Moment& moment, Scene& scene) const = 0;
};

/// From the rows of table.cpp. Null for a set piece that shows nothing.
std::unique_ptr<SetPiecePicture> makePicture(SetPiece kind);

}  // namespace qd::screens::stage
