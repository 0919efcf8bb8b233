#include "screens/game.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "game/trainer.hpp"
#include "screens/start_mode.hpp"
#include "screens/title/screen.hpp"
#include "words/library.hpp"

namespace qd {

Game::Game(SettingsFile settings, GameSetup setup)
    : settings_{std::move(settings)},
      setup_{std::move(setup)},
      seeds_{setup_.seed},
      words_{std::make_unique<WordLibrary>(openWordLibrary(setup_.folders, setup_.wordFont))},
      trainer_{std::make_unique<Trainer>(
          setup_.folders.assets,
          setup_.keepsHistory ? std::optional{setup_.folders.data} : std::nullopt, setup_.profile)},
      context_{.settings = settings_.values(),
               .settingsFile = settings_,
               .folders = setup_.folders,
               .zones = setup_.zones,
               .words = *words_,
               .blocked = std::make_shared<BlockList>(setup_.folders.assets / "blocked"),
               .trainer = *trainer_,
               .flags = setup_.flags,
               .events = events_,
               .screens = screens_,
               .notice = notice_,
               .windowSize = windowSize_,
               .seeds = seeds_,
               .today = setup_.today} {
    checkWordFlags();
    if (!settings_.warnings().empty()) {
        // Someone who starts the game from a desktop never sees standard error.
        notice_.show("Some settings could not be used. The log says which, and why");
    }
    screens_.push(makeTitleScreen(context_));
    if (setup_.skipsTitle) {
        screens_.push(startMode(context_, setup_.flags));
    }
    showNextScreen(0);
}

Game::~Game() = default;

/// Reads the file now, so that a bad one stops the program before there is a window.
void Game::checkWordFlags() {
    RunRequest& flags = setup_.flags;
    if (flags.column && !flags.words) {
        flags.words = settings_.values().words;
    }
    if (!flags.words && !flags.text) {
        return;
    }
    const auto list =
        flags.text ? words_->loadText(*flags.text) : words_->load(*flags.words, flags.column);
    for (const std::string& remark : remarksOn(*list)) {
        spdlog::warn("{}: {}", list->name, remark);
    }
}

template <typename Work>
void Game::attempt(const Work& work) {
    const std::size_t eventsBefore = events_.size();
    try {
        work();
    } catch (const BadInput& cause) {
        notice_.warn(cause.what());
        events_.emplace_back(Chime::Refuse);
    }
    showNextScreen(eventsBefore);
}

void Game::handle(const Input& input) {
    if (isOver()) {
        return;
    }
    if (std::holds_alternative<Typed>(input.stroke)) {
        latencyPatchIsWhite_ = !latencyPatchIsWhite_;
    }
    attempt([&] { screens_.top().handle(input); });
}

void Game::tick() {
    if (isOver()) {
        return;
    }
    if (screen().activity() == Activity::Playing) {
        ++ticksPlayed_;
    }
    notice_.update();
    attempt([this] { screens_.top().update(); });
    // Half a tick, so that rounding cannot add a whole one. A sprint as long as the limit is let
    // reach its bell, because its clock began only at the first key.
    if (setup_.playLimit && playTime() + kTick / 2.0 >= *setup_.playLimit && !isOver() &&
        screen().bell() != setup_.playLimit) {
        close();
    }
}

void Game::describe(Scene& scene) const {
    scene.clear();
    scene.cut = cuts_;
    if (!isOver()) {
        screen().describe(scene);
    }
    notice_.describe(scene.widgets);
    const Settings& settings = settings_.values();
    scene.presentation = {
        .textSize = settings.textSize,
        .dyslexicFont = settings.font == TypingFont::Dyslexic,
        .reducedMotion = settings.reducedMotion,
        .showsFps = settings.showsFps,
        .latencyPatch = settings.latencyPatch ? std::optional{latencyPatchIsWhite_} : std::nullopt};
}

void Game::close() {
    screens_.quit();
    screens_.applyChanges();
}

bool Game::isMoving() const {
    return !isOver() && (screen().activity() != Activity::Still || notice_.isShown());
}

void Game::open(std::unique_ptr<Screen> screen) {
    screens_.push(std::move(screen));
    showNextScreen(events_.size());
}

void Game::showNextScreen(std::size_t eventsBefore) {
    if (!screens_.applyChanges() || isOver()) {
        return;
    }
    // A screen adds its own cuts to this, and makes far fewer.
    cuts_ += 1U << 16U;
    // A new screen has already named its zone and its prompts, which belong after its own event.
    const auto opening = std::find_if(events_.begin() + static_cast<std::ptrdiff_t>(eventsBefore),
                                      events_.end(), [](const Event& event) {
                                          return std::holds_alternative<ZoneEntered>(event) ||
                                                 std::holds_alternative<PromptsChanged>(event);
                                      });
    events_.insert(opening, ScreenShown{std::string{screen().name()}});
}

}  // namespace qd
