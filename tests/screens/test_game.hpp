#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/start_run.hpp"
#include "race/test_network.hpp"
#include "screens/game.hpp"
#include "support/temporary_folder.hpp"

namespace qd::screens {

/// The real game with the checkout's assets and a data folder of its own, on 15 March 2025.
class TestGame {
public:
    /// Starts at the title, or with a request. `settings` is the text of its settings.ini. Its
    /// network is made up, so nothing leaves the process.
    explicit TestGame(const std::optional<game::RunRequest>& request = {},
                      std::string_view settings = {},
                      std::shared_ptr<race::Network> network = race::TestNetwork{}.computer());

    /// Ends the game, so that its files can be changed before a `restart`.
    void stop();
    /// Ends the game and starts it again with the same folders.
    void restart(const std::optional<game::RunRequest>& request = {});
    /// Pushes a screen that was made with `context()`.
    void open(std::unique_ptr<Screen> screen);

    void send(const Stroke& stroke);
    void press(Command key, int times = 1);
    /// Lets `interval` pass after each character.
    void type(std::string_view text, Seconds interval = 200ms);
    void click(Vec2 place);
    void click(std::string_view label) { click(placeOf(label)); }
    /// Clicks an item of the title, in whichever group it is.
    void choose(std::string_view item);
    /// Of the last label that reads so. Throws if there is none.
    Vec2 placeOf(std::string_view label);
    void wait(Seconds time);
    /// Presses the screen's suggestions until `done`. Returns false if `limit` passes first.
    bool playUntil(const std::function<bool()>& done, Wpm speed = 60_wpm, Seconds limit = 600s);

    run::RunSetup setupFor(const game::RunRequest& request) {
        return prepareRun(context(), request, *readWords(context(), request)).setup;
    }

    Game& game() { return *game_; }
    Context& context() { return game_->context(); }
    /// Holds `settings.ini`, and is the game's data folder.
    const TemporaryFolder& folder() const { return folder_; }
    std::string_view screenName() const { return game_->screen().name(); }
    const Scene& scene();
    /// The text of every label, back to front.
    std::vector<std::string> labels();
    /// Whether a label contains this.
    bool shows(std::string_view text);

    /// Every event of a kind since the start.
    template <typename Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : game_->events()) {
            if (const auto* wanted = std::get_if<Kind>(&event)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }
    template <typename Kind>
    std::size_t count() const {
        return all<Kind>().size();
    }

    /// Changes the setup of each later `restart`.
    std::function<void(game::GameSetup&)> arrange;

private:
    TemporaryFolder folder_;
    std::shared_ptr<race::Network> network_;
    std::unique_ptr<Game> game_;
    Scene scene_;
};

}  // namespace qd::screens
