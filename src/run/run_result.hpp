#pragma once

#include <cstdint>
#include <vector>

#include "core/kinds.hpp"
#include "core/summary.hpp"
#include "core/text/unicode.hpp"
#include "run/feats/feat.hpp"
#include "run/run_setup.hpp"
#include "run/score_source.hpp"
#include "typing/key_log.hpp"
#include "typing/transcript.hpp"

namespace qd::run {

enum class Ending : std::uint8_t {
    /// Still going, or given up.
    Unfinished,
    OutOfLives,
    Bell,
    FinishLine,
};

/// A run so far, or in the end.
struct RunResult {
    Ending ending{};
    Summary summary;
    typing::KeyLog keys;
    /// Words with a slip or a crash, each once, in order.
    std::vector<Text> missedWords;
    /// The pace at each second of the clock.
    std::vector<Wpm> paceBySecond;
    /// This run, as a later one would race it.
    Ghost ghost;
    Runner runner{};
    ZoneId lastZone{};
    int pauses{};
    ScoreParts scoreParts;
    /// The word that cost the last life, if one did.
    Text fatalWord;
    std::vector<KindName> cards;
    Feats feats;
    std::vector<typing::TypedWord> words;
};

}  // namespace qd::run
