#include <benchmark/benchmark.h>
#include <malloc.h>

#include <ctime>

#include "core/timings.hpp"
#include "game/trainer.hpp"
#include "screens/test_game.hpp"
#include "words/reading/reader.hpp"

namespace qd {
namespace {

double heapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// The calling thread's own, so that the history's thread and other programs add nothing.
Seconds processorTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

/// It shows its text in lines, which costs more than the ribbon.
screens::TestGame& longRun() {
    static screens::TestGame game{game::RunRequest{.difficulty = Difficulty::Relaxed},
                                  "[SCREEN]\ntext = lines\n"};
    return game;
}

/// One hour an iteration, of the same run, which cannot be lost. A tick is timed with its key, and
/// a tick with a key also with the scene that it publishes.
void hourOfOneRun(benchmark::State& state) {
    // About 80 wpm.
    constexpr long kTicksAKey = 19;
    const long ticks = std::lround(1h / kTick);
    screens::TestGame& game = longRun();
    Timings checkpoints;
    Seconds total{};
    Seconds worst{};
    for ([[maybe_unused]] const auto iteration : state) {
        for (long tick = 0; tick < ticks; ++tick) {
            const auto key =
                tick % kTicksAKey == 0 ? game.game().screen().suggestion() : std::nullopt;
            const Seconds start = processorTime();
            if (key) {
                game.send(*key);
                game.scene();
            }
            game.wait(kTick);
            const Seconds taken = processorTime() - start;
            total += taken;
            worst = std::max(worst, taken);
            if (game.count<CheckpointPassed>() > 0) {
                checkpoints.add(taken);
            }
            game.game().events().clear();
        }
    }
    state.counters["mean_us"] = total / 1us / static_cast<double>(ticks);
    state.counters["checkpoint_us"] = checkpoints.percentile(Percent{50.0}) / 1us;
    state.counters["worst_us"] = worst / 1us;
    game.context().trainer.history().waitUntilSaved();
    // The gap between neighbouring doubles there is all the precision that has been lost.
    const double x = game.scene().stage->hero.place.current.x;
    state.counters["lost_px"] = std::nextafter(x, 2.0 * x) - x;
    state.counters["heap_MB"] = heapMegabytes();
}

void readLongList(benchmark::State& state) {
    Random random{Seed{1}};
    std::string text;
    for (std::int64_t word = 0; word < state.range(0); ++word) {
        for (std::size_t letters = 4 + random.below(8); letters > 0; --letters) {
            text += static_cast<char>('a' + random.below(26));
        }
        text += '\n';
    }
    const TemporaryFolder folder;
    const auto file = folder.write("list.txt", text);
    const words::GlyphTest glyphs = words::glyphsOf(QUILLDASH_FONTS "/JetBrainsMono-Medium.ttf");
    for ([[maybe_unused]] const auto iteration : state) {
        const double before = heapMegabytes();
        const words::WordList list = words::readWordList(file, glyphs);
        state.counters["heap_MB"] = heapMegabytes() - before;
    }
}

BENCHMARK(readLongList)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(hourOfOneRun)
    ->ArgName("hour")
    ->DenseRange(1, 10)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace qd
