#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "run/set_pieces/rides/ride_rule.hpp"

namespace qd::run::rides {

enum class Outcome : std::uint8_t { Open, Won, Lost };

/// One chance of a success.
struct Station {
    WordNumber word{};
    /// Clear ground just after its word's move, once that is built.
    std::optional<Px> distance;
    Outcome outcome = Outcome::Open;
};

/// A ride whose chances are spaced in seconds of typing, so that every typist gets as many.
/// Each stands on clear ground past its word. For what hangs over the word, see `MarkedWords`.
class StationRule : public RideRule {
public:
    /// A station's word wears `token` on the ribbon.
    StationRule(const Parts& parts, SetPiece kind, Seconds every, KindName token = {})
        : RideRule{parts, kind}, token_{token}, every_{every}, due_{every / 3.0} {}

    void step(const Moment& moment) override;
    KindName tokenOf(WordNumber word) const override;
    /// From the act's first to the last that is planned.
    const std::vector<Station>& stations() const { return stations_; }

protected:
    /// A station that is due waits for a word that suits it.
    virtual bool suits(const PlannedWord& /*word*/) const { return true; }
    /// Does nothing unless the word has an open station.
    void settle(WordNumber word, bool won);

private:
    KindName token_;
    Seconds every_;
    /// Of typing, until the next station.
    Seconds due_;
    WordNumber unseen_{};
    std::vector<Station> stations_;
};

}  // namespace qd::run::rides
