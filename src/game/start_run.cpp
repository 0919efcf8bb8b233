#include "game/start_run.hpp"

#include <algorithm>

#include "game/lessons/learnt_keys.hpp"
#include "game/lists.hpp"
#include "game/modes/spec.hpp"
#include "game/sentences.hpp"
#include "game/tokens.hpp"

namespace qd::game {
namespace {

history::Contest contestFor(const Services& services, const RunRequest& request,
                            const std::string& list) {
    const ModeSpec& mode = specOf(request.mode);
    const bool isPractice = !request.practiceWords.empty();
    // Hunting for a new key should cost no life.
    const Difficulty usual =
        mode.teaches || isPractice ? Difficulty::Relaxed : services.settings.difficulty;
    history::Contest contest{
        .mode = request.mode,
        .words = mode.teaches ? services.layout().name : list,
        .length = mode.end == RunEnd::Bell && !isPractice ? request.sprintLength : 0s};
    if (!mode.rules.sameForEveryone) {
        contest.difficulty = request.difficulty.value_or(usual);
        if (!mode.teaches && request.column && isUtf8(*request.column)) {
            contest.words += ": " + *request.column;
        }
    }
    if (!isPractice && mode.nameContest != nullptr) {
        mode.nameContest(contest, services, request);
    }
    return contest;
}

/// Three lines of text need more words than the ribbon does. Where the plan answers the player, as
/// with bosses and the super phrase, it must not run far ahead of them.
void planForLines(run::RunSetup& setup) {
    constexpr std::size_t kWordsOfThreeLines = 64;
    constexpr std::size_t kWordsOfALineAndAHalf = 18;
    if (!setup.rules.sameForEveryone) {
        setup.wordsAhead = setup.rules.writesSuper ? kWordsOfALineAndAHalf : kWordsOfThreeLines;
    }
}

/// What the run stands to win.
Winnings winningsAtStart(const Services& services, const std::shared_ptr<const run::Act>& act) {
    if (!act) {
        return {.missions = openMissions(services)};
    }
    const auto level = std::ranges::find(services.acts, act);
    if (level == services.acts.end()) {
        return {.act = ActWinnings{.act = act}};
    }
    return {.act = ActWinnings{.act = act,
                               .level = static_cast<std::size_t>(level - services.acts.begin()),
                               .recordBefore = services.progress().act(act->name)},
            .missions = openMissions(services)};
}

}  // namespace

std::shared_ptr<const words::WordList> readWords(Services& services, const RunRequest& request) {
    if (specOf(request.mode).rules.sameForEveryone) {
        return services.builtInList(settings::Settings{}.words);
    }
    return listFor(services, request);
}

std::optional<Points> bestScoreFor(const Services& services, const RunRequest& request) {
    const auto& records = services.trainer.history().profile().records;
    history::Contest contest = contestFor(services, request, recordedNameFor(services, request));
    if (keepsToLearntKeys(services, request)) {
        contest.words = kLearntKeysList;
    }
    const auto best = records.find(contest);
    return best != records.end() ? best->second.scoreToBeat() : std::nullopt;
}

PreparedRun prepareRun(Services& services, RunRequest request, const words::WordList& list) {
    const ModeSpec& mode = specOf(request.mode);
    const history::Profile& profile = services.trainer.history().profile();
    const history::Contest contest = contestFor(services, request, list.name);
    const bool isPractice = !request.practiceWords.empty();

    RunReport report{
        .run = {.token = freshToken<history::RunToken>(),
                .contest = contest,
                .startedAt = floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                .day = services.today(),
                .practice = isPractice,
                .endless = mode.end == RunEnd::None,
                .daily = mode.daily && !isPractice,
                .laterTry = mode.daily && profile.dailies.contains(services.today())},
        .recordBefore = profile.recordIn(contest),
        .usualSpeed = profile.recentSpeed(contest.words)};
    run::RunSetup setup{
        .rules = isPractice && !mode.teaches ? practiceRules() : mode.rules,
        .difficulty = contest.difficulty,
        .seed = request.seed ? *request.seed : services.seeds.split(),
        .pace = request.pace ? request.pace : services.settings.pace,
        .recentSpeed = request.typistSpeed ? request.typistSpeed : report.usualSpeed,
        .typing = services.settings.typing,
        .zones = services.zones,
        .firstZone = request.zone.value_or(run::zoneNamedOrFirst(mode.firstZone, services.zones)),
        .bell = contest.length > 0s ? std::optional{contest.length} : std::nullopt,
        .hideWords = request.hideWords};
    if (report.recordBefore && !isPractice) {
        setup.ghost = report.recordBefore->ghost;
        setup.bestScore = report.run.laterTry ? std::nullopt : report.scoreToBeat();
    }

    typing::Vocabulary vocabulary{
        .entries = isPractice ? request.practiceWords : list.entries,
        .order = isPractice ? typing::WordOrder::List : typing::Vocabulary{}.order,
        .sentences = setup.rules.extras ? sentencesFor(services, list) : std::vector<Text>{},
        .sideWords = list.sideWords,
        .script = list.script,
        .catalogue = services.languages.typedIn(list).catalogue,
        .language = list.language,
        .casing = list.casing,
        .blocked = std::make_shared<typing::BlockList>(services.blocked()->in(list.language))};
    const RunDraft draft{services, request, setup, vocabulary, report};
    if (!isPractice && mode.prepare != nullptr) {
        mode.prepare(draft);
    }
    keepToLearntKeys(draft);
    if (setup.quiet || services.settings.textLook == settings::TextLook::Lines) {
        planForLines(setup);
    }
    setup.typing.casing = vocabulary.casing;
    equip(setup, profile.progress);
    report.won = winningsAtStart(services, setup.act);
    report.run.isAct = setup.act != nullptr;
    report.vocabulary = setup.vocabulary =
        std::make_shared<typing::Vocabulary>(std::move(vocabulary));
    report.run.seed = setup.seed;
    return {std::move(request), std::move(setup), std::move(report)};
}

}  // namespace qd::game
