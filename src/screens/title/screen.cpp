#include "screens/title/screen.hpp"

#include <algorithm>
#include <cmath>

#include "game/adventure/levels.hpp"
#include "game/classroom/work.hpp"
#include "game/dates.hpp"
#include "game/lists.hpp"
#include "game/modes/daily.hpp"
#include "game/modes/spec.hpp"
#include "game/spelling/review.hpp"
#include "game/start_run.hpp"
#include "screens/grown_ups/screen.hpp"
#include "screens/languages/screen.hpp"
#include "screens/lessons/screen.hpp"
#include "screens/options/screen.hpp"
#include "screens/profiles/screen.hpp"
#include "screens/progress/screen.hpp"
#include "screens/races/screen.hpp"
#include "screens/spelling/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/title/demo_run.hpp"
#include "screens/typing_test/screen.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::title {
namespace {

using game::TitleGroup;

/// A row that opens a menu of modes and pages.
struct GroupSpec {
    TitleGroup group{};
    Message label;
    Message blurb;
    std::string_view icon;
};

constexpr std::array kGroupSpecs{
    GroupSpec{TitleGroup::Learn, message("Learn"),
              message("Lessons for every finger, other languages and your own spelling lists."),
              "icon-quill"},
    GroupSpec{TitleGroup::Records, message("Records"), message("The daily run, and your progress."),
              "icon-crown"},
    GroupSpec{TitleGroup::More, message("title's group", "More"),
              message("Classic, Prism puzzles, profiles, options and a page for grown-ups."),
              "icon-shield"},
};

/// A screen that the title opens, after its group's modes.
struct PageSpec {
    TitleGroup group{};
    Message label;
    Message blurb;
    std::string_view icon;
    std::unique_ptr<Screen> (*open)(Context&){};
    /// Shown beside the label.
    Text (*value)(const Context&){};
};

constexpr std::array kPageSpecs{
    PageSpec{TitleGroup::Records, message("Progress"),
             message("Your speed and accuracy over time, your records and your weak keys."),
             "icon-crown", progress::open},
    PageSpec{
        TitleGroup::More, message("Profile"),
        message("Each player has their own settings, lessons and records."), "icon-ghost",
        profiles::open,
        [](const Context& context) { return toText(context.trainer.history().profileName()); }},
    PageSpec{TitleGroup::More, message("Grown-ups"),
             message("How everyone is getting on, this week's list and reports."), "icon-check",
             grown_ups::open},
    PageSpec{TitleGroup::More, message("Options"),
             message("Difficulty, keyboard, text size, screen and sound."), "icon-shield",
             options::open},
};

void describeDaily(ui::MenuItem& item, std::chrono::year_month_day date,
                   const history::Profile& profile) {
    const Text card = tr(game::dailyCard(date).word);
    const auto first = profile.dailies.find(date);
    item.value = tr("{day} {month}",
                    {{"day", unsigned{date.day()}}, {"month", game::monthText(date.month())}});
    item.done = first != profile.dailies.end();
    if (!item.done) {
        item.help =
            tr("One course for everyone, starting with the card “{card}”. Your first try counts.",
               {{"card", card}});
    } else if (const auto& played = first->second) {
        item.help = tr("Today you scored {points}. Play again for fun, with the card “{card}”.",
                       {{"points", ui::points(played->score)}, {"card", card}});
    } else {
        item.help = tr("You have had today's try. Play again for fun, with the card “{card}”.",
                       {{"card", card}});
    }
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
        if (menu_.items().at(menu_.selected()).label == mapLabel_) {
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
        const auto* open = std::ranges::find(kGroupSpecs, group_, &GroupSpec::group);
        if (open == kGroupSpecs.end()) {
            return std::nullopt;
        }
        return ui::banner(tr(open->label), 44.0, palette::kGold);
    }

    /// Whether today's run is played, and a short cut to it. Its group has the same row.
    std::optional<ui::Node> dailyTag() {
        const auto modes = game::modeSpecs();
        const auto daily = std::ranges::find_if(modes, &game::ModeSpec::daily);
        if (daily->group == group_ || isCrowded()) {
            return std::nullopt;
        }
        return ui::clickable(
            ui::wrap({.padding = {16.0, 10.0}, .gap = 10.0, .fill = palette::kPanel},
                     ui::icon(daily_.done ? "icon-check" : daily_.icon), ui::text(daily_.label),
                     ui::text(daily_.value, {.colour = palette::kSky})),
            [this, daily] {
                enterGroup(daily->group);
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

    game::RunRequest requestFor(Mode mode) const {
        game::RunRequest request = context_.flags;
        request.mode = mode;
        request.text.reset();
        request.puzzle.reset();
        request.act.reset();
        return request;
    }

    void start(Mode mode) { context_.screens.push(openMode(context_, requestFor(mode))); }

    ui::MenuItem itemFor(const game::ModeSpec& mode) {
        ui::MenuItem item{.label = tr(mode.label),
                          .help = tr(mode.blurb),
                          .icon = std::string{mode.icon},
                          .choose = [this, &mode] { start(mode.mode); }};
        if (mode.daily) {
            describeDaily(item, listedOn_, context_.trainer.history().profile());
        } else if (mode.rules.paceRises) {
            const auto best = bestScoreFor(context_, requestFor(mode.mode));
            item.value = best ? tr("Best {points}", {{"points", ui::points(*best)}}) : Text{};
        }
        if (mode.entrance == game::Entrance::TypingTest) {
            item.value = typing_test::status(context_);
        } else if (mode.entrance == game::Entrance::Lessons) {
            item.value = lessons::status(context_);
        } else if (mode.entrance == game::Entrance::Races) {
            item.value = races::status(context_);
        } else if (mode.entrance == game::Entrance::Spelling) {
            item.value = spelling::status(context_);
        }
        if (mode.entrance == game::Entrance::Map) {
            mapLabel_ = item.label;
            const int medals = game::medalCountOf(context_.trainer.history().profile().progress);
            item.value = medals > 0 ? trPlural("{count} medal", "{count} medals", medals) : Text{};
        }
        if (mode.entrance == game::Entrance::WordLists) {
            const std::string words =
                std::filesystem::path{context_.flags.words.value_or(context_.settings.words)}
                    .stem()
                    .string();
            item.value = isUtf8(words) ? game::listLabel(words) : Text{};
        }
        return item;
    }

    void enterGroup(TitleGroup group) {
        group_ = group;
        listItems();
        menu_.select(0);
    }

    void leaveGroup() {
        const Text left = tr(std::ranges::find(kGroupSpecs, group_, &GroupSpec::group)->label);
        enterGroup(TitleGroup::None);
        selectItem(left);
    }

    void selectItem(const Text& label) {
        const auto& items = menu_.items();
        menu_.select(static_cast<std::size_t>(
            std::ranges::find(items, label, &ui::MenuItem::label) - items.begin()));
    }

    /// After the modes, so that Enter still starts a run.
    void addReview(std::vector<ui::MenuItem>& items) {
        if (const auto due = static_cast<std::int64_t>(game::wordsDueToday(context_)); due > 0) {
            items.push_back({trPlural("{count} word to review", "{count} words to review", due),
                             {},
                             tr("Words that you missed come back until you know them."),
                             "icon-hourglass",
                             [this] { context_.screens.push(spelling::openReview(context_)); }});
        }
    }

    void listItems() {
        listedOn_ = context_.today();
        std::vector<ui::MenuItem> items;
        if (const auto work = game::workThisWeek(context_); work && group_ == TitleGroup::None) {
            items.push_back({tr("This week"),
                             {},
                             tr("Learn “{list}”, and then take its test.", {{"list", work->title}}),
                             "icon-quill",
                             [this, list = work->list] {
                                 context_.screens.push(spelling::openList(context_, list));
                             }});
        }
        for (const game::ModeSpec& mode : game::modeSpecs()) {
            if (mode.daily) {
                daily_ = itemFor(mode);
            }
            if (mode.group == group_) {
                items.push_back(itemFor(mode));
            }
        }
        for (const PageSpec& page : kPageSpecs) {
            if (page.group == group_) {
                items.push_back({tr(page.label),
                                 page.value != nullptr ? page.value(context_) : Text{},
                                 tr(page.blurb), std::string{page.icon},
                                 [this, &page] { context_.screens.push(page.open(context_)); }});
            }
        }
        if (group_ != TitleGroup::None) {
            items.push_back(
                {tr("Back"), {}, tr("To the first menu."), "icon-cross", [this] { leaveGroup(); }});
        } else {
            addReview(items);
            for (const GroupSpec& spec : kGroupSpecs) {
                items.push_back({tr(spec.label), U"…", tr(spec.blurb), std::string{spec.icon},
                                 [this, &spec] { enterGroup(spec.group); }});
            }
            items.push_back({tr("Quit"), {}, tr("See you next time."), "icon-cross", [this] {
                                 context_.screens.quit();
                             }});
        }
        menu_.setItems(std::move(items));
    }

    Context& context_;
    DemoRun demo_{context_};
    Seconds age_{};
    std::chrono::year_month_day listedOn_{};
    /// The one that is open.
    TitleGroup group_ = TitleGroup::None;
    ui::MenuItem daily_;
    Text mapLabel_;
    std::string player_ = context_.trainer.history().profileName();
    ui::Menu menu_{context_.events, {.pitch = 56.0}};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace qd::screens::title
