#include "run/course/improvised_planner.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace qd::run {
namespace {

/// Words with no hazard at the start, and on a first run, where they set the pace.
constexpr int kOpeningWords = 3;
constexpr int kFirstRunOpeningWords = 5;
constexpr Seconds kZoneTime{45.0};
/// A boss usually takes the rest of the zone's time.
constexpr Seconds kTimeToBoss{25.0};
constexpr Seconds kForkTime{5.5};
constexpr Seconds kSuppliesEvery{8.0};
/// One calm stretch and one busy one.
constexpr Seconds kRhythm{15.0};
constexpr double kCalmShare = 0.4;
constexpr double kCalmChance = 0.25;
constexpr double kBusyChance = 0.8;
constexpr Seconds kLongestLull{5.0};
constexpr Seconds kLongestWaitForAJump{10.0};
/// A zone's first showpiece is this much likelier.
constexpr double kShowpieceFavour = 12.0;
constexpr int kMostPlainWords = 4;
constexpr Chars kUsualWord{5.5};
/// Under this speed a zone has too few words to spare one for a second checkpoint.
constexpr Wpm kFewWords = 25_wpm;

}  // namespace

std::unique_ptr<Planner> improvise(const RunSetup& setup, Seed seed) {
    return std::make_unique<ImprovisedPlanner>(setup, seed);
}

ImprovisedPlanner::ImprovisedPlanner(const RunSetup& setup, Seed seed)
    : setup_{setup},
      random_{seed},
      source_{setup.vocabulary, random_.split()},
      zone_{setup.firstZone},
      restWords_{setup.knowsPace() && !mode_.sameForEveryone ? kOpeningWords
                                                             : kFirstRunOpeningWords},
      powerUps_{random_.below(namesOf(PowerUp{}).size())} {
    scheduleZone();
}

PlannedWord ImprovisedPlanner::next(const Outlook& outlook) {
    const CharRate speed = outlook.speed;
    PlannedWord word{.zone = zone_};
    chooseRole(word, outlook);
    word.text = mode_.classic && word.obstacle != nullptr
                    ? typing::moveWordIn(setup_.vocabulary->script, word.action().kind)
                    : source_.next(lengthFor(word, speed));
    const Seconds takes = Chars{static_cast<double>(word.text.size() + 1)} / speed;
    now_ += takes;
    sinceJump_ = word.action().canBeSuperLeap ? 0s : sinceJump_ + takes;
    plainWords_ = word.isHazard() ? 0 : plainWords_ + 1;
    if (word.isHazard()) {
        lastHazardAt_ = now_;
        restWords_ = static_cast<int>(std::lround(word.action().busyFor / (kUsualWord / speed)));
    }
    return word;
}

void ImprovisedPlanner::onBossGone() {
    if (section_ == Section::Boss) {
        sectionEnds_ = now_;
    }
}

void ImprovisedPlanner::chooseRole(PlannedWord& word, const Outlook& outlook) {
    if (toWpm(outlook.speed) < kFewWords) {
        checkpointAt_.reset();
    }
    if (launcher_ != nullptr) {
        word.enemy = std::exchange(launcher_, nullptr);
    } else if (outlook.wantsJumps && sinceJump_ > kLongestWaitForAJump && restWords_ == 0) {
        chooseJump(word);
    } else if (section_ == Section::Boss) {
        chooseInBossFight(word);
    } else if (restWords_ > 0) {
        --restWords_;
    } else if (lastHazard_.empty()) {
        // Every run's first hazard teaches the jump.
        lastHazard_ = world::kObstacleSpecs.front().kind.text;
        word.bindTo(lastHazard_);
    } else if (section_ == Section::Open) {
        chooseInOpen(word);
    } else if (now_ >= sectionEnds_ && lastHazardAt_ > sectionEnds_ - kForkTime) {
        // However slow the typist, the high route has had a hazard on it by now.
        section_ = Section::Open;
        word.mark = Mark::ForkCloses;
    } else {
        chooseHazard(word);
    }
}

void ImprovisedPlanner::chooseInOpen(PlannedWord& word) {
    if (mode_.extras && now_ >= kTimeToBoss) {
        section_ = Section::Boss;
        sectionEnds_ = now_ + world::Boss::kPatience;
        bossWords_ = 0;
        word.boss = boss();
    } else if (now_ >= kZoneTime) {
        openZone(word);
    } else if (forkAt_ && now_ >= *forkAt_) {
        forkAt_.reset();
        section_ = Section::Fork;
        sectionEnds_ = now_ + kForkTime;
        word.mark = Mark::ForkOpens;
        word.powerUp = random_.chance(0.5) ? std::optional{nextPowerUp()} : std::nullopt;
    } else if (checkpointAt_ && now_ >= *checkpointAt_) {
        checkpointAt_.reset();
        word.mark = Mark::Checkpoint;
    } else {
        chooseHazard(word);
    }
}

void ImprovisedPlanner::chooseInBossFight(PlannedWord& word) {
    if (now_ >= sectionEnds_) {
        openZone(word);
        return;
    }
    word.boss = boss();
    if (restWords_ > 0) {
        --restWords_;
        return;
    }
    // A boss is usually beaten in the first two thirds of its time, so the phases come in that.
    const double share = 1.0 - (sectionEnds_ - now_) / world::Boss::kPatience;
    const world::BossPattern& pattern =
        word.boss->patterns.at(std::min<std::size_t>(2, static_cast<std::size_t>(share * 4.5)));
    word.bindTo(pattern.at(++bossWords_ % pattern.size()));
}

void ImprovisedPlanner::chooseHazard(PlannedWord& word) {
    const bool calm = std::fmod(now_ / kRhythm, 1.0) < kCalmShare;
    const bool overdue = plainWords_ >= kMostPlainWords || now_ - lastHazardAt_ > kLongestLull;
    if (!random_.chance(calm ? kCalmChance : kBusyChance) && !overdue) {
        return;
    }
    if (mode_.extras && now_ >= suppliesAt_ && hazardsSinceSupplies_ >= 2) {
        suppliesAt_ = now_ + kSuppliesEvery;
        hazardsSinceSupplies_ = 0;
        const world::Prize prize =
            supplies_++ % 2 == 0 ? world::Prize::PowerUp : world::Prize::Fuel;
        word.obstacle =
            &*std::ranges::find(world::kObstacleSpecs, prize, &world::ObstacleSpec::prize);
        word.powerUp = prize == world::Prize::PowerUp ? std::optional{nextPowerUp()} : std::nullopt;
        return;
    }
    std::vector<std::string_view> names{world::kObstacleSpecs.front().kind.text};
    // Only ever drawn when nothing of the zone's own suits.
    std::vector<double> weights{1e-9};
    for (const HazardShare& share : zone().hazards) {
        word.bindTo(share.kind.text);
        if (suits(word.obstacle)) {
            names.push_back(share.kind.text);
            weights.push_back(
                share.weight * (share.kind.text == lastHazard_ ? 0.25 : 1.0) *
                (word.action().isShowpiece && !hadShowpiece_ ? kShowpieceFavour : 1.0));
        }
    }
    lastHazard_ = names[random_.weighted(weights)];
    ++hazardsSinceSupplies_;
    word.bindTo(lastHazard_);
    hadShowpiece_ = hadShowpiece_ || word.action().isShowpiece;
    if (word.enemy != nullptr && word.enemy->attack == world::Attack::Launch) {
        launcher_ =
            std::exchange(word.enemy, findRow(world::kEnemySpecs, word.enemy->missile.text));
    }
}

void ImprovisedPlanner::chooseJump(PlannedWord& word) const {
    const bool byBoss = section_ == Section::Boss;
    word.boss = byBoss ? boss() : nullptr;
    word.obstacle =
        &*std::ranges::find_if(world::kObstacleSpecs, [&](const world::ObstacleSpec& spec) {
            return spec.clearedBy->canBeSuperLeap &&
                   spec.origin == (byBoss ? world::Origin::Boss : world::Origin::Zone);
        });
}

void ImprovisedPlanner::openZone(PlannedWord& word) {
    if (!mode_.classic) {
        zone_ = static_cast<ZoneId>((indexOf(zone_) + 1) % setup_.zones.size());
    }
    word.zone = zone_;
    word.mark = Mark::Checkpoint;
    section_ = Section::Open;
    scheduleZone();
}

void ImprovisedPlanner::scheduleZone() {
    now_ = lastHazardAt_ = suppliesAt_ = 0s;
    hadShowpiece_ = false;
    checkpointAt_ = (mode_.extras ? kTimeToBoss : kZoneTime) * 0.75;
    const Seconds forkAt{random_.between(5.0, 10.0)};
    forkAt_ = mode_.extras && zone().hasForks ? std::optional{forkAt} : std::nullopt;
}

/// Null stands for an enemy.
bool ImprovisedPlanner::suits(const world::ObstacleSpec* obstacle) const {
    const bool inFork = section_ == Section::Fork;
    if (obstacle == nullptr) {
        return mode_.enemies && !inFork;
    }
    return inFork ? !obstacle->shapesTrack()
                  : !(mode_.classic && obstacle->clearedBy->shapesTrack());
}

PowerUp ImprovisedPlanner::nextPowerUp() {
    // Two on each time, so that the three weapons do not come in a row.
    powerUps_ += 2;
    return static_cast<PowerUp>(powerUps_ % namesOf(PowerUp{}).size());
}

typing::WordLength ImprovisedPlanner::lengthFor(const PlannedWord& word, CharRate speed) const {
    if (mode_.anyWordLength) {
        // A test is the same kind of text for everyone.
        return {};
    }
    if (word.enemy != nullptr) {
        return {word.enemy->shortestWord, static_cast<std::size_t>(word.enemy->health.value)};
    }
    // Short words keep things happening for a slow typist: five letters at 12 wpm, ten at 72.
    const auto longest = static_cast<std::size_t>(4.5 + speed.value);
    if (word.obstacle != nullptr) {
        return {3, std::min(longest, word.obstacle->longestWord)};
    }
    return {1, longest};
}

}  // namespace qd::run
