#include "screens/title/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "game/trainer.hpp"
#include "screens/options/screen.hpp"
#include "screens/profiles/screen.hpp"
#include "screens/progress/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/title/demo_run.hpp"
#include "screens/words/screen.hpp"
#include "ui/menu.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

constexpr Rect kTitleCard{.left = 864.0, .top = 24.0, .width = 392.0, .height = 672.0};
constexpr double kTitleRow = 48.0;
constexpr Rect kTitleMenu{kTitleCard.left + ui::kCardPadding, kTitleCard.top + ui::kCardPadding,
                          kTitleCard.width - 2.0 * ui::kCardPadding, 11.0 * kTitleRow};
constexpr Vec2 kLogoPlace{432.0, 124.0};
constexpr Vec2 kTitleHintsPlace{56.0, 666.0};

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context) : context_{context} {}

    std::string_view name() const override { return "title"; }
    Activity activity() const override { return Activity::Animating; }
    std::optional<Stroke> suggestion() const override { return Command::Enter; }

    void shown() override { listItems(); }

    void handle(const Input& input) override {
        const Stroke stroke = hints_.translate(input.stroke);
        if (isKey(stroke, Command::Escape)) {
            // Not at once, because Escape also leads here and may be pressed once too often.
            menu_.select(blurbs_.size() - 1);
            context_.events.emplace_back(Chime::MenuBack);
        } else {
            menu_.handle(isKey(stroke, Command::Tab) ? Command::Down : stroke);
        }
    }

    void update() override {
        age_ += kTick;
        demo_.update();
    }

    void describe(Scene& scene) const override {
        demo_.describe(scene);
        describeLogo(scene.widgets);
        scene.widgets.emplace_back(Panel{
            .area = kTitleCard, .fill = palette::kPanel, .border = palette::kEdge, .radius = 20.0});
        menu_.describe(scene.widgets);
        describeBlurb(scene.widgets);
        scene.widgets.emplace_back(
            Panel{.area = {kTitleHintsPlace.x - 16.0, kTitleHintsPlace.y - 30.0, 348.0, 60.0},
                  .fill = palette::kPanel});
        hints_.describe(scene.widgets);
    }

private:
    struct Entry {
        ui::MenuItem item;
        Text blurb;
    };

    std::function<void()> plays(Mode mode) {
        return [this, mode] {
            game::RunRequest request = context_.flags;
            request.mode = mode;
            request.sprintLength = sprintLength_;
            request.text.reset();
            request.puzzle.reset();
            context_.screens.push(startMode(context_, request));
        };
    }

    std::function<void()> opens(std::unique_ptr<Screen> (*make)(Context&)) {
        return [this, make] { context_.screens.push(make(context_)); };
    }

    void changeSprint(int step) {
        const auto place =
            std::ranges::find(game::kSprintLengths, sprintLength_) - game::kSprintLengths.begin();
        sprintLength_ = game::kSprintLengths.at(
            ui::stepRound(static_cast<std::size_t>(place), step, game::kSprintLengths.size()));
        listItems();
    }

    std::vector<Entry> entries() {
        const std::string words =
            std::filesystem::path{context_.flags.words.value_or(context_.settings.words)}.stem();
        return {
            {{.label = U"Play", .icon = "hero-face", .choose = plays(Mode::Endless)},
             U"Type to run. Go through the zones for as long as your three lives last."},
            {{.label = U"Sprint",
              .value = toText(fmt::format("{} s", sprintLength_.count())),
              .icon = "badge-boost",
              .choose = plays(Mode::Sprint),
              .adjust = [this](int step) { changeSprint(step); }},
             U"A typing test against the clock, with no lives to lose."},
            {{.label = U"Daily run", .icon = "icon-star", .choose = plays(Mode::Daily)},
             U"Today's words and course, the same for everyone."},
            {{.label = U"Lessons", .icon = "icon-check", .choose = plays(Mode::Lessons)},
             U"New to typing? Start with six letters, and see which finger takes each."},
            {{.label = U"Word lists",
              .value = isUtf8(words) ? toText(words) : Text{},
              .icon = "icon-quill",
              .choose = opens(makeWordListScreen)},
             U"Choose a language, or play through a spelling list of your own."},
            {{.label = U"Classic", .icon = "badge-roll", .choose = plays(Mode::Classic)},
             U"One endless slope and three moves: type jump, roll and smash."},
            {{.label = U"Prism", .icon = "badge-prism", .choose = plays(Mode::Prism)},
             U"Puzzles: place mirrors to lead a beam to the emerald."},
            {{.label = U"Progress", .icon = "icon-crown", .choose = opens(makeProgressScreen)},
             U"Your speed and accuracy over time, your records and your weak keys."},
            {{.label = U"Profile",
              .value = toText(context_.trainer.history().profileName()),
              .icon = "icon-ghost",
              .choose = opens(makeProfileScreen)},
             U"Each player has their own pace, lessons and records."},
            {{.label = U"Options", .icon = "icon-shield", .choose = opens(makeOptionsScreen)},
             U"Difficulty, keyboard, text size, screen and sound."},
            {{.label = U"Quit",
              .icon = "icon-cross",
              .choose = [this] { context_.screens.quit(); }},
             U"See you next time."},
        };
    }

    void listItems() {
        std::vector<ui::MenuItem> items;
        blurbs_.clear();
        for (Entry& entry : entries()) {
            items.push_back(std::move(entry.item));
            blurbs_.push_back(std::move(entry.blurb));
        }
        menu_.setItems(std::move(items));
    }

    void describeLogo(Widgets& widgets) const {
        const double bob = context_.settings.reducedMotion ? 0.0 : 4.0 * std::sin(age_ / 700ms);
        widgets.emplace_back(Icon{.sprite = "logo", .place = kLogoPlace + Vec2{0.0, bob}});
        widgets.emplace_back(Label{.text = U"RUN AS FAST AS YOU TYPE",
                                   .place = kLogoPlace + Vec2{0.0, 104.0},
                                   .size = 28.0,
                                   .face = Face::Display,
                                   .align = Align::Centre,
                                   .outlined = true});
    }

    void describeBlurb(Widgets& widgets) const {
        widgets.emplace_back(Label{.text = blurbs_.at(menu_.selected()),
                                   .place = {kTitleMenu.left + 6.0, kTitleMenu.bottom() + 28.0},
                                   .size = 21.0,
                                   .colour = palette::kMuted,
                                   .maxWidth = kTitleMenu.width - 12.0,
                                   .wraps = true});
        if (const auto trouble = context_.trainer.history().trouble();
            trouble && isUtf8(*trouble)) {
            const Rect area{40.0, 536.0, kTitleCard.left - 64.0, 88.0};
            widgets.emplace_back(
                Panel{.area = area, .fill = palette::kPanel, .border = palette::kError});
            widgets.emplace_back(Label{.text = toText(*trouble),
                                       .place = {area.left + ui::kCardPadding, area.top + 22.0},
                                       .size = 17.0,
                                       .maxWidth = area.width - 2.0 * ui::kCardPadding,
                                       .wraps = true});
        }
    }

    Context& context_;
    DemoRun demo_{context_};
    Seconds age_{};
    std::chrono::seconds sprintLength_ = context_.flags.sprintLength;
    ui::Menu menu_{context_.events, kTitleMenu, kTitleRow};
    /// One for each of the menu's items.
    std::vector<Text> blurbs_;
    ui::KeyHints hints_{{{Command::Enter, U"Start"}, {Command::Up, U"Choose"}}, kTitleHintsPlace};
};

}  // namespace

std::unique_ptr<Screen> makeTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace qd::screens
