#include "run/course/improvised_planner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run {
namespace {

/// Words with no hazard at the start, and on a first run, where they set the pace.
constexpr int kOpeningWords = 2;
constexpr int kFirstRunOpeningWords = 5;
/// One calm spell and one busy one.
constexpr Seconds kSpells{15.0};
constexpr double kCalmShare = 0.3;
constexpr double kCalmChance = 0.4;
constexpr double kBusyChance = 0.85;
constexpr Seconds kLongestLull{3.0};
constexpr int kMostPlainWords = 3;
constexpr Seconds kLongestWaitForAJump{10.0};
constexpr Chars kUsualWord{5.5};
constexpr Chars kRushWord{5.0};
constexpr int kFewestRushHazards = 5;
/// One word in so many gets a card's ornaments.
constexpr std::size_t kOrnamentEvery = 4;

}  // namespace

std::unique_ptr<Planner> improvise(const RunSetup& setup, Seed seed) {
    return std::make_unique<ImprovisedPlanner>(setup, seed);
}

ImprovisedPlanner::ImprovisedPlanner(const RunSetup& setup, Seed seed)
    : setup_{setup},
      random_{seed},
      source_{setup.vocabulary, random_.split()},
      hazards_{setup.rules, random_.split()},
      zone_{setup.firstZone},
      script_{scriptFor(mode_, zone(), 0s)},
      restWords_{setup.knowsPace() && !mode_.sameForEveryone ? kOpeningWords
                                                             : kFirstRunOpeningWords},
      prizes_{random_.below(30)},
      dares_{random_.below(namesOf(Dare{}).size())} {}

PlannedWord ImprovisedPlanner::next(const Outlook& outlook) {
    PlannedWord word;
    chooseRole(word, outlook);
    word.zone = zone_;
    write(word, outlook);
    now_ += Chars{static_cast<double>(word.text.size() + 1)} / outlook.speed;
    lastJumpAt_ = word.action().canBeSuperLeap ? now_ : lastJumpAt_;
    plainWords_ = word.isHazard() ? 0 : plainWords_ + 1;
    restWords_ = std::max(0, restWords_ - 1);
    if (word.isHazard()) {
        lastHazardAt_ = now_;
        restWords_ = word.rush ? 0
                               : static_cast<int>(std::lround(word.action().busyFor /
                                                              (kUsualWord / outlook.speed)));
    }
    return word;
}

void ImprovisedPlanner::onBossGone() {
    if (!script_.empty() && section() == Section::Boss && wordsInSection_ > 0) {
        endSection();
    }
}

void ImprovisedPlanner::chooseRole(PlannedWord& word, const Outlook& outlook) {
    if (hazards_.pickLauncher(word) || chooseForSuper(word, outlook)) {
        return;
    }
    for (; !script_.empty(); endSection()) {
        // Whatever comes next waits until he is done with the last hazard.
        if ((restWords_ > 0 && wordsInSection_ == 0) || followScript(word, outlook)) {
            return;
        }
    }
    if (!mode_.classic) {
        zone_ = static_cast<ZoneId>((indexOf(zone_) + 1) % setup_.zones.size());
    }
    script_ = scriptFor(mode_, zone(), now_);
    hazards_.enterZone();
    word.mark = Mark::Checkpoint;
}

bool ImprovisedPlanner::chooseForSuper(PlannedWord& word, const Outlook& outlook) {
    const bool byBoss = !script_.empty() && section() == Section::Boss && wordsInSection_ > 0;
    const bool hasRoom = !script_.empty() && restWords_ == 0 &&
                         (byBoss || section() == Section::Open || section() == Section::Calm);
    const bool isDue =
        outlook.wantsSuper || (outlook.wantsJumps && now_ - lastJumpAt_ > kLongestWaitForAJump);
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

bool ImprovisedPlanner::followScript(PlannedWord& word, const Outlook& outlook) {
    const bool isFirst = wordsInSection_ == 0;
    // To the nearest word, so that a slow typist's zone is not much longer than its script.
    const bool hasTime =
        now_ + kUsualWord / outlook.speed / 2.0 < sectionBegan_ + script_.front().length;
    bool goesOn = isFirst;
    switch (section()) {
        case Section::Open:
            goesOn = (hasTime || !hazards_.hasPicked()) && planOpen(word, outlook.speed);
            break;
        case Section::Calm:
            goesOn = hasTime || (isFirst && script_.size() == 1);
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
    ++wordsInSection_;
    return goesOn;
}

bool ImprovisedPlanner::planOpen(PlannedWord& word, CharRate speed) {
    const bool calm = std::fmod(now_ / kSpells, 1.0) < kCalmShare;
    const bool overdue = plainWords_ >= kMostPlainWords || !hazards_.hasPicked() ||
                         now_ + kUsualWord / speed - lastHazardAt_ > kLongestLull;
    if (restWords_ == 0 && (random_.chance(calm ? kCalmChance : kBusyChance) || overdue)) {
        hazards_.pick(word, zone(), Setting::Open, speed);
    }
    return true;
}

bool ImprovisedPlanner::planRush(PlannedWord& word, const Outlook& outlook) {
    if (wordsInSection_ == 0) {
        const double hazards = outlook.speed * script_.front().length / kRushWord;
        rushHazards_ = static_cast<int>(
            std::lround(std::max<double>(kFewestRushHazards, hazards) * outlook.rushLength));
    }
    if (wordsInSection_ == rushHazards_) {
        return false;
    }
    word.rush = {wordsInSection_, rushHazards_};
    hazards_.pick(word, zone(), Setting::Rush, outlook.speed);
    return true;
}

bool ImprovisedPlanner::planFork(PlannedWord& word, CharRate speed) {
    ScriptLine& line = script_.front();
    if (wordsInSection_ == 0) {
        word.mark = Mark::ForkOpens;
        word.dare = static_cast<Dare>(dares_++ % namesOf(Dare{}).size());
        word.prize = nextPrize();
    } else if (line.length == 0s) {
        return false;
    } else if (wordsInSection_ > 1 && now_ >= sectionBegan_ + line.length) {
        word.mark = Mark::ForkCloses;
        line.length = 0s;
    } else if (restWords_ == 0) {
        hazards_.pick(word, zone(), Setting::Fork, speed);
    }
    return true;
}

bool ImprovisedPlanner::planBoss(PlannedWord& word) {
    word.boss = boss();
    if (restWords_ == 0 && wordsInSection_ > 0) {
        // A boss is usually beaten in the first two thirds of its time, so the phases come in that.
        const auto phase =
            static_cast<std::size_t>((now_ - sectionBegan_) / world::Boss::kPatience * 4.5);
        const world::BossPattern& pattern = word.boss->patterns.at(std::min<std::size_t>(2, phase));
        word.bindTo(pattern.at(static_cast<std::size_t>(wordsInSection_) % pattern.size()));
    }
    return true;
}

void ImprovisedPlanner::planPair(PlannedWord& word, CharRate speed) {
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

void ImprovisedPlanner::endSection() {
    script_.pop_front();
    sectionBegan_ = now_;
    wordsInSection_ = 0;
}

Prize ImprovisedPlanner::nextPrize() {
    using enum Prize::Kind;
    constexpr std::array kKinds{PowerUp, Fuel, PowerUp, Rings};
    ++prizes_;
    // Two on each time, so that the three weapons do not come in a row.
    return {kKinds.at(prizes_ % kKinds.size()),
            static_cast<qd::PowerUp>(prizes_ % namesOf(qd::PowerUp{}).size())};
}

void ImprovisedPlanner::write(PlannedWord& word, const Outlook& outlook) {
    const typing::Vocabulary& vocabulary = *setup_.vocabulary;
    if (word.pair) {
        word.text = word.pair->lower;
        source_.noteWritten({word.pair->lower, word.pair->upper});
    } else if (word.superPhrase) {
        word.text = vocabulary.sideWords.super;
    } else if (mode_.classic && word.obstacle != nullptr) {
        word.text = typing::moveWordIn(vocabulary.script, word.action().kind);
    } else {
        word.text = source_.next(lengthFor(word, outlook.speed));
        word.ornate = outlook.wantsOrnaments && ++words_ % kOrnamentEvery == 0;
    }
    if (word.ornate && isLetter(word.text.back())) {
        constexpr TextView kStops = U".,!";
        word.text.front() = upperCase(word.text.front());
        word.text += kStops[words_ % kStops.size()];
    }
}

typing::WordLength ImprovisedPlanner::lengthFor(const PlannedWord& word, CharRate speed) const {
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
