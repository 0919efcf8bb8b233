#include "screens/title/screen.hpp"

#include <algorithm>
#include <cmath>

#include "screens/languages/screen.hpp"
#include "screens/profiles/screen.hpp"
#include "screens/title/demo_run.hpp"
#include "screens/title/items.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::title {
namespace {

using game::TitleGroup;

const game::ModeSpec& dailyMode() {
    const auto modes = game::modeSpecs();
    return *std::ranges::find_if(modes, &game::ModeSpec::daily);
}

const game::ModeSpec& mapMode() {
    const auto modes = game::modeSpecs();
    return *std::ranges::find(modes, game::Entrance::Map, &game::ModeSpec::entrance);
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context) : context_{context} {}

    std::string_view name() const override { return "title"; }
    Activity activity() const override { return Activity::Animating; }
    std::optional<Stroke> suggestion() const override { return Command::Enter; }

    void shown() override {
        listItems();
        // The next player starts from the top.
        if (const std::string& player = context_.trainer.history().profileName();
            std::exchange(player_, player) != player) {
            enterGroup(TitleGroup::None);
        }
    }

    void describe(Scene& scene) const override {
        demo_.describe(scene);
        if (menu_.items().at(menu_.selected()).label == tr(mapMode().label)) {
            scene.coming.push_back({"map"});
        }
    }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape) && group_ != TitleGroup::None) {
            leaveGroup();
            context_.events.emplace_back(Chime::MenuBack);
        } else if (isKey(input.stroke, Command::Escape)) {
            // Not at once, because Escape also leads here and may be pressed once too often.
            menu_.select(menu_.items().size() - 1);
            context_.events.emplace_back(Chime::MenuBack);
        } else if (isKey(input.stroke, Command::Left)) {
            context_.events.emplace_back(Chime::MenuChoose);
            openLanguages();
        } else {
            menu_.handle(isKey(input.stroke, Command::Tab) ? Command::Down : input.stroke);
        }
    }

    void update() override {
        age_ += kTick;
        demo_.update();
        if (listedOn_ != context_.today()) {
            listItems();
        }
    }

    ui::Node view() override {
        const Text& blurb = menu_.items().at(menu_.selected()).help;
        const ui::MenuHelp help = context_.menuHelp();
        return ui::row(
            {.padding = {24.0, 24.0}},
            ui::column(
                {.grow = 1.0, .padding = {16.0, 0.0}, .gap = 12.0}, logo(),
                ui::banner(tr("Run as fast as you type"), 28.0), ui::space(), trouble(),
                ui::wrap({.gap = 8.0}, playerTag(), dailyTag()),
                ui::wrap({.gap = 8.0},
                         ui::keyHints({{Command::Enter, tr("Start")}, {Command::Up, tr("Choose")}},
                                      {.padding = {16.0, 11.0}, .fill = palette::kPanel}),
                         languageTag())),
            ui::column(
                {.width = {100.0, 292.0}, .along = ui::Placing::Centre},
                ui::column({.height = {520.0},
                            .padding = {18.0, 18.0},
                            .gap = 18.0,
                            .fill = palette::kPanel,
                            .border = palette::kEdge,
                            .radius = 20.0},
                           groupHeading(), menu_.view(help),
                           ui::when(help == ui::MenuHelp::Elsewhere,
                                    ui::column({.height = ui::scaled(80.0), .padding = {6.0, 0.0}},
                                               ui::text(blurb, {21.0, palette::kMuted}))))));
    }

private:
    void openLanguages() {
        context_.screens.push(languages::open(
            context_, [this](const std::string& choice) { languages::choose(context_, choice); }));
    }

    bool isCrowded() const {
        return context_.typeface.isLarge() && context_.trainer.history().trouble();
    }

    std::optional<ui::Node> languageTag() {
        return ui::when(!isCrowded(), languages::tag(context_, U"←", [this] { openLanguages(); }));
    }

    ui::Node logo() const {
        constexpr double kWidth = 640.0;
        const double bob = context_.settings.reducedMotion ? 0.0 : 4.0 * std::sin(age_ / 700ms);
        // It shrinks as the menu beside it grows.
        return ui::picture({.height = {176.0 / std::max(1.0, context_.typeface.scale())}},
                           [bob](ui::Page& page, Rect area) {
                               const double scale =
                                   std::min({1.0, area.width / kWidth, area.height / 176.0});
                               page.widgets.emplace_back(Icon{
                                   "logo", area.centre() + Vec2{0.0, 12.0 * scale + bob}, scale});
                           });
    }

    std::optional<ui::Node> groupHeading() const {
        if (group_ == TitleGroup::None) {
            return std::nullopt;
        }
        return ui::banner(groupLabel(group_), 44.0, palette::kGold);
    }

    /// Whether today's run is played, and a short cut to it. Its group has the same row.
    std::optional<ui::Node> dailyTag() {
        if (dailyMode().group == group_ || isCrowded()) {
            return std::nullopt;
        }
        return ui::clickable(
            ui::wrap({.padding = {16.0, 10.0}, .gap = 10.0, .fill = palette::kPanel},
                     ui::icon(daily_.done ? "icon-check" : daily_.icon), ui::text(daily_.label),
                     ui::text(daily_.value, {.colour = palette::kSky})),
            [this] {
                enterGroup(dailyMode().group);
                selectItem(daily_.label);
                menu_.handle(Command::Enter);
            });
    }

    /// Where several share the computer: who is playing, and a short cut to changing that.
    std::optional<ui::Node> playerTag() {
        const history::History& history = context_.trainer.history();
        if (history.profileNames().size() < 2 || context_.typeface.isLarge()) {
            return std::nullopt;
        }
        return ui::clickable(
            ui::row({.padding = {16.0, 10.0}, .gap = 10.0, .fill = palette::kPanel},
                    ui::icon("icon-ghost"),
                    ui::text(toText(history.profileName()), {.colour = palette::kGold})),
            [this] { context_.screens.push(profiles::open(context_)); });
    }

    std::optional<ui::Node> trouble() const {
        const auto trouble = context_.trainer.history().trouble();
        if (!trouble || !isUtf8(*trouble)) {
            return std::nullopt;
        }
        return ui::text(
            toText(*trouble), {.size = 17.0},
            {.padding = ui::kCardPadding, .fill = palette::kPanel, .border = palette::kError});
    }

    void enterGroup(TitleGroup group) {
        group_ = group;
        listItems();
        menu_.select(0);
    }

    void leaveGroup() {
        const Text left = groupLabel(group_);
        enterGroup(TitleGroup::None);
        selectItem(left);
    }

    void selectItem(const Text& label) {
        const auto& items = menu_.items();
        menu_.select(static_cast<std::size_t>(
            std::ranges::find(items, label, &ui::MenuItem::label) - items.begin()));
    }

    void listItems() {
        listedOn_ = context_.today();
        daily_ = modeItem(context_, dailyMode());
        menu_.setItems(menuItems(context_, group_, [this](TitleGroup group) {
            if (group == TitleGroup::None) {
                leaveGroup();
            } else {
                enterGroup(group);
            }
        }));
    }

    Context& context_;
    DemoRun demo_{context_};
    Seconds age_{};
    std::chrono::year_month_day listedOn_{};
    /// The one that is open.
    TitleGroup group_ = TitleGroup::None;
    ui::MenuItem daily_;
    std::string player_ = context_.trainer.history().profileName();
    ui::Menu menu_{context_.events, {.pitch = 56.0}};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace qd::screens::title
