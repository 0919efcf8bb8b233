#include "app/session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>
#include <random>
#include <utility>

#include "app/event_lines.hpp"
#include "app/language.hpp"
#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "game/lessons/course.hpp"
#include "game/modes/spec.hpp"
#include "game/spelling/review.hpp"
#include "game/trainer.hpp"
#include "history/history.hpp"
#include "net/sockets.hpp"
#include "platform/keyboard.hpp"

namespace qd::app {
namespace {

ZoneId zoneCalled(const std::string& name, const std::vector<run::ZoneRules>& zones) {
    std::vector<std::string> names(zones.size());
    std::ranges::transform(zones, names.begin(), &run::ZoneRules::name);
    // So that a zone's title, "Neon City", names it too.
    Text wanted = nameKey(name);
    std::ranges::replace(wanted, U' ', U'-');
    const auto found = std::ranges::find(names, toUtf8(wanted));
    if (found == names.end()) {
        throw BadInput{
            fmt::format("--zone cannot be '{}'. Allowed: {}", name, fmt::join(names, ", "))};
    }
    return static_cast<ZoneId>(found - names.begin());
}

game::GameSetup gameSetupFor(const Flags& flags, const Content& content,
                             std::optional<Wpm> typistSpeed, Seed seed) {
    game::RunRequest request = flags.request;
    request.typistSpeed = typistSpeed;
    if (flags.zone) {
        request.zone = zoneCalled(*flags.zone, content.zoneRules);
    }
    // A folder that is named may be for sharing, so it is not made private as the usual one is.
    if (std::error_code ignored; flags.dataFolder) {
        create_directories(*flags.dataFolder, ignored);
    }
    const game::Folders folders = foldersFor(flags, content);
    const bool isScript = flags.hasSimulatedPlayer() || flags.headless;
    std::error_code unknown;
    const bool isNew = !exists(history::historyFileIn(folders.data), unknown) && !unknown;
    return {.folders = folders,
            .zones = content.zoneRules,
            .acts = content.acts,
            .fonts = content.fonts,
            .flags = request,
            .skipsTitle = flags.skipsTitle || typistSpeed,
            .profile = flags.profile,
            .language = languageFlag(flags, content.assets),
            .systemLanguages = systemLanguagesFor(flags),
            .isFirstStart = isNew && !isScript,
            .keepsHistory = flags.dataFolder || !isScript,
            .playLimit = flags.playLimit,
            .seed = seed,
            .network = net::systemNetwork(),
            .keymap = isScript ? std::nullopt : std::optional{platform::systemKeymap()},
            .today = [flags] { return flags.date(); }};
}

}  // namespace

Session::Session(const Flags& flags, const Content& content)
    : Session{flags, content, flags.request.seed.value_or(Seed{std::random_device{}()})} {}

Session::Session(const Flags& flags, const Content& content, Seed seed)
    : headless_{flags.headless},
      simulated_{flags.hasSimulatedPlayer()},
      limited_{flags.playLimit.has_value()},
      player_{flags, Random{seed}.split()},
      game_{loadSettings(flags, content),
            gameSetupFor(flags, content, player_.typistSpeed(), seed)} {
    if (flags.typistSpeed && game::specOf(flags.request.mode).teaches) {
        // Under one seed, a learner would otherwise make the same slips in every lesson.
        player_ = SimulatedPlayer{flags, seedFor(planLesson(game_.context(), {}), seed)};
    }
    if (flags.events) {
        eventFile_.emplace(*flags.events);
    }
    if (flags.request.spelling.review && game::wordsDueToday(game_.context()) == 0) {
        // Scripts read standard output as JSON.
        const bool printsJson = headless_ || flags.events == kStandardOutput;
        (printsJson ? std::cerr : std::cout) << "No words are due for review today.\n";
        game_.close();
        game_.events() = {RunEnded{{.mark = SpellingMark{}}}};
    }
    recordEvents();
}

void Session::send(const Input& input) {
    // A simulated player keeps the game's time and needs no focus.
    if (!simulated_ || !std::holds_alternative<Interrupted>(input.stroke)) {
        game_.handle(input);
        recordEvents();
    }
}

void Session::tick() {
    simulatedKeyInLastTick_ = false;
    followKeymap();
    const bool waits = !isOver() && game_.screen().isWaiting();
    if (std::exchange(waits_, waits) && !waits) {
        player_.react();
    }
    while (!isOver() && !waits) {
        const auto input = player_.nextInTick(scriptTime(), game_.screen());
        if (!input) {
            break;
        }
        simulatedKeyInLastTick_ = true;
        game_.handle(*input);
    }
    recordEvents();
    game_.tick();
    ++ticks_;
    ticksWaited_ += waits ? 1 : 0;
    recordEvents();
    if (!isOver() && scriptHasEnded()) {
        close();
    }
}

void Session::followKeymap() {
    constexpr std::int64_t kTicksBetweenLooks = 16;
    screens::Context& context = game_.context();
    if (!context.keymap || ticks_ % kTicksBetweenLooks != 0 || !platform::keymapMayHaveChanged()) {
        return;
    }
    const std::string before = context.layout().id;
    context.trainer.followKeymap(platform::systemKeymap());
    if (context.layout().id != before) {
        context.notice.show(tr("Keyboard: {title}", {{"title", context.layout().title}}));
    }
}

void Session::close() {
    game_.close();
    recordEvents();
    if (const auto line = std::exchange(lastLine_, {})) {
        eventFile_->write(*line);
    }
}

void Session::closeBeforeExit() {
    game_.close();
    game_.context().trainer.history().saveNow();
    close();
}

void Session::clearEvents() {
    game_.events().clear();
    eventsRecorded_ = 0;
}

void Session::recordEvents() {
    const Events& events = game_.events();
    while (eventsRecorded_ < events.size()) {
        const Event& event = events[eventsRecorded_++];
        const auto* const ended = std::get_if<RunEnded>(&event);
        if (ended != nullptr) {
            summary_ = ended->summary;
        }
        raced_ = raced_ || std::holds_alternative<RaceEnded>(event);
        if (const auto* room = std::get_if<RoomOpened>(&event); room != nullptr && headless_) {
            std::cerr << fmt::format("The room is at {}, and its code is {}\n", room->address,
                                     room->code);
        }
        auto line = eventFile_ ? eventLine(event, game_.playTime()) : std::nullopt;
        if (ended != nullptr && awaitsResults()) {
            lastLine_ = std::move(line);
        } else if (line) {
            eventFile_->write(*line);
        }
    }
}

bool Session::awaitsResults() const {
    if (!headless_ || isOver()) {
        return false;
    }
    const screens::Screen& screen = game_.screen();
    return (screen.name() == "play" || screen.name() == "spelling") &&
           screen.activity() == screens::Activity::Animating;
}

/// With nobody at the keyboard, the program must not be left waiting in a menu.
bool Session::scriptHasEnded() const {
    if ((!headless_ && !(simulated_ && limited_)) || awaitsResults()) {
        return false;
    }
    const screens::Screen& screen = game_.screen();
    if (screen.isWaiting() ||
        (screen.isShared() && screen.activity() != screens::Activity::Still)) {
        return false;
    }
    if (summary_ || raced_ || (player_.typistSpeed() && screen.name() == "title")) {
        return true;
    }
    // A window's run goes on to its limit when the keys run out.
    const bool playsOn = (!headless_ || (!simulated_ && limited_)) &&
                         screen.activity() == screens::Activity::Playing;
    return player_.hasFinished(scriptTime()) && !playsOn;
}

}  // namespace qd::app
