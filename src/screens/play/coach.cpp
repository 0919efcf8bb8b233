#include "screens/play/coach.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "core/language/translation.hpp"
#include "typing/keyboard/warning.hpp"

namespace qd::screens::play {
namespace {

/// A newcomer is taught through this many words.
constexpr WordNumber kTeachingWords{14};

Text waitingHint(const run::Run& run) {
    const run::RunState& state = run.state();
    if (run.clock() > 0s) {
        return tr("Type the next letter to go on");
    }
    if (state.setup.hideWords) {
        return tr("Read each word, then type it from memory");
    }
    return state.setup.hasDeadlines()
               ? tr("Type to run. Finish each marked word before the fuse reaches its end")
               : tr("Type to run. Quill waits for you at each marked word");
}

Text textOf(typing::KeyboardWarning warning) {
    switch (warning) {
        case typing::KeyboardWarning::CapsLock:
            return tr("Is Caps Lock on?");
        case typing::KeyboardWarning::NoKey:
            return tr("No key for that one? Press Enter to skip it");
        case typing::KeyboardWarning::Layout:
            break;
    }
    return tr("Those keys are in another alphabet: check your keyboard layout");
}

/// A tip stays for the shortest time, and on to the longest while it still matters.
constexpr Seconds kShortestTip{3.5};
constexpr Seconds kLongestTip{9.0};
/// A tip is known after so many runs, by a typist quick enough to have eyes for the screen.
constexpr std::size_t kReadingsToKnow = 2;
constexpr Wpm kEyesOnScreen{35.0};

bool pairIsNear(const run::RunState& run, bool atBank) {
    constexpr std::size_t kNear = 3;
    const WordNumber current = run.matcher.current();
    for (WordNumber word = current; word <= current + kNear && run.course.words().has(word);
         ++word) {
        const auto& pair = run.course[word].plan.pair;
        if (pair && (pair->prize.kind == run::Prize::Kind::Carry) == atBank) {
            return true;
        }
    }
    return false;
}

struct Topic {
    /// In the history.
    std::string_view name;
    Message tip;
    bool (*matters)(const run::RunState& run){};
};

/// Those that will not wait come first.
constexpr std::array kTopics{
    Topic{"cards", message("Keep one card for the whole run. The fuse waits while you read"),
          [](const run::RunState& run) { return run.dealer.isOffering(); }},
    Topic{"ink",
          message("Read each word before you start it. Stop for a moment and the ink runs off"),
          [](const run::RunState& run) { return run.boss.ink() != nullptr; }},
    Topic{"prose", message("Each clean word loads the full stop. End the sentence to fire it"),
          [](const run::RunState& run) { return run.boss.isOn() && run.boss.prose(); }},
    Topic{"rush", message("A rush is fast. Get through without a crash for a bonus"),
          [](const run::RunState& run) { return run.rush.stage() != run::Rush::Stage::None; }},
    Topic{"bank",
          message("The lower word turns rings into points. The upper multiplies your score until "
                  "you crash"),
          [](const run::RunState& run) { return pairIsNear(run, true); }},
    Topic{"pair", message("Type either word. The upper one pays its prize if you make no slip"),
          [](const run::RunState& run) { return pairIsNear(run, false); }},
    Topic{
        "dare", message("Type the side word to take the dare, or type on to pass it by"),
        [](const run::RunState& run) { return run.matcher.offers().isOpen(typing::Offer::Fork); }},
    Topic{
        "boost", message("Your fuel is full. Type the side word between two words to boost"),
        [](const run::RunState& run) { return run.matcher.offers().isOpen(typing::Offer::Boost); }},
    Topic{"fuse", message("The fuse burns at the pace. Stay ahead of it and you never crash"),
          [](const run::RunState& run) { return run.setup.hasDeadlines() && run.pace.isSet(); }},
    Topic{"ghost", message("The ghost is your best run. Its number is your lead, in letters"),
          [](const run::RunState& run) { return !run.setup.ghost.empty(); }},
};

}  // namespace

Coach::Coach(const run::Run& run, std::string_view read) {
    const bool looksUp = run.state().setup.recentSpeed.value_or(Wpm{}) >= kEyesOnScreen;
    std::istringstream names{std::string{read}};
    for (std::string name; names >> name;) {
        const auto* const found = std::ranges::find(kTopics, name, &Topic::name);
        if (found == kTopics.end()) {
            continue;
        }
        const auto topic = static_cast<std::size_t>(found - kTopics.begin());
        read_.insert(topic);
        if (looksUp && read_.count(topic) >= kReadingsToKnow) {
            told_.insert(topic);
        }
    }
}

void Coach::update(const run::Run& run) {
    // A tip is not used up while a hint hides it.
    if (!hintFor(run, !run.state().setup.recentSpeed).empty()) {
        return;
    }
    const bool wasRead = age_ >= kShortestTip;
    age_ += kTick;
    if (telling_ && !wasRead && age_ >= kShortestTip && read_.count(*telling_) < kReadingsToKnow) {
        read_.insert(*telling_);
    }
    const bool matters = telling_ && kTopics.at(*telling_).matters(run.state());
    if (age_ >= (matters ? kLongestTip : kShortestTip)) {
        telling_.reset();
    }
    const std::size_t mayInterrupt = telling_ && age_ < kShortestTip ? *telling_ : kTopics.size();
    for (std::size_t topic = 0; topic < mayInterrupt; ++topic) {
        if (!told_.contains(topic) && kTopics.at(topic).matters(run.state())) {
            told_.insert(topic);
            telling_ = topic;
            age_ = 0s;
            return;
        }
    }
}

Text Coach::tip() const {
    return telling_ ? tr(kTopics.at(*telling_).tip) : Text{};
}

std::string Coach::tipsRead() const {
    std::string names;
    for (const std::size_t topic : read_) {
        names += names.empty() ? "" : " ";
        names += kTopics.at(topic).name;
    }
    return names;
}

Text keyboardHintFor(const run::Run& run) {
    const run::RunState& state = run.state();
    const auto warning = state.matcher.isInWrongLayout()
                             ? typing::KeyboardWarning::Layout
                             : warningFor(state.matcher.log(), state.setup.typing);
    return warning ? textOf(*warning) : Text{};
}

Text hintFor(const run::Run& run, bool newcomer) {
    const run::RunState& state = run.state();
    if (Text warning = keyboardHintFor(run); !warning.empty()) {
        return warning;
    }
    if (run.phase() == run::Phase::Waiting) {
        return waitingHint(run);
    }
    if (run.phase() != run::Phase::Running) {
        return {};
    }
    if (state.tally.lastStand) {
        return tr("Last stand! Every crash now costs a life");
    }
    const auto hazard = state.course.firstWith(run::Cue::Waiting);
    if (hazard && state.course[*hazard].crashed && state.tally.rings == Rings{} &&
        state.setup.hasLives() && !state.rush.sparesLives()) {
        return tr("No rings left: another crash costs a life");
    }
    if (newcomer && hazard && *hazard < kTeachingWords && *hazard <= state.matcher.current() + 1) {
        return tr(state.course[*hazard].plan.action().lesson);
    }
    return {};
}

}  // namespace qd::screens::play
