#include "run/test_run.hpp"

#include <memory>
#include <sstream>
#include <stdexcept>

#include "content/acts/act_file.hpp"
#include "content/zones/zone.hpp"
#include "game/modes/spec.hpp"
#include "run/bot/autopilot.hpp"

namespace qd::run {
namespace {

std::shared_ptr<const typing::Vocabulary> smallVocabulary() {
    auto vocabulary = std::make_shared<typing::Vocabulary>();
    // Among them words that start like each side word, and one that a side word starts.
    std::istringstream words{
        "a I up go on it we sun sea hop zip boo fox red map top book bold leap dash ring high tide "
        "wave palm sand "
        "quick river bombs shell climb print storm cloud meadow summer bright copper launch rocket "
        "canyon "
        "balloon thunder morning harbour mountain starfish surprise adventure lighthouse"};
    for (std::string word; words >> word;) {
        vocabulary->entries.push_back(toText(word));
    }
    return vocabulary;
}

}  // namespace

ModeRules rulesFor(Mode mode) {
    ModeRules rules = game::specOf(mode).rules;
    rules.prism = false;
    return rules;
}

RunSetup setupAt(Wpm pace, std::uint64_t seed) {
    static const std::vector<ZoneRules> kZones =
        rulesOf(content::loadZones(QUILLDASH_CHECKOUT "/assets/zones"));
    static const auto kWords = smallVocabulary();
    return {.rules = rulesFor(Mode::Endless),
            .seed = Seed{seed},
            .pace = pace,
            .fixedPace = true,
            .vocabulary = kWords,
            .zones = kZones,
            .firstZone = static_cast<ZoneId>(seed % kZones.size())};
}

RunSetup setupWith(std::initializer_list<std::string_view> hazards, Wpm pace) {
    RunSetup setup = setupAt(pace, 0);
    setup.rules = rulesFor(Mode::List);
    setup.zones.resize(1);
    ZoneRules& zone = setup.zones.front();
    zone.pieces = {{.bends = {{1000_px, {}}}}};
    zone.hazards.clear();
    for (const std::string_view hazard : hazards) {
        zone.hazards.push_back({.kind = {hazard}});
    }
    return setup;
}

RunSetup setupForAct(std::string_view name, Wpm speed, std::uint64_t seed) {
    RunSetup setup = setupAt(speed, seed);
    setup.rules = game::specOf(Mode::Adventure).rules;
    setup.pace.reset();
    setup.recentSpeed = speed;
    setup.fixedPace = false;
    setup.act = content::loadAct(QUILLDASH_CHECKOUT "/assets/acts/" + std::string{name} + ".ini",
                                 setup.zones);
    setup.firstZone = setup.act->zone;
    setup.leftHand = U"qwertasdfgzxcvb";
    setup.rightHand = U"yuiophjklnm";
    return setup;
}

void TestRun::wait(Seconds time) {
    for (sinceTick_ += time; sinceTick_ >= kTick; sinceTick_ -= kTick) {
        run_.step();
        now_ += kTick;
        if (watcher_) {
            watcher_();
        }
    }
}

bool TestRun::waitUntil(const std::function<bool()>& done, Seconds limit) {
    for (; limit > 0s && !done(); limit -= kTick) {
        wait(kTick);
    }
    return done();
}

void TestRun::type(TextView keys, Seconds interval) {
    for (const char32_t key : keys) {
        wait(interval);
        press(key);
    }
}

char32_t TestRun::nextKey() const {
    const typing::Matcher& matcher = run_.state().matcher;
    return matcher.welcomesSpace() ? U' ' : matcher.words()[matcher.current()][matcher.typed()];
}

void TestRun::typeWord(Seconds interval) {
    for (const WordNumber word = current(); current() == word && run_.phase() != Phase::Over;) {
        wait(interval);
        press(nextKey());
    }
}

void TestRun::typeUntil(const std::function<bool()>& done, Seconds interval) {
    for (int words = 0; !done(); ++words) {
        if (words == 2000) {
            throw std::runtime_error{"what the test waits for never came"};
        }
        typeWord(interval);
    }
}

void TestRun::playUntil(const std::function<bool()>& done, Seconds interval) {
    for (int keys = 0; !done(); ++keys) {
        if (keys == 10'000) {
            throw std::runtime_error{"what the test waits for never came"};
        }
        wait(interval);
        run_.press({suggestKey(run_).value(), sinceTick_});
    }
}

void TestRun::typeUpTo(std::string_view hazard, Seconds interval) {
    typeUntil(
        [&] {
            const PlannedWord& plan = word().plan;
            return word().cue == Cue::Waiting &&
                   (plan.obstacle != nullptr ? plan.obstacle->kind : plan.enemy->kind).text ==
                       hazard;
        },
        interval);
    waitUntil([this] {
        return !state().course.firstWith(Cue::Armed) && hero().action().kind == ActionKind::Run &&
               world().battle.shots().empty();
    });
    events_.clear();
}

std::vector<Text> TestRun::ribbon() const {
    const auto& words = state().matcher.words();
    return {words.begin(), words.begin() + 8};
}

}  // namespace qd::run
