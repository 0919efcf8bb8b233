#include "run/set_pieces/tricks/prism_door.hpp"

#include <algorithm>
#include <array>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

using Door = run::PrismDoor::Door;
using Lock = run::PrismDoor::Lock;

constexpr std::array kPrismColours{palette::kError, palette::kOrange, palette::kGold,
                                   palette::kLime,  palette::kSky,    palette::kLilac};
constexpr Px kMirrorEvery = 330_px;
/// Well above any hazard, so that the beam is not taken for one.
constexpr Px kLowMirror = 235_px;
constexpr Px kHighMirror = 365_px;
constexpr Px kLockHeight = 250_px;
constexpr Px kDoorLift = 330_px;
constexpr Px kVaultBay = run::PrismDoor::kVaultLength / 10.0;
constexpr Seconds kDoorOpens{0.5};
/// Above the rings on the floor, which would be lost against the hoards.
constexpr Vec2 kVaultShelf{0.0, -150.0};

class PrismDoorPicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const auto& door = run.state().setPieces.find<run::PrismDoor>()->door();
        const bool passable = door && (door->lock == Lock::Open || door->lock == Lock::Bypassed);
        opened_ = passable ? std::min(1.0, opened_ + kTick / kDoorOpens) : 0.0;
        // The course that is laid after a lost life has no door that he has passed.
        leftBehind_ = passable && (leftBehind_ || moment.cut);
    }

    void describe(const run::Run& run, const Moment& /*moment*/, Scene& scene) const override {
        const run::RunState state = run.state();
        std::optional<Door> door = state.setPieces.find<run::PrismDoor>()->door();
        if (door && (leftBehind_ || !state.course.isBuilt(door->word))) {
            door.reset();
        }
        if (door) {
            addVault(state.world, *door, scene);
            addDoor(state.world, *door, scene);
        }
        addBeam(state.world, door, scene);
    }

private:
    /// It zigzags from mirror to mirror. The one nearest the door gives way to its lock.
    static void addBeam(const world::World& world, const std::optional<Door>& door, Scene& scene) {
        const auto isLock = [&](int mirror) {
            return door && std::lround(door->distance / kMirrorEvery) == mirror;
        };
        const auto placeOf = [&](int mirror) {
            return isLock(mirror)
                       ? world.placeOf({door->distance, kLockHeight})
                       : world.placeOf({kMirrorEvery * mirror}) -
                             Vec2{0.0, (mirror % 2 == 0 ? kLowMirror : kHighMirror).value};
        };
        const int first = static_cast<int>(world.player.distance() / kMirrorEvery) - 3;
        const int last = first + 10;
        for (int mirror = first; mirror < last; ++mirror) {
            const Vec2 from = placeOf(mirror);
            const Vec2 to = placeOf(mirror + 1);
            Vec2 band{0.0, -10.0};
            for (const Colour colour : kPrismColours) {
                addFigure(scene, RideLayer::BehindGround,
                          RideCord{still(from + band), still(to + band), 4.5, colour});
                band.y += 4.0;
            }
            if (isLock(mirror)) {
                continue;
            }
            const double side = mirror % 2 == 0 ? 1.0 : -1.0;
            const Motion<Vec2> glass = still(from + Vec2{0.0, 13.0 * side});
            addFigure(scene, RideLayer::BehindGround,
                      RideCord{glass, still(from + Vec2{0.0, 600.0 * side}), 5.0, palette::kEdge});
            addFigure(scene, RideLayer::BehindGround,
                      RideSprite{.name = "vault-mirror", .place = glass, .scale = 1.2});
        }
    }

    void addVault(const world::World& world, const Door& door, Scene& scene) const {
        const double lit = door.lock == Lock::Open ? opened_ : 0.0;
        const Px hero = world.player.distance();
        for (int bay = 0; bay < 10; ++bay) {
            const Px from = door.distance + kVaultBay * bay;
            if (from < hero - 1000_px || from > hero + 1800_px) {
                continue;
            }
            const Vec2 left = world.placeOf({from});
            const Vec2 right = world.placeOf({from + kVaultBay});
            const Vec2 roof{0.0, -900.0};
            const Vec2 floor{0.0, 30.0};
            addFigure(scene, RideLayer::BehindGround,
                      RideSlab{.corners = {still(left + roof), still(right + roof),
                                           still(right + floor), still(left + floor)},
                               .first = mix(rgb(0x0B0824), rgb(0xFFB03C), lit),
                               .last = mix(rgb(0x261A5E), rgb(0x5A1E6E), lit)});
            addFigure(scene, RideLayer::BehindGround,
                      RideCord{still(left + kVaultShelf), still(right + kVaultShelf), 14.0,
                               mix(rgb(0x33277E), palette::kOutline, lit)});
            addFigure(scene, RideLayer::BehindGround,
                      RideSprite{.name = "vault-hoard",
                                 .place = still(mix(left, right, 0.5) + kVaultShelf),
                                 .scale = bay % 2 == 0 ? 0.9 : 1.15,
                                 .tint = mix(rgb(0x4A4080), palette::kWhite, lit)});
            addFigure(scene, RideLayer::BehindGround,
                      RideCord{still(right + roof), still(right + floor), 22.0,
                               mix(rgb(0x33277E), rgb(0x7A2E5E), lit)});
        }
    }

    void addDoor(const world::World& world, const Door& door, Scene& scene) const {
        const Vec2 foot = world.placeOf({door.distance});
        const double lift = door.lock == Lock::Open ? kDoorLift.value * smoothStep(opened_) : 0.0;
        addFigure(scene, RideLayer::BehindThings,
                  RideSprite{.name = "vault-door", .place = still(foot - Vec2{0.0, lift})});
        if (door.lock == Lock::Bypassed) {
            addFigure(scene, RideLayer::BehindThings,
                      RideSprite{.name = "vault-hatch",
                                 .place = still(foot),
                                 .stretch = {1.0, 0.05 + smoothStep(opened_ * 3.0)}});
        }
    }

    double opened_{};
    bool leftBehind_ = false;
};

}  // namespace

std::unique_ptr<SetPiecePicture> prismDoorPicture() {
    return std::make_unique<PrismDoorPicture>();
}

}  // namespace qd::screens::stage
