#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// Before each hazard stands a board with its badge, large, which is ticked when its word is typed.
class Signposts final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override;
    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override;

private:
    struct Board {
        Px distance;
        Badge badge{};
        bool ticked = false;
    };

    /// They outlast their words, which are dropped while still in sight.
    std::map<WordNumber, Board> boards_;
};

}  // namespace qd::screens::stage
