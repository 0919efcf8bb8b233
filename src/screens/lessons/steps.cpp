#include "screens/lessons/steps.hpp"

#include <algorithm>
#include <array>

#include "screens/lessons/board.hpp"
#include "screens/lessons/wording.hpp"
#include "typing/lessons/drills.hpp"

namespace qd::screens::lessons {
namespace {

constexpr std::size_t kPressesOfNewKey = 4;
constexpr std::size_t kDrillsOfNewKeys = 5;
constexpr std::size_t kDrillsOfReminder = 2;
constexpr int kDrawsOfADrill = 12;

/// They take turns, so that someone who stays stuck hears something new.
constexpr std::array kTips{message("Slow is fine. Get each key right."),
                           message("Say each letter before you press it."),
                           message("After each key, go back to the home row."),
                           message("Shake out your hands, and find the bumps.")};

class StepWriter {
public:
    StepWriter(const game::LessonPlan& plan, game::Services& services, Seed seed)
        : plan_{plan}, layout_{services.layout()}, blocked_{*services.blocked()}, random_{seed} {}

    std::vector<Step> write() {
        const typing::Lesson& lesson = plan_.lesson;
        // Of a hand's capitals, the first two show how it is done.
        const Text shown = lesson.fresh.substr(0, 2);
        if (plan_.isGentle()) {
            return gentleSteps(shown);
        }
        if (lesson.kind != typing::LessonKind::Keys) {
            return {challengeStep()};
        }
        if (!plan_.introduces) {
            return {{tr("Warm up your fingers"), tr("Start on the home row."),
                     drills(shown, kDrillsOfReminder)}};
        }
        std::vector<Step> steps = plan_.index == 0 ? firstSteps() : std::vector<Step>{};
        for (const char32_t key : shown) {
            steps.push_back(
                keyStep(key, lesson.stage == typing::LessonStage::Capitals
                                 ? tr("Capital {key}", {{"key", keyName(key, layout_)}})
                                 : tr("New key: {key}", {{"key", keyName(key, layout_)}})));
        }
        steps.push_back({tr("Now mix them up"), tr("Tap Space with a thumb at each gap."),
                         drills(lesson.fresh, kDrillsOfNewKeys)});
        return steps;
    }

private:
    Text bumps() const {
        return {layout_.homeOf(typing::Finger::LeftIndex).plain,
                layout_.homeOf(typing::Finger::RightIndex).plain};
    }

    std::vector<Step> firstSteps() const {
        const Text keys = bumps();
        return {
            {tr("Sit up tall"), tr("Back straight. Feet flat."), {}, Step::Picture::Sitting},
            {tr("Feel the bumps on {left} and {right}", {{"left", keyName(keys.front(), layout_)},
                                                         {"right", keyName(keys.back(), layout_)}}),
             tr("Put your index fingers there, and press."), keys, Step::Picture::Bumps},
            {tr("This is the home row"),
             tr("Each finger has a key to rest on."),
             {},
             Step::Picture::HomeRow}};
    }

    Step keyStep(char32_t key, Text headline) const {
        return {std::move(headline), howToType(layout_.pressesFor(key)),
                Text(kPressesOfNewKey, key)};
    }

    Text howToType(std::span<const typing::KeyPress> presses) const {
        const typing::KeyPress& first = presses.front();
        if (presses.size() > 1) {
            const char32_t second = presses.back().character();
            return tr("Press {accent} first, and then {key}.",
                      {{"accent", nameOfPress(first)},
                       {"key", second == U' ' ? tr("Space") : keyName(second, layout_)}});
        }
        if (first.withAltGr) {
            return tr("Hold AltGr with your right thumb, and press {key}.",
                      {{"key", nameOfPress({.key = first.key, .withShift = first.withShift})}});
        }
        return first.withShift
                   ? tr("Hold Shift with your {finger}.",
                        {{"finger", tr(titleOf(shiftFingerFor(first)))}})
                   : tr("Use your {finger}.", {{"finger", tr(titleOf(first.key.finger))}});
    }

    Text nameOfPress(const typing::KeyPress& press) const {
        Text name = keyName(press.character(), layout_);
        if (press.withShift) {
            name = tr("Shift + {key}", {{"key", name}});
        }
        return press.withAltGr ? tr("AltGr + {key}", {{"key", name}}) : name;
    }

    Step challengeStep() const {
        if (plan_.lesson.kind == typing::LessonKind::Rush) {
            return {tr("Get ready for a rush!"), tr("Find the bumps. Then keep typing."), bumps()};
        }
        if (plan_.lesson.kind == typing::LessonKind::Boss) {
            return {tr("Here comes a boss!"), tr("Every right key hits it."), bumps()};
        }
        return {tr("Practise all your keys"), tr("Start on the home row."), bumps()};
    }

    std::vector<Step> gentleSteps(const Text& shown) {
        Text keys = plan_.exercise.hard.substr(0, 1);
        keys = keys.empty() ? shown : keys;
        keys = keys.empty() ? bumps() : keys;
        return {
            {tr("Let's try a shorter one"), tr(kTips.at(plan_.turn / 2 % kTips.size())), bumps(),
             Step::Picture::Bumps},
            keyStep(keys.front(), tr("Practise {key}", {{"key", keyName(keys.front(), layout_)}})),
            {tr("Now mix them up"), tr("Take all the time you need."),
             drills(keys, kDrillsOfReminder + random_.below(2))}};
    }

    Text drills(TextView keys, std::size_t count) {
        std::vector<Text> chosen;
        Text line;
        for (std::size_t turn = 0; turn < count; ++turn) {
            const char32_t key = keys[turn % keys.size()];
            Text drill{key};
            for (int draw = 0; draw < kDrawsOfADrill; ++draw) {
                const Text drawn = drillOf(key, plan_.lesson.keys, layout_, random_);
                if (!blocked_.blocks(line + drawn) &&
                    !blocked_.in(layout_.words).blocks(line + drawn) &&
                    (drill.size() == 1 || std::ranges::count(chosen, drill) > 0)) {
                    drill = drawn;
                }
            }
            chosen.push_back(drill);
            line += drill + U' ';
        }
        line.pop_back();
        return line;
    }

    const game::LessonPlan& plan_;
    const typing::KeyboardLayout& layout_;
    const typing::BlockList& blocked_;
    Random random_;
};

}  // namespace

std::vector<Step> stepsFor(const game::LessonPlan& plan, game::Services& services, Seed seed) {
    return StepWriter{plan, services, seed}.write();
}

}  // namespace qd::screens::lessons
