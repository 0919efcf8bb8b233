#include "app/window/draw_thread.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/OpenGL.hpp>
#include <algorithm>
#include <tuple>
#include <utility>
#include <variant>

#include "app/window/frame_beat.hpp"
#include "media/pictures.hpp"
#include "media/window.hpp"
#include "platform/display.hpp"
#include "render/opengl/output.hpp"
#include "render/software/output.hpp"

namespace qd::app {
namespace {

/// SFML does not report when a window is uncovered, so a still picture is repaired this often.
constexpr auto kRepairPeriod = 3s;

/// Holds the window's context for this thread.
class ActiveWindow {
public:
    explicit ActiveWindow(GameWindow& window) : window_{window} {
        std::ignore = window_.setActive(true);
    }
    ActiveWindow(const ActiveWindow&) = delete;
    ActiveWindow& operator=(const ActiveWindow&) = delete;
    ~ActiveWindow() { std::ignore = window_.setActive(false); }

private:
    GameWindow& window_;
};

}  // namespace

DrawThread::DrawThread(GameWindow& window, SceneExchange& exchange, render::Renderer& renderer,
                       const settings::WindowSettings& settings)
    : window_{window}, exchange_{exchange}, renderer_{renderer}, settings_{settings} {
    std::packaged_task<void(std::stop_token)> task{
        [this](const std::stop_token& stop) { run(stop); }};
    outcome_ = task.get_future();
    thread_ = std::jthread{std::move(task)};
}

DrawThread::~DrawThread() {
    thread_.request_stop();
    while (outcome_.valid() && outcome_.wait_for(10ms) != std::future_status::ready) {
        platform::exitIfDisplayIsLost();
    }
}

void DrawThread::rethrowFailure() {
    if (outcome_.wait_for(0s) == std::future_status::ready) {
        outcome_.get();
    }
}

void DrawThread::run(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    const platform::WindowWatch watch{media::handleOf(window_)};
    const ActiveWindow active{window_};
    const std::stop_callback wakeToStop{stop, [this] { exchange_.wake(); }};
    std::variant<render::OpenGlOutput, render::SoftwareOutput> output;
    if (window_.drawsInSoftware()) {
        output.emplace<render::SoftwareOutput>();
    }
    Delivery delivery;
    Timings frameTimes;
    Clock::time_point shownTime;
    FrameBeat beat{settings_, media::handleOf(window_)};

    while (true) {
        const bool fresh = exchange_.collect(delivery);
        // After `collect`, which would swallow an earlier wake.
        if (stop.stop_requested()) {
            spdlog::info("Frame time: {}", frameTimes.summary());
            return;
        }
        const Clock::time_point start = Clock::now();
        if (fresh || delivery.moving) {
            shownTime = start;
        }
        const render::Drawing& drawing =
            renderer_.paint(window_.pixels(), delivery.scene, delivery.events, shownTime);
        std::visit([&](auto& each) { each.draw(drawing, window_); }, output);
        if (delivery.wantsScreenshot) {
            keepScreenshot();
        }
        window_.display();
        hasDrawn_ = true;
        const Seconds taken = Clock::now() - start;
        renderer_.noteDrawTime(taken);
        frameTimes.add(taken);

        if (settings_.vsync) {
            // Drivers queue up to three frames, and a key's frame would wait behind them all.
            glFinish();
        }
        const Clock::time_point due = beat.dueAfter(start);
        exchange_.awaitHaste(delivery.moving ? due : std::max(due, start + kRepairPeriod));
    }
}

void DrawThread::keepScreenshot() {
    sf::Texture texture;
    if (!media::resize(texture, window_.getSize())) {
        return;
    }
    texture.update(window_);
    sf::Image picture = texture.copyToImage();
    screenshot_.with([&](std::optional<sf::Image>& kept) { kept = std::move(picture); });
}

std::optional<sf::Image> DrawThread::takeScreenshot() {
    return screenshot_.with([](std::optional<sf::Image>& kept) { return std::exchange(kept, {}); });
}

}  // namespace qd::app
