#include "run/set_pieces/tricks/marked_words.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace qd::run {
namespace {

/// The first comes this far through its interval.
constexpr double kFirstMarkShare = 0.3;
constexpr Px kMarksKeptBehind = 1200_px;
/// No crash knocks him back so far: he has lost a life, and the course is a new one.
constexpr Px kBackAtCheckpoint = 900_px;

}  // namespace

MarkedWords::MarkedWords(const SetPieceRule::Parts& parts, Spacing spacing)
    : run_{parts}, spacing_{std::move(spacing)} {}

void MarkedWords::follow() {
    const auto& words = run_.course.words();
    for (unseen_ = std::max(unseen_, run_.matcher.current()); words.has(unseen_); ++unseen_) {
        if (isDue(words[unseen_].plan)) {
            marks_[unseen_] = {.number = made_++};
        }
    }
    for (auto& [word, mark] : marks_) {
        mark.distance = words.has(word) ? words[word].takeOff : mark.distance;
    }
    const Px hero = run_.world.player.distance();
    const bool restarted = hero < std::exchange(hero_, hero) - kBackAtCheckpoint;
    std::erase_if(marks_, [&](const auto& entry) {
        return !words.has(entry.first) &&
               (restarted || entry.second.distance < hero - kMarksKeptBehind);
    });
}

bool MarkedWords::waitsOn(WordNumber word) const {
    const auto found = marks_.find(word);
    return found != marks_.end() && found->second.fate == Fate::Waiting;
}

const MarkedWords::Mark* MarkedWords::settle(WordNumber word, bool won) {
    if (!waitsOn(word)) {
        return nullptr;
    }
    Mark& mark = marks_.at(word);
    mark.fate = won ? Fate::Won : Fate::Lost;
    if (won) {
        ++won_;
        lastWonAt_ = mark.distance;
    }
    return &mark;
}

const MarkedWords::Mark* MarkedWords::play(WordNumber word, bool won, Px height) {
    const Mark* mark = settle(word, won);
    if (mark != nullptr) {
        run_.events.emplace_back(
            SetPiecePlayed{spacing_.kind, won, run_.world.placeOf({mark->distance, height})});
    }
    return mark;
}

bool MarkedWords::takes(const ActPart& part) const {
    return part.setPiece == spacing_.kind && (!spacing_.takesPart || spacing_.takesPart(part));
}

bool MarkedWords::isDue(const PlannedWord& word) const {
    const bool suits = spacing_.obstacle.empty() ||
                       (word.obstacle != nullptr && word.obstacle->kind.text == spacing_.obstacle);
    if (word.part == nullptr || !takes(*word.part) || !suits || word.pair) {
        return false;
    }
    Seconds planned = word.part->line.length * word.throughPart;
    for (const ActPart& earlier : std::span{run_.setup.act->parts.data(), word.part}) {
        planned += takes(earlier) ? earlier.line.length : 0s;
    }
    return planned >= spacing_.every * (static_cast<double>(made_) + kFirstMarkShare);
}

}  // namespace qd::run
