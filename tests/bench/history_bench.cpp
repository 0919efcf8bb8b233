#include <SQLiteCpp/SQLiteCpp.h>
#include <benchmark/benchmark.h>

#include <map>

#include "game/classroom/report.hpp"
#include "game/trainer.hpp"
#include "history/tables.hpp"
#include "screens/grown_ups/screen.hpp"
#include "screens/progress/screen.hpp"
#include "screens/test_game.hpp"
#include "support/played_runs.hpp"
#include "typing/adaptation/weights.hpp"

namespace qd {
namespace {

/// A sample of every letter and pair, as years of play would leave.
typing::Skills everyKeyAndPair() {
    typing::Skills skills;
    for (char32_t first = U'a'; first <= U'z'; ++first) {
        skills[{first}] = {.time = first % 9 == 0 ? 400ms : 200ms, .tries = 50};
        for (char32_t second = U'a'; second <= U'z'; ++second) {
            skills[{first, second}] = {.time = first == second ? 500ms : 200ms, .tries = 9};
        }
    }
    return skills;
}

/// Ten runs a day, of 150 keys each.
screens::TestGame& gameWithRuns(std::int64_t runs) {
    static std::map<std::int64_t, screens::TestGame> games;
    const auto [found, isNew] = games.try_emplace(runs);
    screens::TestGame& game = found->second;
    if (isNew) {
        SQLite::Database database{history::historyFileIn(game.folder().path()).string(),
                                  SQLite::OPEN_READWRITE};
        SQLite::Transaction transaction{database};
        for (int number = 0; number < runs; ++number) {
            history::PlayedRun run = steadySprint(number, 60_wpm);
            run.contest.length = game::kSprintLengths.at(static_cast<std::size_t>(number % 4));
            run.samples = number == 0 ? everyKeyAndPair() : typing::Skills{};
            history::writeRun(database, "Player", run);
            history::writeLearning(database, "Player", run);
        }
        transaction.commit();
    }
    return game;
}

/// Times `work` alone, each time after the game's writer has come to rest.
template <typename Prepare, typename Work>
void timeInGame(benchmark::State& state, Prepare prepare, Work work) {
    screens::TestGame& game = gameWithRuns(state.range(0));
    for ([[maybe_unused]] const auto iteration : state) {
        game.context().trainer.history().waitUntilSaved();
        prepare(game);
        const auto start = std::chrono::steady_clock::now();
        work(game);
        state.SetIterationTime(Seconds{std::chrono::steady_clock::now() - start}.count());
    }
}

/// All that the history adds to the start.
void openHistoryAtStart(benchmark::State& state) {
    std::optional<history::History> history;
    timeInGame(
        state, [&](screens::TestGame& /*game*/) { history.reset(); },
        [&](screens::TestGame& game) { history.emplace(game.folder().path()); });
}

/// At once after the start, so that it includes the reading of the profile.
void openProgress(benchmark::State& state) {
    timeInGame(
        state, [](screens::TestGame& game) { game.restart(); },
        [](screens::TestGame& game) {
            game.open(screens::progress::open(game.context()));
            game.scene();
        });
}

void weighWords(benchmark::State& state) {
    Random random{Seed{1}};
    std::vector<Text> words(static_cast<std::size_t>(state.range(0)), Text(7, U' '));
    for (Text& word : words) {
        std::ranges::generate(word, [&] { return static_cast<char32_t>(U'a' + random.below(26)); });
    }
    const typing::Skills skills = everyKeyAndPair();
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(weightsTowards(skills, words));
    }
}

screens::TestGame& classOfThirty() {
    static screens::TestGame game;
    if (game.context().trainer.history().profileNames().size() == 1) {
        game.context().trainer.history().rework(
            [](SQLite::Database& database) {
                for (int number = 0; number < 30 * 300; ++number) {
                    history::PlayedRun run = steadySprint(number, Wpm{20.0 + number % 40});
                    run.day = kFirstDayPlayed + std::chrono::days{number / 123};
                    run.samples = number < 30 ? everyKeyAndPair() : typing::Skills{};
                    const std::string name = "Pupil " + std::to_string(number % 30);
                    history::writeRun(database, name, run);
                    if (number < 30) {
                        history::writeLearning(database, name, run);
                    }
                }
            },
            "");
    }
    return game;
}

/// Thirty profiles with 300 runs each.
void openGrownUps(benchmark::State& state) {
    screens::TestGame& game = classOfThirty();
    for ([[maybe_unused]] const auto iteration : state) {
        game.open(screens::grown_ups::open(game.context()));
        game.scene();
        game.press(Command::Escape);
    }
}

void writeClassReport(benchmark::State& state) {
    screens::TestGame& game = classOfThirty();
    for ([[maybe_unused]] const auto iteration : state) {
        writeReport(game::overviewOf(game.context()), game.folder().path() / "report.html");
    }
}

void withNoneAndManyRuns(benchmark::internal::Benchmark* each) {
    each->Arg(0)->Arg(10'000)->UseManualTime()->Iterations(30)->Unit(benchmark::kMillisecond);
}

BENCHMARK(openHistoryAtStart)->Apply(withNoneAndManyRuns);
BENCHMARK(openProgress)->Apply(withNoneAndManyRuns);
BENCHMARK(openGrownUps)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(writeClassReport)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(weighWords)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace qd
