#include "run/combat/prose_rule.hpp"

#include "run/course/sentence_writer.hpp"

namespace qd::run {
namespace {

/// What each letter of a clean word adds to the full stop, in a sentence with a slip and without.
constexpr double kLoadWithSlip = 0.35;
constexpr double kLoadWhenClean = 0.7;

static_assert(world::kBossSpecs.back().skill == world::BossSkill::Prose,
              "he borrows from every row before his own");

}  // namespace

std::optional<double> ProseRule::onWord(TextView word, bool clean) {
    cleanLetters_ += clean ? word.size() : 0;
    if (!endsSentence(word)) {
        return std::nullopt;
    }
    const double blow = load();
    ++sentences_;
    cleanLetters_ = 0;
    isClean_ = true;
    return blow;
}

const world::BossSpec& ProseRule::trick() const {
    return world::kBossSpecs.at(sentences_ % (world::kBossSpecs.size() - 1));
}

double ProseRule::load() const {
    return static_cast<double>(cleanLetters_) * (isClean_ ? kLoadWhenClean : kLoadWithSlip);
}

}  // namespace qd::run
