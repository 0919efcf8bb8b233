// quilldash-balance: how simulated players fare, and what each card is worth to three kinds of
// them.
#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "app/key_files.hpp"
#include "support/simulated_act.hpp"

namespace qd {
namespace {

constexpr std::uint64_t kSeeds = 21;

struct Player {
    std::string name;
    std::function<run::Typist(Seed)> fingers;
    std::function<void(run::RunSetup&)> choose = [](run::RunSetup&) {};
    Intent intent = run::suggestKey;
};

Player playerAt(double speed, double slips) {
    return {fmt::format("{} wpm, {}% slips", speed, slips),
            [=](Seed seed) { return run::Typist{Wpm{speed}, Percent{slips}, seed}; }};
}

/// It starts at another place for each seed.
Player playerWith(std::string name, const std::vector<Seconds>& rhythm) {
    return {std::move(name), [rhythm](Seed seed) {
                std::vector turned = rhythm;
                std::ranges::rotate(
                    turned, turned.begin() +
                                static_cast<std::ptrdiff_t>(Random{seed}.below(turned.size())));
                return run::Typist{turned};
            }};
}

std::vector<Simulated> runsOf(const Player& player) {
    std::vector<Simulated> runs;
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        const run::Typist typist = player.fingers(Seed{seed});
        run::RunSetup setup = endlessFor(typist.speed(), seed);
        player.choose(setup);
        runs.push_back(simulate(setup, typist, player.intent));
    }
    return runs;
}

void printRuns(const Player& player) {
    const std::vector<Simulated> runs = runsOf(player);
    const auto all = [&runs](auto measure) {
        std::vector<double> values(runs.size());
        std::ranges::transform(runs, values.begin(), measure);
        return values;
    };
    const auto count = [&runs](auto holds) { return std::ranges::count_if(runs, holds); };
    const auto minutes = all([](const Simulated& run) { return run.length / 60s; });
    std::vector<double> fights;
    int fled = 0;
    for (const Simulated& run : runs) {
        std::ranges::transform(run.fights, std::back_inserter(fights), &Seconds::count);
        fled += run.bossesFled;
    }
    fights.resize(std::max<std::size_t>(fights.size(), 1));
    fmt::print(
        "{:28} {:4.1f} {:4.1f} {:4.1f} {:9.0f} {:5.0f} {:5} {:5} {:6.1f} {:5.0f} {:5} {:5.1f} "
        "{:5.1f} {:4}/{:<3} {:4.0f} {:5.1f} {:5} {:5}\n",
        player.name, std::ranges::min(minutes), medianOf(minutes), std::ranges::max(minutes),
        medianOf(
            all([](const Simulated& run) { return static_cast<double>(run.summary.score.value); })),
        std::ranges::max(
            all([](const Simulated& run) { return run.firstRush.value_or(run.length).count(); })),
        count([](const Simulated& run) { return run.firstScare.value_or(1h) < 60s; }),
        count([](const Simulated& run) { return run.firstLifeLost.value_or(1h) < 60s; }),
        medianOf(all([](const Simulated& run) { return run.length.count() / run.choices; })),
        std::ranges::min(all(&Simulated::cards)), count(&Simulated::wentSuper), medianOf(fights),
        std::ranges::min(fights), fled, fights.size(), std::ranges::min(all(&Simulated::enemies)),
        medianOf(all([](const Simulated& run) { return run.length.count() / run.movesAndShots; })),
        count(&Simulated::endedInRush), count([](const Simulated& run) {
            const auto end = run.scores.size() - 1;
            return end > 120 && run.scores[end] - run.scores[end - 60] >
                                    run.scores[end - 60] - run.scores[end - 120];
        }));
}

void printPlayers(const std::vector<std::filesystem::path>& rhythms) {
    fmt::print(
        "Over {} seeds. Rush: the latest first one, in s. Scare, Life: runs with a close call or "
        "crash, or a lost\n"
        "life, in 60 s. Choice, Move: s between. Cards, Foes: the fewest. Super, InRush, Richest: "
        "runs that went\n"
        "super, ended in a rush, or scored more in their last minute than in the one before.\n"
        "{:28} {:>14} {:>9}  Rush Scare  Life Choice Cards Super  Boss Least Fled/all Foes  Move "
        "InRush Richest\n",
        kSeeds, "", "Minutes", "Score");
    for (const double speed : {12.0, 20.0, 30.0, 45.0, 60.0, 90.0, 120.0, 150.0}) {
        printRuns(playerAt(speed, 3.0));
    }
    printRuns(playerAt(60.0, 0.0));
    printRuns(playerAt(95.0, 2.0));
    for (const double speed : {12.0, 60.0, 120.0}) {
        const auto fingers = playerAt(speed, 3.0).fingers;
        printRuns({fmt::format("{} wpm, ribbon only", speed), fingers, [](run::RunSetup&) {},
                   ribbonOnly});
        printRuns({fmt::format("{} wpm, hard", speed), fingers,
                   [](run::RunSetup& setup) { setup.difficulty = Difficulty::Hard; }});
        for (const double share : {0.25, 0.5, 0.8}) {
            printRuns({fmt::format("{} wpm, pace {:.0f}", speed, speed * share), fingers,
                       [=](run::RunSetup& setup) { setup.pace = Wpm{speed * share}; }});
        }
    }
    for (const std::filesystem::path& file : rhythms) {
        printRuns(playerWith(file.stem(), app::readRhythm(file)));
    }
}

/// `keys` at a time at `speed`, with a stall between.
std::vector<Seconds> rhythmOf(Wpm speed, double wobble, std::size_t keys, Seconds stall) {
    Random random{Seed{5}};
    std::vector<Seconds> rhythm(2000);
    for (Seconds& interval : rhythm) {
        interval = Chars{1.0} / toCharRate(speed) * std::exp(wobble * random.normal()) +
                   (random.below(keys) == 0 ? stall : 0s);
    }
    return rhythm;
}

/// Returns whether no card is the best for all three, and each matters to at least one.
bool printCards() {
    constexpr double kDifference = 1.05;
    const std::array players{playerAt(100.0, 7.0),
                             playerWith("slow and exact", rhythmOf(28_wpm, 0.2, 1, 0s)),
                             playerWith("bursts and stalls", rhythmOf(95_wpm, 0.35, 16, 1s))};
    const auto scoreWith = [](Player player, const std::vector<KindName>& cards) {
        player.choose = [cards](run::RunSetup& setup) { setup.cards = cards; };
        // No other card is taken, so that each is measured alone.
        player.intent = [](const run::Run& run) {
            return run.state().dealer.isOffering() ? ribbonOnly(run) : run::suggestKey(run);
        };
        double logs = 0.0;
        for (const Simulated& run : runsOf(player)) {
            logs += std::log(static_cast<double>(run.summary.score.value));
        }
        return std::exp(logs / kSeeds);
    };
    fmt::print(
        "\nThe score with one card from the start, over that with none (geometric means)\n{:10}",
        "");
    std::vector<double> plain;
    for (const Player& player : players) {
        fmt::print("{:>20}", player.name);
        plain.push_back(scoreWith(player, {}));
    }
    std::array<std::map<double, std::string_view>, 3> ranked;
    bool eachMatters = true;
    for (const run::CardSpec& card : run::kCardSpecs) {
        fmt::print("\n{:10}", card.name.text);
        double most = 0.0;
        for (std::size_t kind = 0; kind < players.size(); ++kind) {
            const double gain = scoreWith(players.at(kind), {card.name}) / plain[kind];
            fmt::print("{:20.2f}", gain);
            ranked.at(kind)[-gain] = card.name.text;
            most = std::max({most, gain, 1.0 / gain});
        }
        eachMatters = eachMatters && most >= kDifference;
    }
    const auto best = [&ranked](std::size_t kind) { return ranked.at(kind).begin()->second; };
    const bool holds = eachMatters && (best(0) != best(1) || best(1) != best(2));
    fmt::print("\n{:10}{:>20}{:>20}{:>20}\nThe balance rule {}.\n", "The best", best(0), best(1),
               best(2), holds ? "holds" : "IS BROKEN");
    return holds;
}

void printZonesOfTheAdventure() {
    fmt::print("For a level, over {} seeds: close calls, crashes, share failed, seconds\n", kSeeds);
    for (const Wpm speed : {12_wpm, 40_wpm, 120_wpm}) {
        for (std::size_t zone = 0; zone < endlessFor(speed, 1).zones.size(); ++zone) {
            const ZoneTrouble trouble =
                troubleIn(static_cast<ZoneId>(zone), speed, Percent{3.0}, kSeeds);
            fmt::print("{:3} wpm, zone {} {:6.2f} {:6.2f} {:6.2f} {:5.0f} to {:.0f}\n", speed.value,
                       zone + 1, trouble.closeCalls, trouble.crashes, trouble.failures,
                       trouble.shortest.count(), trouble.longest.count());
        }
    }
}

}  // namespace
}  // namespace qd

/// `cards`, `adventure`, or else any files of rhythms to try as well.
int main(int argc, char** argv) try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::vector<std::filesystem::path> arguments{argv + 1, argv + argc};
    if (arguments == std::vector<std::filesystem::path>{"cards"}) {
        return qd::printCards() ? 0 : 1;
    }
    if (arguments == std::vector<std::filesystem::path>{"adventure"}) {
        qd::printZonesOfTheAdventure();
        return 0;
    }
    qd::printPlayers(arguments);
    return 0;
} catch (const std::exception& cause) {
    std::fprintf(stderr, "%s\n", cause.what());
    return 1;
}
