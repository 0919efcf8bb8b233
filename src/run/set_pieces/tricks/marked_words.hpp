#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "run/set_pieces/rule.hpp"

namespace qd::run {

/// The words that a set piece hangs something on, such as a lantern. They are spaced by the
/// seconds in the act's file, so a slow typist meets as many as a fast one.
/// For what stands on clear ground past its word, see `StationRule`.
class MarkedWords {
public:
    enum class Fate : std::uint8_t { Waiting, Won, Lost };
    struct Mark {
        /// The end of its word on the track, which moves until the word is built.
        Px distance;
        /// From zero.
        std::size_t number{};
        Fate fate{};
    };
    struct Spacing {
        SetPiece kind{};
        Seconds every{};
        /// Narrows the set piece's parts down, unless it is empty.
        std::function<bool(const ActPart&)> takesPart;
        /// Only this obstacle's words, unless it is empty.
        std::string_view obstacle;
    };

    MarkedWords(const SetPieceRule::Parts& parts, Spacing spacing);

    /// Marks the words that have been planned since, and drops what is far behind.
    void follow();
    bool waitsOn(WordNumber word) const;
    /// Returns its mark, if the word had one waiting.
    const Mark* settle(WordNumber word, bool won);
    /// The same, and reports it as the set piece's success or failure, this far above the track.
    const Mark* play(WordNumber word, bool won, Px height);

    const std::map<WordNumber, Mark>& all() const { return marks_; }
    std::size_t won() const { return won_; }
    Px lastWonAt() const { return lastWonAt_; }

private:
    bool takes(const ActPart& part) const;
    bool isDue(const PlannedWord& word) const;

    SetPieceRule::Parts run_;
    Spacing spacing_;
    std::map<WordNumber, Mark> marks_;
    WordNumber unseen_{};
    std::size_t made_{};
    std::size_t won_{};
    Px lastWonAt_;
    Px hero_;
};

}  // namespace qd::run
