#pragma once

#include <optional>

#include "game/recorder.hpp"
#include "run/run.hpp"
#include "screens/companion.hpp"
#include "screens/context.hpp"
#include "screens/play/hud.hpp"
#include "screens/stage/stage.hpp"
#include "ui/menu.hpp"

namespace qd::screens::play {

/// A run in any mode but `prism`, with its pause menu. It gives way to the results.
class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, const game::PreparedRun& run,
               std::unique_ptr<Companion> companion = std::make_unique<Companion>());

    std::string_view name() const override { return paused_ ? "pause" : "play"; }
    void handle(const Input& input) override;
    void update() override;
    ui::Node view() override;
    void describe(Scene& scene) const override;
    Activity activity() const override;
    std::string_view music() const override;
    std::optional<Stroke> suggestion() const override;
    std::optional<Seconds> bell() const override;
    void close() override { end(); }

    // For a screen that holds this one, as a typing test and a race do.
    const run::Run& playing() const { return run_; }
    bool isPaused() const { return paused_; }
    Wpm liveSpeed() const { return hud_.figures().wpm; }
    void runIn(Seconds time) { run_.runIn(time); }
    /// A warning about the keyboard, or nothing.
    Text keyboardHint() const;
    /// The text alone, with no stage.
    void describePlain(Scene& scene, LinesFrame frame) const;
    /// Records what there is of a run that another replaces at once. It reports no summary.
    void abandon();

private:
    void setPaused(bool paused);
    void restIfLeftAlone();
    void followRun();
    bool mayRestartByTab() const;
    void restart();
    /// Ends the run, if it is still going, and records it.
    const game::RunReport& end();
    void showResults();

    Context& context_;
    game::RunRequest request_;
    run::Run run_;
    game::RunRecorder recorder_;
    stage::Stage stage_;
    Hud hud_;
    std::unique_ptr<Companion> companion_;
    ui::Menu pauseMenu_;
    ui::Scroll cardScroll_;
    Text pauseWarning_;
    bool paused_ = false;
    /// The last key was Tab. It lies beside Q, so it takes Enter as well to end a run.
    bool asksToRestart_ = false;
    bool begun_ = false;
    bool ended_ = false;
    int checkpointsSaved_{};
    Seconds sinceKey_{};
    Seconds sinceEnd_{};
};

/// Reads the request's words and starts its run. Throws `BadInput` if they are unusable.
std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request,
                             std::unique_ptr<Companion> companion = std::make_unique<Companion>());

}  // namespace qd::screens::play
