#include "game/races/line_up.hpp"

#include <algorithm>
#include <tuple>

#include "core/errors.hpp"
#include "game/races/cups.hpp"
#include "history/tables.hpp"

namespace qd::game {
namespace {

/// A shorter burst is nobody's speed.
constexpr Seconds kShortestGhost = 8s;
/// The slowest rival's speed, as a share of the fastest's.
constexpr double kTailOfField = 0.92;

struct FamilyGhost {
    race::Racer racer;
    run::Ghost run;
};

std::optional<FamilyGhost> ghostOf(const std::string& name, const history::Profile& profile,
                                   const std::string& list) {
    const history::Record* best = nullptr;
    std::tuple<bool, Wpm> bestRank;
    for (const auto& [contest, record] : profile.records) {
        const std::tuple rank{contest.words == list, record.wpm};
        if (!record.ghost.empty() && record.ghost.back() >= kShortestGhost && rank > bestRank) {
            best = &record;
            bestRank = rank;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    // Measured by their usual speed, nobody's best run could be caught.
    const Wpm speed =
        toWpm(Chars{static_cast<double>(best->ghost.size() - 1)} / Seconds{best->ghost.back()});
    return FamilyGhost{{toText(name), profile.progress.outfit.runner, speed, true}, best->ghost};
}

/// The fastest run of each other profile that has one, on the request's list if it can be.
std::vector<FamilyGhost> familyGhosts(Services& services, const RunRequest& request) {
    history::History& history = services.trainer.history();
    const std::string list = toUtf8(listNameFor(services, request));
    std::vector<FamilyGhost> ghosts;
    if (history.profileNames().size() < 2) {
        return ghosts;
    }
    history.consult([&](SQLite::Database& database) {
        for (const std::string& name : history.profileNames()) {
            if (name == history.profileName() || ghosts.size() == race::kMostGuests) {
                continue;
            }
            if (auto ghost = ghostOf(name, history::readProfile(database, name), list)) {
                ghosts.push_back(std::move(*ghost));
            }
        }
    });
    return ghosts;
}

LineUp withGhosts(Services& services, const RunRequest& request, const race::Racer& player) {
    const std::vector<FamilyGhost> ghosts = familyGhosts(services, request);
    if (ghosts.empty()) {
        throw BadInput{toUtf8(tr("No other profile on this computer has a run to race yet."))};
    }
    std::vector<race::Racer> racers{player};
    std::ranges::transform(ghosts, std::back_inserter(racers), &FamilyGhost::racer);
    const bool handicap = request.race.handicap;
    const race::Heat heat =
        heatFor(services, request, std::span{racers}.first(handicap ? racers.size() : 1), handicap);
    LineUp lineUp{.start = {racers, 0, legOf(heat, player, racers)}};
    for (const FamilyGhost& ghost : ghosts) {
        lineUp.rivals.push_back(ghostFor(ghost.racer, legOf(heat, ghost.racer, racers), ghost.run));
    }
    return lineUp;
}

LineUp withRivals(Services& services, const RunRequest& request, const race::Racer& player) {
    const std::size_t cup = request.race.cup.value_or(nextCup(services.trainer.history()));
    const race::Heat heat = heatFor(services, request, {&player, 1}, false);
    LineUp lineUp{.start = {{player}, 0, legOf(heat, player, {&player, 1})}};
    const auto count = static_cast<std::size_t>(request.race.rivals);
    lineUp.cup = request.race.rivals >= kUsualRivals ? std::optional{cup} : std::nullopt;

    Random random{Random{heat.seed}.split()};
    const std::size_t fastest = random.below(count);
    std::vector<Text> names{player.name};
    for (std::size_t index = 0; index < count; ++index) {
        const auto own = static_cast<Runner>(1 + index % (namesOf(Runner{}).size() - 1));
        // Nobody races themselves.
        const Runner runner = own == player.runner ? Runner::Quill : own;
        const double rank = static_cast<double>((index + count - fastest) % count) /
                            static_cast<double>(std::max<std::size_t>(count - 1, 1));
        const race::Racer& rival = lineUp.start.racers.emplace_back(race::Racer{
            names.emplace_back(race::distinctName(race::givenNameOf(runner), names)), runner,
            player.speed() * kCupSpecs.at(cup).rivalSpeed * mix(1.0, kTailOfField, rank)});
        const auto make = player.usual ? race::rivalFor : race::newcomersRivalFor;
        lineUp.rivals.push_back(make(rival, lineUp.start.leg, random.split()));
    }
    return lineUp;
}

}  // namespace

LineUp lineUpFor(Services& services, const RunRequest& request, const race::Racer& player) {
    return (request.race.ghosts ? withGhosts : withRivals)(services, request, player);
}

}  // namespace qd::game
