#include "app/window/draw_thread.hpp"

#include <SFML/Graphics/Texture.hpp>
#include <tuple>
#include <utility>

#include "app/window/presenter.hpp"
#include "media/pictures.hpp"
#include "media/window.hpp"
#include "platform/display.hpp"

namespace qd::app {
namespace {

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
    const platform::WindowWatch watch{media::handleOf(window_)};
    const ActiveWindow active{window_};
    const std::stop_callback wakeToStop{stop, [this] { exchange_.wake(); }};
    Presenter presenter{window_, exchange_, renderer_, settings_};

    // A collection swallows an earlier wake, so each is followed by a look at `stop`.
    for (presenter.collect(); !stop.stop_requested(); presenter.collect()) {
        presenter.draw();
        if (presenter.wantsScreenshot()) {
            keepScreenshot();
        }
        presenter.display();
        hasDrawn_ = true;
        if (!stop.stop_requested()) {
            presenter.rest();
        }
    }
    presenter.log().write();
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
