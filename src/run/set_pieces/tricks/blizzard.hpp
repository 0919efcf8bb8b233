#pragma once

#include <cstdint>

#include "run/set_pieces/rule.hpp"

namespace qd::run {

/// Gusts, each announced, that veil the coming words. One that is typed through with no slip and
/// no crash is a success.
class Blizzard final : public SetPieceRule {
public:
    enum class Wind : std::uint8_t { Lull, Warning, Gust };

    using SetPieceRule::SetPieceRule;

    void step(const Moment& moment) override;
    void onLetter(const typing::LetterTyped& /*letter*/) override { ++letters_; }
    void onSlip() override { spoilt_ = true; }
    void onCrash() override { spoilt_ = true; }
    void onFinish() override;
    std::optional<std::size_t> wordsInSight() const override;

    Wind wind() const { return wind_; }
    /// 0 to 1, through the lull, the warning or the gust.
    double through() const { return age_ / lasts_; }
    bool isSpoilt() const { return wind_ == Wind::Gust && spoilt_; }

private:
    void turn(Wind wind, Seconds lasts);
    void endGust();

    Wind wind_{};
    Seconds age_{};
    Seconds lasts_{3.0};
    /// Since the wind last turned.
    int letters_{};
    bool spoilt_ = false;
};

}  // namespace qd::run
