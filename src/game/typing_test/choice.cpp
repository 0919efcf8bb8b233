#include "game/typing_test/choice.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/names.hpp"
#include "core/text/parsing.hpp"

namespace qd::game {
namespace {

constexpr std::array kTestSwitches{
    std::pair{"punctuation", &TestChoice::punctuation}, std::pair{"numbers", &TestChoice::numbers},
    std::pair{"common", &TestChoice::common}, std::pair{"plain", &TestChoice::plain}};

history::NoteName testNote(const char* name) {
    return {history::Topic::TypingTest, name};
}

}  // namespace

TestKind TestChoice::kind() const {
    if (measure == TestMeasure::Passage) {
        return {.passage = passage, .plain = plain};
    }
    return {.count = measure == TestMeasure::Words ? std::optional{count} : std::nullopt,
            .punctuation = punctuation,
            .numbers = numbers,
            .plain = plain};
}

std::optional<TestChoice> rememberedChoice(const Services& services) {
    const auto note = [&](const char* name) {
        return services.trainer.history().note(testNote(name));
    };
    const auto measure = fromName<TestMeasure>(note("measure"));
    if (!measure) {
        return std::nullopt;
    }
    TestChoice choice{.measure = *measure};
    const Seconds length{parseNumber(note("seconds")).value_or(0.0)};
    for (const std::chrono::seconds allowed : kSprintLengths) {
        choice.length = allowed == length ? allowed : choice.length;
    }
    choice.count = static_cast<int>(
        std::clamp<double>(parseNumber(note("count")).value_or(choice.count), 1.0, kMostTestWords));
    choice.passage = fromName<PassageLength>(note("passage")).value_or(choice.passage);
    for (const auto& [name, member] : kTestSwitches) {
        choice.*member = !note(name).empty();
    }
    return choice;
}

void rememberChoice(Services& services, const TestChoice& choice) {
    history::History& history = services.trainer.history();
    history.setNote(testNote("measure"), std::string{nameOf(choice.measure)});
    history.setNote(testNote("seconds"), std::to_string(choice.length.count()));
    history.setNote(testNote("count"), std::to_string(choice.count));
    history.setNote(testNote("passage"), std::string{nameOf(choice.passage)});
    for (const auto& [name, member] : kTestSwitches) {
        history.setNote(testNote(name), choice.*member ? "on" : "");
    }
}

TestChoice choiceIn(const Services& services, const RunRequest& request) {
    TestChoice choice = rememberedChoice(services).value_or(TestChoice{});
    const TestKind& kind = request.test;
    choice.plain = kind.plain;
    choice.common = request.words == kCommonWords;
    if (kind.passage) {
        choice.measure = TestMeasure::Passage;
        choice.passage = *kind.passage;
        return choice;
    }
    choice.measure = kind.count ? TestMeasure::Words : TestMeasure::Time;
    choice.count = kind.count.value_or(choice.count);
    choice.length = kind.count ? choice.length : request.sprintLength;
    choice.punctuation = kind.punctuation;
    choice.numbers = kind.numbers;
    return choice;
}

RunRequest withChoice(const Services& services, RunRequest request, const TestChoice& choice) {
    request.test = choice.kind();
    request.sprintLength = choice.length;
    request.words = services.flags.words == kCommonWords ? std::nullopt : services.flags.words;
    request.column = services.flags.column;
    request.split = services.flags.split;
    if (choice.common) {
        request.words = kCommonWords;
        request.column.reset();
        request.split.reset();
    }
    return request;
}

}  // namespace qd::game
