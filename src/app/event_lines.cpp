#include "app/event_lines.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"

namespace qd::app {
namespace {

using EventJson = nlohmann::ordered_json;

double roundedTo(double parts, double number) {
    return std::round(number * parts) / parts;
}

EventJson jsonEvent(const char* name) {
    return {{"event", name}};
}

EventJson jsonEvent(const char* name, const char* field, std::string_view text) {
    return {{"event", name}, {field, text}};
}

EventJson summaryJson(const Summary& summary) {
    const Figures& figures = summary.figures;
    EventJson json{{"event", "summary"},
                   {"seconds", roundedTo(1000.0, figures.clock.count())},
                   {"wpm", roundedTo(100.0, figures.wpm.value)},
                   {"raw", roundedTo(100.0, figures.raw.value)},
                   {"accuracy", roundedTo(100.0, figures.accuracy.value)},
                   {"consistency", roundedTo(100.0, figures.consistency.value)},
                   {"keys", figures.keys},
                   {"errors", figures.errors},
                   {"words", summary.words},
                   {"crashes", summary.crashes},
                   {"lives", summary.lives},
                   {"rings", summary.rings.value},
                   {"emeralds", summary.emeralds},
                   {"score", summary.score.value},
                   {"distance", std::llround(summary.distance.value)}};
    if (summary.mark) {
        json["mark"] = summary.mark->right;
        json["out_of"] = summary.mark->outOf;
    }
    return json;
}

EventJson questionJson(const QuestionAsked& question) {
    EventJson json = jsonEvent("question", "word", question.word);
    if (!question.clue.empty()) {
        json["clue"] = question.clue;
    }
    return json;
}

EventJson wordJson(const WordDone& word) {
    EventJson json = jsonEvent("word", "text", word.text);
    if (word.action) {
        json["action"] = nameOf(*word.action);
    }
    if (word.grade) {
        json["grade"] = nameOf(*word.grade);
    }
    return json;
}

EventJson cardsJson(const CardsOffered& offer) {
    EventJson json = jsonEvent("cards");
    for (const KindName card : offer.choices) {
        json["choices"].push_back(card.text);
    }
    return json;
}

EventJson raceJson(const RaceEnded& race) {
    EventJson json{{"event", "race_result"}, {"place", race.place}};
    for (const RaceEnded::Entry& runner : race.runners) {
        json["runners"].push_back({{"name", runner.name},
                                   {"wpm", roundedTo(100.0, runner.wpm.value)},
                                   {"seconds", roundedTo(1000.0, runner.time.count())},
                                   {"finished", runner.finished},
                                   {"left", runner.left}});
    }
    return json;
}

/// Null for an event that is only seen or heard.
EventJson jsonOf(const Event& event) {
    return std::visit(
        Overloaded{
            [](const ScreenShown& screen) { return jsonEvent("screen", "name", screen.name); },
            [](const ZoneEntered& zone) { return jsonEvent("zone", "name", zone.name); },
            [](const PromptsChanged& prompts) {
                return EventJson{{"event", "prompts"}, {"choices", prompts.choices}};
            },
            [](const WordDone& word) { return wordJson(word); },
            [](const ActionBegan& move) { return jsonEvent("action", "name", nameOf(move.kind)); },
            [](const Crashed&) { return jsonEvent("crash"); },
            [](const LifeLost&) { return jsonEvent("life_lost"); },
            [](const CheckpointPassed&) { return jsonEvent("checkpoint"); },
            [](const ForkTaken&) { return jsonEvent("fork"); },
            [](const EmeraldWon&) { return jsonEvent("emerald"); },
            [](const SuperBegan&) { return jsonEvent("super"); },
            [](const PrismSolved&) { return jsonEvent("prism_solved"); },
            [](const BoostBegan&) { return jsonEvent("boost"); },
            [](const BombBlown&) { return jsonEvent("bomb"); },
            [](const BossArrived& boss) { return jsonEvent("boss", "kind", boss.kind.text); },
            [](const BossPhaseBegan& boss) {
                return jsonEvent("boss_phase", "kind", boss.kind.text);
            },
            [](const BossFled& boss) { return jsonEvent("boss_fled", "kind", boss.kind.text); },
            [](const RushBegan&) { return jsonEvent("rush"); },
            [](const RushEnded& rush) {
                return EventJson{{"event", "rush_end"}, {"cleared", rush.cleared}};
            },
            [](const PairTaken& pair) {
                return EventJson{{"event", "pair"},
                                 {"words", EventJson::array({pair.lower, pair.upper})},
                                 {"taken", pair.tookUpper ? pair.upper : pair.lower}};
            },
            [](const DareBegan& dare) { return jsonEvent("dare", "kind", nameOf(dare.kind)); },
            [](const DareEnded& dare) {
                return EventJson{
                    {"event", "dare_end"}, {"kind", nameOf(dare.kind)}, {"won", dare.won}};
            },
            [](const CardsOffered& offer) { return cardsJson(offer); },
            [](const CardTaken& taken) { return jsonEvent("card", "name", taken.card.text); },
            [](const EnemyDestroyed& foe) {
                return jsonEvent("enemy_destroyed", "kind", foe.kind.text);
            },
            [](const PowerUpTaken& item) {
                return jsonEvent("powerup", "kind", nameOf(item.kind));
            },
            [](const BossDefeated& boss) {
                return jsonEvent("boss_defeated", "kind", boss.kind.text);
            },
            [](const SetPiecePlayed& piece) {
                return EventJson{
                    {"event", "set_piece"}, {"kind", nameOf(piece.kind)}, {"won", piece.won}};
            },
            [](const MissionDone& done) { return jsonEvent("mission", "name", done.mission.text); },
            [](const MedalWon& medal) { return jsonEvent("medal", "kind", nameOf(medal.kind)); },
            [](const Unlocked& prize) { return jsonEvent("unlock", "name", prize.name.text); },
            [](const LessonBegan& lesson) { return jsonEvent("lesson", "keys", lesson.keys); },
            [](const QuestionAsked& question) { return questionJson(question); },
            [](const AnswerGiven& answer) {
                return EventJson{{"event", "answer"},
                                 {"word", answer.word},
                                 {"typed", answer.typed},
                                 {"right", answer.right}};
            },
            [](const RoomOpened& room) {
                return EventJson{{"event", "room"},
                                 {"address", room.address},
                                 {"port", room.port},
                                 {"code", room.code}};
            },
            [](const RaceEnded& race) { return raceJson(race); },
            [](const RunEnded& run) { return summaryJson(run.summary); },
            [](const auto&) { return EventJson{}; },
        },
        event);
}

}  // namespace

std::optional<std::string> eventLine(const Event& event, Seconds playTime) {
    const EventJson fields = jsonOf(event);
    if (fields.is_null()) {
        return std::nullopt;
    }
    EventJson line{{"t", roundedTo(1000.0, playTime.count())}};
    line.update(fields);
    return line.dump(-1, ' ', false, EventJson::error_handler_t::replace) + '\n';
}

}  // namespace qd::app
