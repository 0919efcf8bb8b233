// The game, shown a few seconds of every zone, runner and mode in turn, and an act of each world.
// It takes the game's flags, and exits at the end.

#include <fmt/format.h>

#include <deque>
#include <functional>

#include "app/content.hpp"
#include "app/program.hpp"
#include "app/session.hpp"
#include "app/window/loop.hpp"
#include "game/start_run.hpp"
#include "platform/system.hpp"
#include "screens/play/screen.hpp"
#include "screens/start_mode.hpp"

namespace qd::screens {
namespace {

constexpr Seconds kStopTime = 2s;
constexpr Seconds kKeyTime = 100ms;

class Tour final : public Screen {
public:
    explicit Tour(Context& context) : context_{context} {
        for (std::size_t zone = 0; zone < context.zones.size(); ++zone) {
            const auto runner = static_cast<Runner>(zone % namesOf(Runner{}).size());
            addRun({.zone = static_cast<ZoneId>(zone)}, runner);
            addMode({.mode = Mode::Adventure});
            addRun({.mode = Mode::Adventure, .act = fmt::format("{}-3", zone + 1)}, runner);
        }
        using enum Mode;
        for (const Mode mode : {Classic, Sprint, Daily, Lessons, List, Prism, Spelling}) {
            addMode({.mode = mode});
        }
        addMode({.mode = Race, .race = {.rivals = 31}});
        moveOn();
    }

    std::string_view name() const override { return shown_->name(); }
    void handle(const Input& /*input*/) override {}
    ui::Node view() override { return shown_->view(); }
    void describe(Scene& scene) const override {
        shown_->describe(scene);
        scene.cut += static_cast<std::uint32_t>(stops_.size());
    }
    Activity activity() const override { return Activity::Animating; }
    std::string_view music() const override { return shown_->music(); }

    void update() override {
        shown_->update();
        const bool plays = shown_->activity() == Activity::Playing && shown_->name() == "play";
        sinceKey_ += kTick;
        stayed_ += kTick;
        if (sinceKey_ >= kKeyTime && plays) {
            sinceKey_ = {};
            shown_->handle({shown_->suggestion().value_or(Typed{U' '})});
        }
        if (stayed_ >= kStopTime) {
            stops_.empty() ? context_.screens.quit() : moveOn();
        }
    }

private:
    void addMode(const game::RunRequest& request) {
        stops_.emplace_back([this, request] { return startMode(context_, request); });
    }

    void addRun(const game::RunRequest& request, Runner runner) {
        stops_.emplace_back([this, request, runner] {
            game::PreparedRun run = prepareRun(context_, request, *readWords(context_, request));
            run.setup.runner = runner;
            return std::make_unique<play::PlayScreen>(context_, run);
        });
    }

    void moveOn() {
        shown_ = stops_.front()();
        shown_->shown();
        stops_.pop_front();
        stayed_ = {};
    }

    Context& context_;
    std::deque<std::function<std::unique_ptr<Screen>()>> stops_;
    std::unique_ptr<Screen> shown_;
    Seconds stayed_{};
    Seconds sinceKey_{};
};

}  // namespace
}  // namespace qd::screens

int main(int argc, char** argv) {
    using namespace qd;
    platform::prepare();
    return app::exitStatusOf([=] {
        const app::Content content = app::loadContent();
        app::Session session{app::parseFlags({argv + 1, argv + argc}), content};
        platform::catchStopSignals();
        session.game().open(std::make_unique<screens::Tour>(session.game().context()));
        render::Renderer renderer{content.assets, content.fonts, content.zoneLooks};
        app::playInWindow(session, content, renderer);
    });
}
