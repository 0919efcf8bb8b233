#include <algorithm>
#include <array>
#include <map>

#include "run/course/triple_loop.hpp"
#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

using run::TripleLoop;

constexpr std::array kLoopNeon{rgb(0xFF6FD0), rgb(0x35F0FF), rgb(0xFFD23F)};
constexpr double kTripleZoom = 0.96;
/// From the ground up to the middle of the window, which keeps it clear of the ribbon.
constexpr double kTripleEyeLevel = 135.0;
constexpr Px kCameraGlide = 520_px;

class GiantWordsPicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const run::RunState state = run.state();
        const Px hero = state.world.player.distance();
        std::erase_if(triples_, [&](const auto& entry) {
            return moment.cut || entry.second.takeOff < hero - 1200_px;
        });
        for (WordNumber word = state.matcher.current(); state.course.isBuilt(word); ++word) {
            if (hasTripleLoop(state.course[word].plan) && !triples_.contains(word)) {
                triples_.emplace(word, tripleOf(state.course[word], state.world));
            }
        }
        hold_ = {moment.cut ? 0.0 : hold_.current, 0.0};
        for (auto& [word, triple] : triples_) {
            triple.slipped =
                triple.slipped || (word == state.matcher.current() && state.matcher.showsSlip());
            const double hold =
                smoothStep(1.0 + (hero - TripleLoop::entryOf(0, triple.takeOff)) / kCameraGlide) *
                smoothStep(1.0 + (triple.takeOff - TripleLoop::kGap - hero) / kCameraGlide);
            if (hold > hold_.current) {
                hold_.current = hold;
                middle_ = {triple.centres.at(1).x, triple.ground - kTripleEyeLevel};
            }
        }
    }

    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override {
        holdCamera(scene.stage->camera, moment);
        addNeon(run.state().world.player.distance(), scene);
        const typing::Matcher& matcher = run.state().matcher;
        for (const auto& [word, triple] : triples_) {
            const std::size_t begun = word == matcher.current() ? matcher.typed() : 0;
            addLetters(triple, word < matcher.current() ? triple.text.size() : begun, scene);
        }
        addSkyLoops(scene);
    }

private:
    struct Triple {
        Text text;
        Px takeOff;
        double ground{};
        std::array<Vec2, TripleLoop::kLoops> centres;
        bool slipped = false;
    };

    static Triple tripleOf(const run::Stretch& stretch, const world::World& world) {
        Triple triple{stretch.plan.text, stretch.takeOff, world.placeOf({stretch.takeOff}).y};
        int loop = 0;
        for (Vec2& centre : triple.centres) {
            const Px top = TripleLoop::entryOf(loop++, stretch.takeOff) + TripleLoop::kRound / 2.0;
            centre = world.placeOf({top, TripleLoop::kRadius * 0.95});
        }
        return triple;
    }

    /// Three rolls in as many seconds would be too much for anyone.
    void holdCamera(CameraView& camera, const Moment& moment) const {
        const auto hold = [this](auto& motion, auto held) {
            motion = {mix(motion.previous, held, hold_.previous),
                      mix(motion.current, held, hold_.current)};
        };
        hold(camera.centre, middle_);
        if (!moment.reducedMotion) {
            hold(camera.zoom, kTripleZoom);
        }
        hold(camera.roll, Radians{});
        hold(camera.tilt, Radians{});
    }

    static void addNeon(Px hero, Scene& scene) {
        std::size_t loop = 0;
        for (const GroundTile& tile : scene.groundTiles) {
            if (tile.surface != Surface::Loop) {
                // The same for a loop whichever tiles have been dropped, and the next for its
                // neighbour.
                loop = static_cast<std::size_t>(
                    std::abs(tile.distance / (TripleLoop::kRound + TripleLoop::kGap)));
                continue;
            }
            const Vec2 outwards =
                normalOf(tile.to - tile.from) * (-12.0 / length(tile.to - tile.from));
            const Vec2 overlap = (tile.to - tile.from) * 0.06;
            const Motion<Vec2> from = still(tile.from + outwards - overlap);
            const Motion<Vec2> to = still(tile.to + outwards + overlap);
            const Colour neon = kLoopNeon.at(loop % kLoopNeon.size());
            if (tile.distance < hero) {
                addFigure(scene, RideLayer::BehindThings, RideCord{from, to, 22.0, neon});
                addFigure(scene, RideLayer::BehindThings, RideCord{from, to, 6.0, palette::kWhite});
            }
        }
    }

    /// A third of the word in each loop.
    static void addLetters(const Triple& triple, std::size_t typed, Scene& scene) {
        constexpr double kRoom = 190.0;
        const std::size_t letters = triple.text.size();
        const std::size_t loops = triple.centres.size();
        const double most = std::ceil(static_cast<double>(letters) / static_cast<double>(loops));
        const double cell = std::min(46.0, kRoom / most);
        const Colour lit = triple.slipped ? palette::kOrange : palette::kGold;
        for (std::size_t loop = 0; loop < loops; ++loop) {
            const std::size_t first = letters * loop / loops;
            const std::size_t last = letters * (loop + 1) / loops;
            for (std::size_t letter = first; letter < last; ++letter) {
                const double across =
                    static_cast<double>(letter) - static_cast<double>(first + last - 1) / 2.0;
                addFigure(
                    scene, RideLayer::BehindThings,
                    RideWords{.text = triple.text.substr(letter, 1),
                              .place = still(triple.centres.at(loop) + Vec2{across * cell, 0.0}),
                              .size = cell * 1.55,
                              .colour = letter < typed ? lit : palette::kWhite,
                              .face = Face::Typing});
            }
        }
    }

    /// The rest of the ride, far off over the roofs.
    static void addSkyLoops(Scene& scene) {
        constexpr double kParallax = 0.2;
        constexpr double kTurnWidth = 330.0;
        constexpr int kCordsATurn = 28;
        const CameraView& camera = scene.stage->camera;
        const auto pointAt = [&](double turns) {
            const Vec2 round = direction(degrees(360.0 * turns));
            const auto from = [&](Vec2 centre) {
                const Vec2 onPage{turns * kTurnWidth + 135.0 * round.y - centre.x * kParallax,
                                  -130.0 + 85.0 * round.x};
                return centre + rotated(onPage / camera.zoom.current, camera.tilt.current);
            };
            return Motion<Vec2>{from(camera.centre.previous), from(camera.centre.current)};
        };
        const double first = std::floor(camera.centre.current.x * kParallax / kTurnWidth) - 3.0;
        for (int cord = 0; cord < 7 * kCordsATurn; ++cord) {
            const double turns = first + 1.0 * cord / kCordsATurn;
            const Colour neon = kLoopNeon.at(static_cast<std::size_t>(std::abs(std::floor(turns))) %
                                             kLoopNeon.size());
            addFigure(scene, RideLayer::BehindGround,
                      RideCord{pointAt(turns), pointAt(turns + 1.0 / kCordsATurn), 6.0,
                               mix(neon, rgb(0x45208A), 0.5)});
        }
    }

    /// They outlast their words, which are dropped while still in sight.
    std::map<WordNumber, Triple> triples_;
    /// 0 to 1: how far the camera has left him for `middle_`.
    Motion<double> hold_;
    Vec2 middle_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> giantWordsPicture() {
    return std::make_unique<GiantWordsPicture>();
}

}  // namespace qd::screens::stage
