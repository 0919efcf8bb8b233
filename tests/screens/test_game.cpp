#include "screens/test_game.hpp"

#include <stdexcept>

#include "content/acts/act_file.hpp"
#include "content/zones/zone.hpp"

namespace qd::screens {

TestGame::TestGame(const std::optional<game::RunRequest>& request, std::string_view settings,
                   std::shared_ptr<race::Network> network)
    : network_{std::move(network)} {
    folder_.write("settings.ini", settings);
    restart(request);
}

void TestGame::stop() {
    if (game_) {
        game_->close();
        game_.reset();
    }
}

void TestGame::restart(const std::optional<game::RunRequest>& request) {
    const std::filesystem::path assets = QUILLDASH_CHECKOUT "/assets";
    static const std::vector<run::ZoneRules> zones = rulesOf(content::loadZones(assets / "zones"));
    static const auto acts = content::loadActs(assets / "acts", zones);
    stop();
    game::GameSetup setup{.folders = {.assets = assets, .data = folder_.path()},
                          .zones = zones,
                          .acts = acts,
                          .fonts = fonts::fontFilesIn(QUILLDASH_FONTS),
                          .flags = request.value_or(game::RunRequest{}),
                          .skipsTitle = request.has_value(),
                          .seed = Seed{1},
                          .network = network_,
                          .today = [] { return std::chrono::March / 15 / 2025; }};
    if (arrange) {
        arrange(setup);
    }
    game_ = std::make_unique<Game>(settings::SettingsFile{folder_.path() / "settings.ini"},
                                   std::move(setup));
}

void TestGame::open(std::unique_ptr<Screen> screen) {
    game_->open(std::move(screen));
}

void TestGame::send(const Stroke& stroke) {
    game_->handle({stroke});
}

void TestGame::press(Command key, int times) {
    for (int time = 0; time < times; ++time) {
        send(key);
    }
}

void TestGame::type(std::string_view text, Seconds interval) {
    for (const char32_t character : toText(text)) {
        send(Typed{character});
        wait(interval);
    }
}

void TestGame::click(Vec2 place) {
    for (const Gesture gesture : {Gesture::Move, Gesture::Press, Gesture::Release}) {
        send(Pointer{gesture, place});
    }
}

void TestGame::choose(std::string_view item) {
    const auto isListed = [&] { return std::ranges::count(labels(), item) > 0; };
    for (const std::string_view group : {"", "Learn", "Records", "More"}) {
        if (!isListed()) {
            press(Command::Escape);
        }
        if (!isListed() && !group.empty()) {
            click(group);
        }
    }
    click(item);
}

Vec2 TestGame::placeOf(std::string_view label) {
    std::optional<Vec2> place;
    for (const Widget& widget : scene().widgets) {
        const auto* shown = std::get_if<Label>(&widget);
        if (shown != nullptr && toUtf8(shown->text) == label) {
            place = shown->place;
        }
    }
    if (!place) {
        throw std::invalid_argument{"no label reads " + std::string{label}};
    }
    return *place;
}

void TestGame::wait(Seconds time) {
    for (auto ticks = std::lround(time / kTick); ticks > 0; --ticks) {
        game_->tick();
    }
}

bool TestGame::playUntil(const std::function<bool()>& done, Wpm speed, Seconds limit) {
    const Seconds interval = Chars{1.0} / toCharRate(speed);
    for (Seconds spent{}; spent < limit && !done() && !game_->isOver(); spent += interval) {
        if (const auto stroke = game_->screen().suggestion()) {
            send(*stroke);
        }
        wait(interval);
    }
    return done();
}

const Scene& TestGame::scene() {
    game_->describe(scene_);
    return scene_;
}

std::vector<std::string> TestGame::labels() {
    std::vector<std::string> texts;
    for (const Widget& widget : scene().widgets) {
        if (const auto* label = std::get_if<Label>(&widget)) {
            std::ranges::replace(texts.emplace_back(toUtf8(label->text)), '\n', ' ');
        }
    }
    return texts;
}

bool TestGame::shows(std::string_view text) {
    return std::ranges::any_of(labels(), [text](const std::string& label) {
        return label.find(text) != std::string::npos;
    });
}

}  // namespace qd::screens
