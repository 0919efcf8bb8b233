#include <algorithm>

#include "run/acts/act_words.hpp"
#include "run/course/section_planner.hpp"
#include "run/pace.hpp"

namespace qd::run {
namespace {

/// A typist who would need longer for a line of the story is given its short form.
constexpr Seconds kLongestLineOfStory{18.0};
/// Whole words and whole rushes make a slow typist late. A part gives up this much to catch up.
constexpr double kMostCatchingUp = 0.4;
/// Below this speed, five hazards would make a rush last most of a minute.
constexpr Wpm kVerySlowTypist = 10_wpm;
constexpr int kVerySlowRushHazards = 3;
constexpr Wpm kSlowestPlanned = 3_wpm;

std::deque<ScriptLine> linesOfAct(const Act& act) {
    std::deque<ScriptLine> script;
    for (const ActPart& part : act.parts) {
        script.push_back(part.line);
    }
    return script;
}

/// Follows an act's parts to its finish line.
class ActPlanner final : public SectionPlanner {
public:
    ActPlanner(const RunSetup& run, Seed seed)
        : SectionPlanner{run, seed, linesOfAct(*run.act), 1},
          act_{*run.act},
          words_{run, random().split()} {
        hazards().skipLesson();
    }

    bool exhausted() const override { return ended_; }
    std::size_t total() const override { return 0; }

    PlannedWord next(const Outlook& outlook) override {
        const Seconds begins = progress().now;
        // The outlook has a floor, below which an act would last far longer than its parts say.
        Outlook own = outlook;
        if (const auto recent = setup().recentSpeed; recent && *recent < kSlowestPaced) {
            own.speed = toCharRate(std::max(*recent, kSlowestPlanned));
        }
        PlannedWord word = SectionPlanner::next(own);
        // A word that waits for the last hazard to be passed still belongs to the part before.
        if (!script().empty() && (progress().wordsInSection > 0 || lastPart_ == nullptr)) {
            lastPart_ = &part();
            throughPart_ = shareOfPart(begins);
        }
        word.part = lastPart_;
        word.throughPart = throughPart_;
        return word;
    }

private:
    const ActPart& part() const {
        return act_.parts.at(act_.parts.size() - std::max<std::size_t>(script().size(), 1));
    }

    double shareOfPart(Seconds begins) const {
        const Progress& at = progress();
        const ScriptLine& line = script().front();
        if (line.section == Section::Rush) {
            return (at.wordsInSection - 1.0) / std::max(at.rushHazards, 1);
        }
        return line.length > 0s ? std::clamp((begins - at.sectionBegan) / line.length, 0.0, 1.0)
                                : 0.0;
    }

    void onScriptEnd(PlannedWord& /*word*/) override { ended_ = true; }

    void onSectionEnd() override {
        due_ += act_.parts.at(act_.parts.size() - script().size() - 1).line.length;
        if (!script().empty() && script().front().section == Section::Open) {
            Seconds& length = script().front().length;
            length -= std::clamp<Seconds>(progress().now - due_, 0s, length * kMostCatchingUp);
        }
        hasHadHazard_ = false;
    }

    bool wantsHazard(CharRate /*speed*/) override {
        const double density = part().density;
        const bool overdue =
            !std::exchange(hasHadHazard_, true) || progress().plainWords * density >= 1.0;
        return random().chance(density) || overdue;
    }

    const std::vector<HazardShare>& hazardMix() const override {
        return part().hazards.empty() ? zone().hazards : part().hazards;
    }

    bool owesWords(CharRate speed) override {
        const bool isFirst = progress().wordsInSection == 0;
        if (isFirst && part().line.section == Section::Story) {
            line_ = lineFor(speed);
        }
        return isFirst || !line_.empty() || words_.owesCopies();
    }

    std::deque<Text> lineFor(CharRate speed) const {
        const auto inRunsLanguage = [this](const Text& line, std::string_view context) {
            return setup().vocabulary->typedLanguage().find({toUtf8(line), context}).value_or(line);
        };
        const Text says = inRunsLanguage(part().says, kStoryContext);
        const Text inShort = inRunsLanguage(part().inShort, kShortStoryContext);
        const bool isLong = (!setup().knowsPace() && progress().now == 0s) ||
                            Chars{static_cast<double>(says.size())} / speed > kLongestLineOfStory;
        const bool isBeyondKeys = setup().rules.ownWordsOnly && !words_.canType(says);
        const Text& typed = (isLong || isBeyondKeys) && !inShort.empty() ? inShort : says;
        // In another alphabet it is only read, over a word of the player's list.
        return words_.canType(typed) ? typing::wordsIn(typed) : std::deque<Text>{};
    }

    int fewestRushHazards(CharRate speed) const override {
        return toWpm(speed) < kVerySlowTypist ? kVerySlowRushHazards : kFewestRushHazards;
    }

    bool welcomesSuper() const override { return false; }

    Dare nextDare() override { return part().dare; }

    Text nextText(const PlannedWord& word, CharRate speed) override {
        if (!line_.empty()) {
            Text said = std::move(line_.front());
            line_.pop_front();
            ended_ = line_.empty() && script().size() == 1;
            return said;
        }
        // A checkpoint asks for no kind of its own, and must not break a run of one.
        const bool waits = lastPart_ != nullptr &&
                           (progress().wordsInSection == 0 || word.mark == Mark::Checkpoint);
        const ActPart& asking = waits ? *lastPart_ : part();
        // Filling a wait with a word that starts three, or an enormous one, would prolong it.
        const bool prolongs =
            asking.words == WordKind::Threes || asking.words == WordKind::Enormous;
        // Between gates, the fingers get a rest from the top row.
        const bool restsFromDigits = asking.setPiece == SetPiece::Gates && !word.isHazard();
        if (words_.serves(asking) && (!waits || !prolongs) && !restsFromDigits) {
            return words_.next(asking, lengthFor(word, speed), speed);
        }
        return SectionPlanner::nextText(word, speed);
    }

    const Act& act_;
    ActWords words_;
    /// What is left of a line of the story.
    std::deque<Text> line_;
    const ActPart* lastPart_{};
    double throughPart_{};
    /// When the present part would begin, if each had kept to its length.
    Seconds due_{};
    bool hasHadHazard_ = false;
    bool ended_ = false;
};

}  // namespace

std::unique_ptr<Planner> followAct(const RunSetup& setup, Seed seed) {
    return std::make_unique<ActPlanner>(setup, seed);
}

}  // namespace qd::run
