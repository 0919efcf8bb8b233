#include "app/window/loop.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Window/Clipboard.hpp>
#include <algorithm>
#include <utility>

#include "app/logging.hpp"
#include "app/window/draw_thread.hpp"
#include "app/window/input.hpp"
#include "app/window/screenshots.hpp"
#include "audio/mixer.hpp"
#include "platform/desktop.hpp"
#include "platform/display.hpp"
#include "platform/key_bell.hpp"
#include "platform/keyboard.hpp"
#include "platform/system.hpp"

namespace qd::app {
namespace {

using LoopClock = std::chrono::steady_clock;

constexpr auto kLoopTick = std::chrono::round<LoopClock::duration>(kTick);
// The loop polls: often in a run, where the wait may add to a key's delay, and less often on a
// still screen, to spare the battery.
constexpr auto kPollInMotion = 1ms;
constexpr auto kPollAtRest = 12ms;
/// A longer gap between two passes is an interruption, and its ticks are not caught up.
constexpr Seconds kLongestStall = 1s;

audio::SoundLevels soundLevelsOf(const settings::Settings& settings) {
    return {settings.bgm, settings.sfx, settings.bgmVolume, settings.sfxVolume};
}

Text clipboardText() {
    const sf::String pasted = sf::Clipboard::getString();
    Text text{pasted.begin(), pasted.end()};
    std::erase(text, U'\r');
    return text;
}

class WindowLoop {
public:
    WindowLoop(Session& session, const Content& content, render::Renderer& renderer)
        : session_{session},
          game_{session.game()},
          settings_{game_.context().settingsFile.unsaved()},
          content_{content},
          renderer_{renderer},
          mixer_{content.assets, {.bgm = false, .sfx = false}},
          screenshots_{game_.context().folders.data / "screenshots"} {
        openWindow();
    }

    void run() {
        followVoice();
        while (!session_.isOver() && !platform::stopRequested()) {
            tickUntilNow();
            poll();
            if (session_.isOver()) {
                break;
            }
            present();
            followVoice();
            platform::allow(window_, game_.screen().activity() == screens::Activity::Playing
                                         ? platform::KeyRepeat::Never
                                         : platform::KeyRepeat::ArrowsAndBackspace);
            followSettings();
            attendToDrawThread();
            platform::sleepUntilKey(game_.isMoving() ? kPollInMotion : kPollAtRest);
        }
        drawThread_.reset();
        spdlog::info("Update thread's wait for the lock: {}", exchange_.updateWaits().summary());
        spdlog::info("Draw thread's wait for the lock: {}", exchange_.drawWaits().summary());
    }

private:
    void openWindow() {
        drawThread_.reset();
        opened_ = settings_.window;
        window_.open(opened_, content_.assets / "sprites/icon.png");
        platform::listenForKeys(media::handleOf(window_));
        input_ = WindowInput{};
        game_.setWindowSize(sizeOnPage(window_.pixels()));
        showsPointer_ = true;
        lastTick_ = LoopClock::now();
        lastPass_ = platform::timeSinceBoot();
        haste_ = Haste::AtOnce;
        present();
        drawThread_.emplace(window_, exchange_, renderer_, opened_);
    }

    void tickUntilNow() {
        const Seconds pass = platform::timeSinceBoot();
        const Seconds elapsed = pass - std::exchange(lastPass_, pass);
        if (elapsed > kLongestStall) {
            lastTick_ = LoopClock::now();
            send(Interrupted{});
        }
        mixer_.update(std::min(elapsed, kLongestStall));

        const LoopClock::time_point now = LoopClock::now();
        while (lastTick_ + kLoopTick <= now && !session_.isOver()) {
            const LoopClock::time_point start = LoopClock::now();
            lastTick_ += kLoopTick;
            session_.tick();
            updateTime_ = LoopClock::now() - start;
            if (delivery_.moving || game_.isMoving() || !game_.events().empty() ||
                session_.simulatedKeyInLastTick()) {
                // A draw thread that is resting on a still picture has no next frame.
                requestFrame(delivery_.moving ? Haste::NextFrame : Haste::AtOnce);
            }
        }
    }

    void poll() {
        while (!session_.isOver()) {
            const auto polled = media::poll(window_);
            if (!polled) {
                return;
            }
            const media::WindowEvent event = input_.withPressRestored(*polled);
            if (const auto stroke = input_.translate(event, window_.pixels())) {
                send(*stroke);
            } else if (const auto* press = std::get_if<media::KeyPressed>(&event)) {
                pressWindowKey(*press);
            } else if (const auto* change = std::get_if<media::Change>(&event)) {
                follow(*change);
            }
        }
    }

    void follow(media::Change change) {
        if (change == media::Change::Closed) {
            session_.close();
        } else if (change == media::Change::Resized || change == media::Change::GainedFocus) {
            game_.setWindowSize(sizeOnPage(window_.pixels()));
            requestFrame(Haste::AtOnce);
        }
    }

    void send(const Stroke& stroke) {
        session_.send({stroke, std::min<Seconds>(LoopClock::now() - lastTick_, kTick)});
        // A mouse reports far more often than frames are due.
        const bool byMouse = std::holds_alternative<Pointer>(stroke);
        requestFrame(byMouse && delivery_.moving ? Haste::NextFrame : Haste::ForInput);
        const bool byTyping = std::holds_alternative<Typed>(stroke);
        if (showsPointer_ == byTyping) {
            showsPointer_ = !byTyping;
            window_.setMouseCursorVisible(showsPointer_);
        }
    }

    void pressWindowKey(const media::KeyPressed& press) {
        if (input_.quits(press)) {
            session_.close();
        } else if (input_.pastes(press)) {
            send(Pasted{clipboardText()});
        } else if (press.key == media::Key::F3) {
            settings_.groundCollision = !settings_.groundCollision;
        } else if (press.key == media::Key::F11) {
            settings_.window.fullscreen = !settings_.window.fullscreen;
            send(Interrupted{});
        } else if (press.key == media::Key::F12) {
            delivery_.wantsScreenshot = true;
        } else {
            return;
        }
        requestFrame(Haste::AtOnce);
    }

    void requestFrame(Haste haste) { haste_ = std::max(haste, haste_.value_or(haste)); }

    /// The picture first, because sound can wait a moment and a key's frame cannot.
    void present() {
        if (!haste_) {
            return;
        }
        game_.describe(delivery_.scene);
        delivery_.scene.tickedAt = lastTick_;
        delivery_.scene.updateTime = updateTime_;
        delivery_.events = game_.events();
        delivery_.moving = game_.isMoving();
        exchange_.publish(delivery_, *std::exchange(haste_, {}));

        if (soundStarted_) {
            mixer_.setLevels(soundLevelsOf(settings_));
        }
        mixer_.playMusic(game_.screen().music());
        mixer_.play(game_.events());
        for (const Event& event : game_.events()) {
            if (const auto* copy = std::get_if<CopyText>(&event)) {
                sf::Clipboard::setString(
                    sf::String::fromUtf8(copy->text.begin(), copy->text.end()));
            } else if (const auto* open = std::get_if<OpenFolder>(&event);
                       open != nullptr && !platform::showInFileManager(open->path)) {
                game_.context().notice.warn(toUtf8(tr("No file manager could show {folder}",
                                                      {{"folder", asOneLine(open->path)}})));
            }
        }
        session_.clearEvents();
    }

    /// After `present`, so that the mixer has heard of every `Speak`.
    void followVoice() { game_.context().voicing = mixer_.voicing(); }

    void followSettings() {
        if (std::exchange(logLevel_, settings_.logLevel) != settings_.logLevel) {
            setLogLevel(logLevel_);
        }
        if (opened_ != settings_.window) {
            openWindow();
        }
    }

    void attendToDrawThread() {
        platform::exitIfDisplayIsLost();
        drawThread_->rethrowFailure();
        if (drawThread_->hasDrawn() && !std::exchange(soundStarted_, true)) {
            mixer_.setLevels(soundLevelsOf(settings_));
        }
        screenshots_.report(game_.context().notice);
        if (!screenshots_.isBusy()) {
            if (const auto picture = drawThread_->takeScreenshot()) {
                screenshots_.save(*picture);
            }
        }
    }

    Session& session_;
    screens::Game& game_;
    settings::Settings& settings_;
    const Content& content_;
    render::Renderer& renderer_;
    settings::LogLevel logLevel_ = settings_.logLevel;
    audio::Mixer mixer_;
    /// Loading the sounds would hold up the first frame, so it waits for that.
    bool soundStarted_ = false;
    Screenshots screenshots_;

    LoopClock::time_point lastTick_;
    Seconds lastPass_{};
    Seconds updateTime_{};
    /// Set while there is something new to show.
    std::optional<Haste> haste_;
    Delivery delivery_;

    WindowInput input_;
    bool showsPointer_ = true;
    settings::WindowSettings opened_;
    GameWindow window_;
    SceneExchange exchange_;
    /// After the window, so that it is joined before the window closes.
    std::optional<DrawThread> drawThread_;
};

}  // namespace

void playInWindow(Session& session, const Content& content, render::Renderer& renderer) {
    if (session.isOver()) {
        return;
    }
    platform::requireDisplay();
    const platform::DisplayWatch watch{[&session] { session.closeBeforeExit(); }};
    WindowLoop{session, content, renderer}.run();
}

}  // namespace qd::app
