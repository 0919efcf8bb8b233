#include "run/set_pieces/tricks/midge_cloud.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

constexpr std::size_t kGnats = 110;
constexpr std::size_t kStrayGnats = 16;
/// From the middle of the window.
constexpr Vec2 kCloudCentre{130.0, -135.0};
constexpr Seconds kCloudGathers{0.9};

/// A point of the shape that a cloud draws, `along` from 0 to 1, within a unit of its middle.
Vec2 cloudShape(std::size_t cloud, double along) {
    const double turn = 2.0 * std::numbers::pi * along;
    const auto outline = [along](const auto& corners) {
        const double place = along * static_cast<double>(corners.size());
        const auto corner = static_cast<std::size_t>(place);
        return mix(corners.at(corner % corners.size()), corners.at((corner + 1) % corners.size()),
                   place - std::floor(place));
    };
    switch (cloud % 4) {
        case 0:
            // An arrow at him.
            return outline(std::array<Vec2, 7>{
                {{-1, 0}, {-0.3, -1}, {-0.3, -0.4}, {1, -0.4}, {1, 0.4}, {-0.3, 0.4}, {-0.3, 1}}});
        case 1:
            // A fish.
            return {-std::cos(turn) + std::sin(turn) * std::sin(turn) * 0.7 - 0.1,
                    std::sin(2.0 * turn) * 0.9};
        case 2:
            // A whirlwind.
            return {std::cos(turn * 4.0) * (1.0 - along * 0.85),
                    -0.9 + along * 1.9 + 0.2 * std::sin(turn * 4.0)};
        default:
            // Jaws.
            return outline(std::array<Vec2, 7>{
                {{-1, -0.6}, {0, -1}, {0.9, -0.5}, {0.9, 0.5}, {0, 1}, {-1, 0.6}, {0.3, 0}}});
    }
}

class MidgeCloudPicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& /*moment*/) override {
        const run::MidgeCloud& cloud = *run.state().setPieces.find<run::MidgeCloud>();
        presence_ = presenceOf(SetPiece::Swarm, run, presence_);
        sinceBurst_ += kTick;
        if (std::exchange(burst_, cloud.burst()) != cloud.burst()) {
            sinceBurst_ = 0s;
        }
        left_ = approach(left_, cloud.left(), kTick, 0.2s);
    }

    void describe(const run::Run& /*run*/, const Moment& moment, Scene& scene) const override {
        if (presence_ < 0.01) {
            return;
        }
        const double gathered = smoothStep(sinceBurst_ / kCloudGathers);
        const double size = mix(0.6, 1.0, left_);
        const auto gnats = static_cast<std::size_t>(kGnats * mix(0.4, 1.0, left_));
        for (std::size_t gnat = 0; gnat < gnats; ++gnat) {
            const Vec2 point = cloudShape(burst_, spreadOf(gnat));
            const Vec2 home = kCloudCentre + Vec2{point.x * 230.0, point.y * 105.0} * size;
            const double coming = moment.reducedMotion ? 0.0 : 1.0 - gathered * presence_;
            addGnat(gnat, home + Vec2{coming * mix(700.0, 1100.0, spreadOf(gnat, 3)), 0.0}, 8.0,
                    gathered * presence_, moment, scene);
        }
        for (std::size_t gnat = 0; gnat < kStrayGnats; ++gnat) {
            addGnat(gnat,
                    {mix(-600.0, 600.0, spreadOf(gnat, 4)), mix(-230.0, -70.0, spreadOf(gnat, 5))},
                    45.0, presence_, moment, scene);
        }
        addBurst(gathered, moment, scene);
        if (presence_ > 0.5) {
            scene.stage->weather.gauge = {{"midge"}, tr("MIDGE CLOUD"), left_, palette::kLilac};
        }
    }

private:
    static void addGnat(std::size_t gnat, Vec2 home, double wander, double opacity,
                        const Moment& moment, Scene& scene) {
        const Motion<Vec2> place = inTheSky(scene, moment, [&](double time) {
            const double phase = time * mix(2.0, 5.0, spreadOf(gnat, 1)) + 9.0 * spreadOf(gnat, 2);
            return home + Vec2{std::cos(phase), std::sin(phase * 1.4)} * wander +
                   Vec2{26.0 * std::sin(time * 1.1), 0.0};
        });
        addFigure(scene, RideLayer::BehindThings,
                  RideSprite{.name = "gnat",
                             .place = place,
                             .scale = mix(0.8, 1.25, spreadOf(gnat, 2)),
                             .tint = palette::kWhite.faded(opacity)});
    }

    /// What was left of the last cloud falls as drops of ink.
    void addBurst(double through, const Moment& moment, Scene& scene) const {
        constexpr std::size_t kDrops = 24;
        for (std::size_t drop = 0; drop < kDrops && through < 1.0 && !moment.reducedMotion;
             ++drop) {
            const double age = sinceBurst_ / kCloudGathers;
            const Vec2 way =
                direction({6.3 * spreadOf(drop)}) * mix(120.0, 380.0, spreadOf(drop, 1));
            const Vec2 place = kCloudCentre + way * std::sqrt(age) + Vec2{0.0, 120.0 * age * age};
            addFigure(
                scene, RideLayer::BehindThings,
                RideSprite{.name = "token-ink",
                           .place = inTheSky(scene, moment, [place](double) { return place; }),
                           .tint = palette::kWhite.faded(2.0 * (1.0 - age))});
        }
    }

    double presence_{};
    double left_ = 1.0;
    std::size_t burst_{};
    Seconds sinceBurst_ = kCloudGathers;
};

}  // namespace

std::unique_ptr<SetPiecePicture> midgeCloudPicture() {
    return std::make_unique<MidgeCloudPicture>();
}

}  // namespace qd::screens::stage
