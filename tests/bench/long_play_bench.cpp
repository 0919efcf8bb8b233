#include <benchmark/benchmark.h>
#include <malloc.h>

#include "screens/test_game.hpp"
#include "words/reading/reader.hpp"

namespace qd {
namespace {

double heapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// One hour an iteration, of the same run, which cannot be lost.
void hourOfOneRun(benchmark::State& state) {
    static screens::TestGame game{game::RunRequest{.difficulty = Difficulty::Relaxed}};
    for ([[maybe_unused]] const auto iteration : state) {
        game.playUntil(
            [] {
                game.game().events().clear();
                return false;
            },
            80_wpm, 1h);
    }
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
