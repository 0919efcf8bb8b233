#include "screens/game.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "game/trainer.hpp"
#include "screens/profiles/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/title/screen.hpp"
#include "words/library.hpp"

namespace qd::screens {

Game::Game(settings::SettingsFile settings, game::GameSetup setup)
    : context_{std::move(settings), std::move(setup)} {
    if (!context_.settingsFile.warnings().empty()) {
        // Someone who starts the game from a desktop never sees standard error.
        context_.notice.show(tr("Some settings could not be used. The log says which, and why"));
    }
    context_.screens.push(title::open(context_));
    if (context_.skipsTitle) {
        context_.screens.push(startMode(context_, context_.flags));
    } else if (!context_.profile && context_.trainer.history().profileNames().size() > 1) {
        context_.screens.push(profiles::open(context_));
    }
    showNextScreen(0);
}

template <typename Work>
void Game::attempt(const Work& work) {
    const std::size_t eventsBefore = context_.events.size();
    try {
        work();
    } catch (const BadInput& cause) {
        context_.notice.warn(cause.what());
        context_.events.emplace_back(Chime::Refuse);
    }
    context_.followLanguage();
    showNextScreen(eventsBefore);
}

void Game::handle(const Input& input) {
    if (isOver()) {
        return;
    }
    if (std::holds_alternative<Typed>(input.stroke)) {
        latencyPatchIsWhite_ = !latencyPatchIsWhite_;
    }
    attempt([&] {
        const auto* pointer = std::get_if<Pointer>(&input.stroke);
        if (const auto left = pointer != nullptr ? layOutScreen().point(*pointer) : input.stroke) {
            context_.screens.top().handle({*left, input.sinceTick});
        }
    });
}

void Game::tick() {
    if (isOver()) {
        return;
    }
    if (screen().activity() == Activity::Playing) {
        ++ticksPlayed_;
    }
    context_.notice.update();
    attempt([this] { context_.screens.top().update(); });
    // Half a tick, so that rounding cannot add a whole one. A sprint as long as the limit is let
    // reach its bell, because its clock began only at the first key.
    if (context_.playLimit && playTime() + kTick / 2.0 >= *context_.playLimit && !isOver() &&
        screen().bell() != context_.playLimit) {
        close();
    }
}

ui::Page Game::layOut(const std::function<ui::Node()>& view) {
    context_.typeface.choose(context_.settings.textSize,
                             context_.settings.font == settings::TypingFont::Dyslexic);
    return {context_.typeface, view};
}

ui::Page Game::layOutScreen() {
    return layOut([this] { return context_.screens.top().view(); });
}

void Game::describe(Scene& scene) {
    scene.clear();
    scene.cut = cuts_;
    const auto show = [&scene](Widgets widgets) {
        std::ranges::move(widgets, std::back_inserter(scene.widgets));
    };
    if (!isOver()) {
        ui::Page page = layOutScreen();
        screen().describe(scene);
        show(std::move(page.widgets));
    }
    if (context_.notice.isShown()) {
        show(layOut([this] { return context_.notice.view(); }).widgets);
    }
    const settings::Settings& settings = context_.settings;
    scene.presentation = {
        .textSize = settings.textSize,
        .dyslexicFont = settings.font == settings::TypingFont::Dyslexic,
        .reducedMotion = settings.reducedMotion,
        .showsFps = settings.showsFps,
        .latencyPatch = settings.latencyPatch ? std::optional{latencyPatchIsWhite_} : std::nullopt};
}

void Game::close() {
    context_.screens.quit();
    context_.screens.applyChanges();
}

bool Game::isMoving() const {
    return !isOver() && (screen().activity() != Activity::Still || context_.notice.isShown());
}

void Game::open(std::unique_ptr<Screen> screen) {
    context_.screens.push(std::move(screen));
    showNextScreen(context_.events.size());
}

void Game::showNextScreen(std::size_t eventsBefore) {
    if (!context_.screens.applyChanges() || isOver()) {
        return;
    }
    // A screen adds its own cuts to this, and makes far fewer.
    cuts_ += 1U << 16U;
    // A new screen has already named its zone and its prompts, which belong after its own event.
    const auto opening =
        std::find_if(context_.events.begin() + static_cast<std::ptrdiff_t>(eventsBefore),
                     context_.events.end(), [](const Event& event) {
                         return std::holds_alternative<ZoneEntered>(event) ||
                                std::holds_alternative<PromptsChanged>(event);
                     });
    context_.events.insert(opening, ScreenShown{std::string{screen().name()}});
}

}  // namespace qd::screens
