#pragma once

#include <optional>
#include <vector>

#include "core/language/translation.hpp"
#include "run/set_pieces/rides/stations.hpp"
#include "screens/stage/set_pieces/rides/debris.hpp"

namespace qd::screens::stage::rides {

/// What the rides' pictures share: where the ride lies, what it throws, and the cheer at a success.
class RidePicture : public SetPiecePicture {
public:
    explicit RidePicture(SetPiece kind) : kind_{kind}, extent_{kind} {}

    void update(const run::Run& run, const Moment& moment) final;
    void describe(const run::Run& run, const Moment& moment, Scene& scene) const final;

protected:
    /// After each step. Returns its rule.
    virtual const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) = 0;
    virtual void draw(const run::RunState& run, Sketch& sketch) const = 0;
    /// Shown over the hero at his `wins`th success.
    virtual Text cheer(int wins) const = 0;

    Debris& debris() { return debris_; }
    /// The ride's track, if any of it is in sight.
    const std::optional<Span>& span() const { return span_; }
    /// When a station's outcome was first shown.
    Seconds settledAt(std::size_t station) const {
        return station < settled_.size() ? settled_[station].value_or(0s) : 0s;
    }
    /// Returns those that have been settled since the last call.
    std::vector<run::rides::Station> watch(const run::rides::StationRule& rule, Seconds now);

private:
    SetPiece kind_;
    Extent extent_;
    std::optional<Span> span_;
    Motion<Px> hero_;
    double presence_{};
    Debris debris_;
    std::vector<std::optional<Seconds>> settled_;
    int wins_{};
    Text cheer_;
    Seconds cheeredAt_{};
};

/// An act that has a ride's picture has its rule.
template <typename Rule>
const Rule& ruleIn(const run::RunState& run) {
    return *run.setPieces.find<Rule>();
}

// One for each ride, from its own file.
std::unique_ptr<SetPiecePicture> collapsePicture();
std::unique_ptr<SetPiecePicture> kitesPicture();
std::unique_ptr<SetPiecePicture> cartPicture();
std::unique_ptr<SetPiecePicture> rivalPicture();
std::unique_ptr<SetPiecePicture> galleryPicture();
std::unique_ptr<SetPiecePicture> ledgePicture();
std::unique_ptr<SetPiecePicture> snowballPicture();
std::unique_ptr<SetPiecePicture> balloonPicture();
std::unique_ptr<SetPiecePicture> pressPicture();

}  // namespace qd::screens::stage::rides
