#include "run/set_pieces/rides/balloon.hpp"
#include "run/set_pieces/rides/cart.hpp"
#include "run/set_pieces/rides/collapse.hpp"
#include "run/set_pieces/rides/gallery.hpp"
#include "run/set_pieces/rides/kites.hpp"
#include "run/set_pieces/rides/ledge.hpp"
#include "run/set_pieces/rides/press.hpp"
#include "run/set_pieces/rides/rival.hpp"
#include "run/set_pieces/rides/snowball.hpp"
#include "run/set_pieces/set_pieces.hpp"
#include "run/set_pieces/tricks/blizzard.hpp"
#include "run/set_pieces/tricks/code_gates.hpp"
#include "run/set_pieces/tricks/finale.hpp"
#include "run/set_pieces/tricks/giant_words.hpp"
#include "run/set_pieces/tricks/midge_cloud.hpp"
#include "run/set_pieces/tricks/night.hpp"
#include "run/set_pieces/tricks/prism_door.hpp"
#include "run/set_pieces/tricks/tide.hpp"

namespace qd::run {

std::unique_ptr<SetPieceRule> makeRule(SetPiece kind, const SetPieceRule::Parts& parts) {
    switch (kind) {
        case SetPiece::Collapse:
            return std::make_unique<rides::CollapseRule>(parts);
        case SetPiece::Kites:
            return std::make_unique<rides::KitesRule>(parts);
        case SetPiece::Cart:
            return std::make_unique<rides::CartRule>(parts);
        case SetPiece::Rival:
            return std::make_unique<rides::RivalRule>(parts);
        case SetPiece::Gallery:
            return std::make_unique<rides::GalleryRule>(parts);
        case SetPiece::Ledge:
            return std::make_unique<rides::LedgeRule>(parts);
        case SetPiece::Snowball:
            return std::make_unique<rides::SnowballRule>(parts);
        case SetPiece::Balloon:
            return std::make_unique<rides::BalloonRule>(parts);
        case SetPiece::Press:
            return std::make_unique<rides::PressRule>(parts);
        case SetPiece::Night:
            return std::make_unique<Night>(parts);
        case SetPiece::Swarm:
            return std::make_unique<MidgeCloud>(parts);
        case SetPiece::Tide:
            return std::make_unique<Tide>(parts);
        case SetPiece::Blizzard:
            return std::make_unique<Blizzard>(parts);
        case SetPiece::Loops:
            return std::make_unique<GiantWords>(parts);
        case SetPiece::Door:
            return std::make_unique<PrismDoor>(parts);
        case SetPiece::Gates:
            return std::make_unique<CodeGates>(parts);
        case SetPiece::Finale:
            return std::make_unique<Finale>(parts);
        default:
            return nullptr;
    }
}

}  // namespace qd::run
