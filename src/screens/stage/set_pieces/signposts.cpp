#include "screens/stage/set_pieces/signposts.hpp"

#include "screens/stage/motion.hpp"
#include "screens/stage/things.hpp"

namespace qd::screens::stage {

void Signposts::update(const run::Run& run, const Moment& moment) {
    const run::RunState state = run.state();
    if (moment.cut) {
        boards_.clear();
    }
    const auto& words = state.course.words();
    for (WordNumber word = words.first(); state.course.isBuilt(word); ++word) {
        const run::Stretch& stretch = words[word];
        const auto badge = badgeOf(run, word);
        if (badge && stretch.plan.isHazard() && stretch.plan.setPiece() == SetPiece::Signposts) {
            boards_.try_emplace(word, Board{stretch.takeOff - 130_px, *badge});
        }
        if (const auto board = boards_.find(word); board != boards_.end()) {
            board->second.ticked = stretch.typed && !stretch.crashed;
        }
    }
    const Px first = state.world.track.tiles().front().distance;
    std::erase_if(boards_, [first](const auto& board) { return board.second.distance < first; });
}

void Signposts::describe(const run::Run& run, const Moment& /*moment*/, Scene& scene) const {
    for (const auto& [word, board] : boards_) {
        const Vec2 foot = run.state().world.placeOf({board.distance});
        scene.props.push_back(
            {.name = "lesson", .variant = nameOf(board.badge), .place = still(foot)});
        if (board.ticked) {
            const Vec2 corner = foot + Vec2{62.0, -222.0};
            scene.props.push_back({.name = "lesson", .variant = "tick", .place = still(corner)});
        }
    }
}

}  // namespace qd::screens::stage
