#include "run/set_pieces/tricks/code_gates.hpp"

#include <algorithm>
#include <map>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

constexpr Px kGateDisplay = 262_px;
constexpr double kGateDigitCell = 40.0;
constexpr std::size_t kRainingDigits = 26;

class CodeGatesPicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const run::RunState state = run.state();
        presence_ = presenceOf(SetPiece::Gates, run, presence_);
        std::erase_if(gates_, [&](const auto& entry) {
            return moment.cut || entry.second.distance < state.world.player.distance() - 1000_px;
        });
        for (const world::Obstacle& obstacle : state.world.obstacles) {
            if (obstacle.spec->kind.text == run::CodeGates::kObstacle &&
                state.course.words().has(obstacle.word)) {
                gates_.try_emplace(obstacle.word,
                                   Gate{obstacle.distance, state.course[obstacle.word].plan.text});
            }
        }
        won_.update(state.setPieces.find<run::CodeGates>()->keys(), state.world,
                    run::CodeGates::kKeyHeight, moment.time.current);
    }

    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override {
        addRain(moment, scene);
        for (const auto& [word, gate] : gates_) {
            addGate(run.state(), word, gate, scene);
        }
        for (std::size_t key = 0; key < won_.size(); ++key) {
            const Motion<Vec2> station =
                circling(scene.stage->hero.place, moment, [key](double time) {
                    const auto rank = static_cast<double>(key);
                    return Vec2{-90.0 - rank * 20.0,
                                -110.0 + 9.0 * std::sin(time * 4.0 + rank * 0.8)};
                });
            addFigure(scene, RideLayer::BehindThings,
                      RideSprite{.name = "gate-key",
                                 .place = won_.placeOf(key, station, scene),
                                 .angle = degrees(100.0),
                                 .scale = 0.7});
        }
    }

private:
    struct Gate {
        Px distance;
        Text code;
    };

    static void addGate(const run::RunState& run, WordNumber word, const Gate& gate, Scene& scene) {
        const Radians slope = run.world.track.footingAt(gate.distance).slope;
        const Vec2 display = run.world.placeOf({gate.distance, kGateDisplay});
        addFigure(scene, RideLayer::BehindThings,
                  RideSprite{.name = "gate-frame",
                             .place = still(run.world.placeOf({gate.distance})),
                             .angle = slope});
        const std::size_t begun = word == run.matcher.current() ? run.matcher.typed() : 0;
        const std::size_t typed = word < run.matcher.current() ? gate.code.size() : begun;
        const auto digits = static_cast<double>(gate.code.size());
        const double cell = std::min(kGateDigitCell, 4.0 * kGateDigitCell / digits);
        for (std::size_t digit = 0; digit < gate.code.size(); ++digit) {
            const auto at = [&](double across, double down) {
                const double middle = static_cast<double>(digit) - (digits - 1.0) / 2.0;
                return still(display + rotated({(middle + across) * cell, down}, slope));
            };
            const bool lit = digit < typed;
            addFigure(scene, RideLayer::BehindThings,
                      RideWords{gate.code.substr(digit, 1), at(0.0, -7.0), cell * 1.1,
                                lit ? palette::kLime : palette::kWhite, Face::Typing, false});
            addFigure(scene, RideLayer::BehindThings,
                      RideCord{at(-0.36, 21.0), at(0.36, 21.0), 8.0,
                               lit ? palette::kLime : palette::kError});
        }
        if (run.setPieces.find<run::CodeGates>()->keys().waitsOn(word)) {
            addFigure(
                scene, RideLayer::BehindThings,
                RideSprite{
                    .name = "gate-key",
                    .place = still(run.world.placeOf({gate.distance, run::CodeGates::kKeyHeight})),
                    .scale = 1.25});
        }
    }

    /// Dim and small, so that none is taken for a code.
    void addRain(const Moment& moment, Scene& scene) const {
        constexpr std::size_t kTail = 3;
        const double now = moment.reducedMotion ? 0.0 : moment.time.current.count();
        for (std::size_t drop = 0; drop < kRainingDigits && presence_ > 0.01; ++drop) {
            const double fallen =
                std::fmod(spreadOf(drop, 1) + now * mix(0.1, 0.22, spreadOf(drop, 2)), 1.0);
            for (std::size_t behind = 0; behind < kTail; ++behind) {
                const auto rank = static_cast<double>(behind);
                const Vec2 place{mix(-640.0, 640.0, spreadOf(drop)),
                                 mix(-380.0, 120.0, fallen) - 26.0 * rank};
                addFigure(
                    scene, RideLayer::BehindGround,
                    RideWords{Text(1, static_cast<char32_t>(U'0' + (drop * 7 + behind * 3) % 10)),
                              inTheSky(scene, moment, [place](double) { return place; }), 24.0,
                              palette::kTeal.faded(presence_ * (0.8 - 0.25 * rank) *
                                                   std::min(1.0, 3.0 * (1.0 - fallen))),
                              Face::Typing, false});
            }
        }
    }

    double presence_{};
    /// They outlast their words and their lasers.
    std::map<WordNumber, Gate> gates_;
    Followers won_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> codeGatesPicture() {
    return std::make_unique<CodeGatesPicture>();
}

}  // namespace qd::screens::stage
