#include "screens/lessons/wording.hpp"

namespace qd::screens::lessons {
namespace {

Text passedSentence(const game::LessonPlan& plan, const typing::KeyboardLayout& layout) {
    const typing::Lesson& lesson = plan.lesson;
    if (lesson.kind != typing::LessonKind::Keys || plan.isReplay) {
        return tr("Well done, that was good typing!");
    }
    if (lesson.stage == typing::LessonStage::Capitals) {
        return tr("You can type these capitals now!");
    }
    return tr("You can type {keys} now!", {{"keys", lessonName(lesson, layout)}});
}

Text keyAdvice(char32_t key, const typing::KeyboardLayout& layout) {
    const std::vector<typing::KeyPress> presses = layout.pressesFor(key);
    if (presses.empty()) {
        return tr("Go slowly, and get each key right.");
    }
    return tr("Go slowly on {key}, and use your {finger}.",
              {{"key", keyName(key, layout)}, {"finger", tr(titleOf(presses.back().key.finger))}});
}

}  // namespace

Text keyName(char32_t key, const typing::KeyboardLayout& layout) {
    if (!isLetter(key) && (key < U'0' || key > U'9')) {
        return tr("[ {sign} ]", {{"sign", layout.legendOf(key)}});
    }
    // The capitals of these two are another key's, or on none.
    return {key == U'ß' || key == U'ς' ? key : upperCase(key, layout.casing())};
}

Text lessonName(const typing::Lesson& lesson, const typing::KeyboardLayout& layout) {
    switch (lesson.kind) {
        case typing::LessonKind::Rush:
            return tr("Rush");
        case typing::LessonKind::Boss:
            return tr("Boss");
        case typing::LessonKind::Review:
            return tr("Review");
        case typing::LessonKind::Keys:
            break;
    }
    const Text& keys = lesson.fresh;
    if (lesson.stage == typing::LessonStage::Capitals) {
        return isLeft(layout.pressesFor(keys.front()).back().key.finger) ? tr("Right Shift")
                                                                         : tr("Left Shift");
    }
    return keys.size() == 1
               ? keyName(keys.front(), layout)
               : tr("{first} and {second}", {{"first", keyName(keys.front(), layout)},
                                             {"second", keyName(keys.back(), layout)}});
}

Text fingersFor(std::span<const typing::KeyPress> presses) {
    Text words;
    for (const typing::KeyPress& press : presses) {
        const Text finger = press.key.finger == typing::Finger::Thumb
                                ? tr("Space, with a thumb")
                                : tr(titleOf(press.key.finger));
        Text step = press.withShift ? tr("Shift + {finger}", {{"finger", finger}}) : finger;
        if (press.withAltGr) {
            step = tr("AltGr + {finger}", {{"finger", step}});
        }
        words = words.empty() ? step
                              : tr("{first}, then {second}", {{"first", words}, {"second", step}});
    }
    return words;
}

Text sentenceFor(const game::RunReport& report, const typing::KeyboardLayout& layout) {
    if (!report.lesson || !report.verdict) {
        return tr("Run to the flag to win stars.");
    }
    const game::LessonPlan& plan = *report.lesson;
    const typing::LessonVerdict& verdict = *report.verdict;
    switch (verdict.outcome) {
        case typing::LessonOutcome::Passed:
            return passedSentence(plan, layout);
        case typing::LessonOutcome::Practising:
            return tr("Good start, now let's use those keys some more!");
        case typing::LessonOutcome::BelowTarget:
            return plan.isGentle()
                       ? tr("Ask for a lower lesson target in Options.")
                       : trPlural(
                             "You typed {count} word a minute, and your target is {target}.",
                             "You typed {count} words a minute, and your target is {target}.",
                             static_cast<int>(report.run.result.summary.figures.wpm.value),
                             {{"target", static_cast<int>(plan.target.value_or(Wpm{}).value)}});
        case typing::LessonOutcome::HardKey:
        case typing::LessonOutcome::Slips:
            break;
    }
    return keyAdvice(verdict.key.value_or(char32_t{}), layout);
}

void readAloud(Events& events, const Text& text) {
    Speak speech;
    if (!text.empty()) {
        speech.phrases.push_back({.text = toUtf8(text), .language = languageCode()});
    }
    events.emplace_back(std::move(speech));
}

}  // namespace qd::screens::lessons
