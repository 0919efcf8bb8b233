#include "run/course/section_planner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run {
namespace {

constexpr Seconds kLongestWaitForAJump{10.0};
constexpr Chars kRushWord{5.0};
/// One word in so many gets a card's ornaments.
constexpr std::size_t kOrnamentEvery = 4;

}  // namespace

SectionPlanner::SectionPlanner(const RunSetup& setup, Seed seed, std::deque<ScriptLine> script,
                               int openingWords)
    : setup_{setup},
      random_{seed},
      source_{setup.vocabulary, random_.split()},
      hazards_{setup.rules, random_.split()},
      sentences_{setup.vocabulary, seed},
      zone_{setup.firstZone},
      script_{std::move(script)},
      restWords_{openingWords},
      prizes_{random_.below(30)},
      dares_{random_.below(namesOf(Dare{}).size())} {}

PlannedWord SectionPlanner::next(const Outlook& outlook) {
    PlannedWord word;
    chooseRole(word, outlook);
    word.zone = zone_;
    write(word, outlook);
    at_.now += Chars{static_cast<double>(word.text.size() + 1)} / outlook.speed;
    lastJumpAt_ = word.action().canBeSuperLeap ? at_.now : lastJumpAt_;
    at_.plainWords = word.isHazard() ? 0 : at_.plainWords + 1;
    restWords_ = std::max(0, restWords_ - 1);
    if (word.isHazard()) {
        at_.lastHazardAt = at_.now;
        restWords_ = word.rush ? 0
                               : static_cast<int>(std::lround(word.action().busyFor /
                                                              (kUsualWord / outlook.speed)));
    }
    return word;
}

void SectionPlanner::onBossGone() {
    if (!script_.empty() && section() == Section::Boss && at_.wordsInSection > 0) {
        endSection();
    }
}

void SectionPlanner::chooseRole(PlannedWord& word, const Outlook& outlook) {
    if (hazards_.pickLauncher(word) || chooseForSuper(word, outlook)) {
        return;
    }
    for (; !script_.empty(); endSection()) {
        // Whatever comes next waits until he is done with the last hazard. A story is itself a
        // rest.
        const bool waits = restWords_ > 0 && at_.wordsInSection == 0 && section() != Section::Story;
        const bool owesStop = at_.wordsInSection == 0 && sentences_.isMidSentence();
        if (waits || owesStop || followScript(word, outlook)) {
            return;
        }
    }
    onScriptEnd(word);
}

void SectionPlanner::enterNextZone() {
    zone_ = static_cast<ZoneId>((indexOf(zone_) + 1) % setup_.zones.size());
}

bool SectionPlanner::chooseForSuper(PlannedWord& word, const Outlook& outlook) {
    const bool byBoss = !script_.empty() && section() == Section::Boss && at_.wordsInSection > 0;
    const bool hasRoom = !script_.empty() && restWords_ == 0 && welcomesSuper() &&
                         (byBoss || section() == Section::Open || section() == Section::Calm);
    const bool isDue = !sentences_.isMidSentence() &&
                       (outlook.wantsSuper ||
                        (outlook.wantsJumps && at_.now - lastJumpAt_ > kLongestWaitForAJump));
    if (std::exchange(owesPhrase_, false)) {
        word.superPhrase = true;
    } else if (hasRoom && isDue) {
        owesPhrase_ = outlook.wantsSuper;
        const world::Origin origin = byBoss ? world::Origin::Boss : world::Origin::Zone;
        word.obstacle = &*std::ranges::find_if(
            world::kObstacleSpecs, [origin](const world::ObstacleSpec& spec) {
                return spec.clearedBy->canBeSuperLeap && spec.origin == origin;
            });
    } else {
        return false;
    }
    word.boss = byBoss ? boss() : nullptr;
    return true;
}

bool SectionPlanner::followScript(PlannedWord& word, const Outlook& outlook) {
    const bool isFirst = at_.wordsInSection == 0;
    // To the nearest word, so that a slow typist's zone is not much longer than its script.
    const Seconds length =
        script_.front().length * (section() == Section::Boss ? boss()->stamina : 1.0);
    const bool hasTime = at_.now + kUsualWord / outlook.speed / 2.0 < at_.sectionBegan + length;
    bool goesOn = isFirst;
    switch (section()) {
        case Section::Open:
            goesOn = (hasTime || owesWords(outlook.speed)) && planOpen(word, outlook.speed);
            break;
        case Section::Calm:
            goesOn = hasTime || owesWords(outlook.speed);
            break;
        case Section::Story:
            goesOn = owesWords(outlook.speed);
            break;
        case Section::Rush:
            goesOn = planRush(word, outlook);
            break;
        case Section::Fork:
            goesOn = planFork(word, outlook.speed);
            break;
        case Section::Boss:
            goesOn = hasTime && planBoss(word);
            break;
        case Section::Checkpoint:
            word.mark = isFirst ? Mark::Checkpoint : Mark::None;
            break;
        case Section::Super:
            word.bindTo(isFirst ? world::kObstacleSpecs.front().kind.text : "");
            owesPhrase_ = isFirst;
            break;
        case Section::Pair:
        case Section::Bank:
            // A sentence is finished first.
            if (isFirst && !source_.isBetweenEntries()) {
                return planOpen(word, outlook.speed);
            }
            if (isFirst) {
                planPair(word, outlook.speed);
            }
            break;
    }
    ++at_.wordsInSection;
    return goesOn;
}

bool SectionPlanner::planOpen(PlannedWord& word, CharRate speed) {
    if (restWords_ == 0 && wantsHazard(speed)) {
        hazards_.pick(word, hazardMix(), HazardSite::Open, speed);
    }
    return true;
}

bool SectionPlanner::planRush(PlannedWord& word, const Outlook& outlook) {
    if (at_.wordsInSection == 0) {
        const double hazards = outlook.speed * script_.front().length / kRushWord;
        at_.rushHazards = static_cast<int>(std::lround(
            std::max<double>(fewestRushHazards(outlook.speed), hazards) * outlook.rushLength));
    }
    if (at_.wordsInSection == at_.rushHazards) {
        return false;
    }
    word.rush = {at_.wordsInSection, at_.rushHazards};
    hazards_.pick(word, hazardMix(), HazardSite::Rush, outlook.speed);
    return true;
}

bool SectionPlanner::planFork(PlannedWord& word, CharRate speed) {
    if (at_.wordsInSection == 0) {
        word.mark = Mark::ForkOpens;
        word.dare = nextDare();
        word.prize = nextPrize();
    } else if (std::exchange(forkHasClosed_, false)) {
        return false;
    } else if (at_.wordsInSection > 1 && at_.now >= at_.sectionBegan + script_.front().length) {
        word.mark = Mark::ForkCloses;
        forkHasClosed_ = true;
    } else if (restWords_ == 0) {
        hazards_.pick(word, hazardMix(), HazardSite::Fork, speed);
    }
    return true;
}

bool SectionPlanner::planBoss(PlannedWord& word) {
    word.boss = boss();
    if (restWords_ == 0 && at_.wordsInSection > 0) {
        // A boss is usually beaten in the first two thirds of its time, so the phases come in that.
        const auto phase = static_cast<std::size_t>(
            (at_.now - at_.sectionBegan) / (world::Boss::kPatience * word.boss->stamina) * 4.5);
        const world::BossPattern& pattern = word.boss->patterns.at(std::min<std::size_t>(2, phase));
        word.bindTo(pattern.at(static_cast<std::size_t>(at_.wordsInSection) % pattern.size()));
    }
    return true;
}

void SectionPlanner::planPair(PlannedWord& word, CharRate speed) {
    const typing::SideWords& own = setup_.vocabulary->sideWords;
    if (section() == Section::Bank) {
        word.pair = {own.bank, own.carry, {Prize::Kind::Carry}};
        return;
    }
    // Six letters at 12 wpm, and nine from 60 up.
    const auto longEnough = static_cast<std::size_t>(std::min(5.5 + 0.7 * speed.value, 9.0));
    const auto lower = source_.another({2, 4}, {});
    const auto upper =
        lower ? source_.another({longEnough, longEnough + 3}, {{*lower}}) : std::nullopt;
    if (upper) {
        word.pair = {*lower, *upper, nextPrize()};
    }
    if (upper && upper->size() < lower->size()) {
        std::swap(word.pair->lower, word.pair->upper);
    }
}

void SectionPlanner::endSection() {
    script_.pop_front();
    at_.sectionBegan = at_.now;
    at_.wordsInSection = 0;
    onSectionEnd();
}

Dare SectionPlanner::nextDare() {
    return static_cast<Dare>(dares_++ % namesOf(Dare{}).size());
}

Text SectionPlanner::nextText(const PlannedWord& word, CharRate speed) {
    return source_.next(lengthFor(word, speed));
}

Prize SectionPlanner::nextPrize() {
    using enum Prize::Kind;
    constexpr std::array kKinds{PowerUp, Fuel, PowerUp, Rings};
    ++prizes_;
    // Two on each time, so that the three weapons do not come in a row.
    return {kKinds.at(prizes_ % kKinds.size()),
            static_cast<qd::PowerUp>(prizes_ % namesOf(qd::PowerUp{}).size())};
}

// The jump before the super phrase stands between two sentences, as the phrase does.
bool SectionPlanner::isProse(const PlannedWord& word) const {
    return sentences_.isMidSentence() ||
           (word.boss != nullptr && word.boss->skill == world::BossSkill::Prose && !owesPhrase_);
}

void SectionPlanner::write(PlannedWord& word, const Outlook& outlook) {
    const typing::Vocabulary& vocabulary = *setup_.vocabulary;
    if (word.pair) {
        word.text = word.pair->lower;
        source_.noteWritten({word.pair->lower, word.pair->upper});
    } else if (word.superPhrase) {
        word.text = vocabulary.sideWords.super;
    } else if (isProse(word)) {
        word.text = sentences_.next(source_, lengthFor(word, outlook.speed), outlook.speed);
    } else if (mode_.classic && word.obstacle != nullptr) {
        word.text = typing::moveWordIn(vocabulary.typedLanguage(), word.action().kind);
    } else {
        word.text = nextText(word, outlook.speed);
        const bool isStory = !script_.empty() && section() == Section::Story;
        word.ornate = outlook.wantsOrnaments && !isStory && ++words_ % kOrnamentEvery == 0;
    }
    if (word.ornate && isLetter(word.text.back())) {
        constexpr TextView kStops = U".,!";
        word.text = capitalised(word.text, vocabulary.casing);
        word.text += kStops[words_ % kStops.size()];
    }
}

typing::WordLength SectionPlanner::lengthFor(const PlannedWord& word, CharRate speed) const {
    if (mode_.anyWordLength) {
        // A test is the same kind of text for everyone.
        return {};
    }
    // Short words keep things happening for a slow typist: four letters at 12 wpm, nine at 72.
    const auto longest =
        static_cast<std::size_t>(std::min(3.5 + speed.value, word.rush ? 5.0 : 64.0));
    if (word.enemy != nullptr) {
        const std::size_t shortest = word.enemy->shortestWord;
        return {shortest,
                std::clamp(longest, shortest, static_cast<std::size_t>(word.enemy->health.value))};
    }
    if (word.obstacle != nullptr) {
        return {3, std::min(longest, word.obstacle->longestWord)};
    }
    return {1, longest};
}

}  // namespace qd::run
