#include "screens/title/items.hpp"

#include <algorithm>

#include "game/adventure/levels.hpp"
#include "game/classroom/work.hpp"
#include "game/dates.hpp"
#include "game/lists.hpp"
#include "game/modes/daily.hpp"
#include "game/start_run.hpp"
#include "screens/grown_ups/screen.hpp"
#include "screens/lessons/screen.hpp"
#include "screens/options/screen.hpp"
#include "screens/profiles/screen.hpp"
#include "screens/progress/screen.hpp"
#include "screens/races/screen.hpp"
#include "screens/spelling/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/typing_test/screen.hpp"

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

game::RunRequest requestFor(const Context& context, Mode mode) {
    game::RunRequest request = context.flags;
    request.mode = mode;
    request.text.reset();
    request.puzzle.reset();
    request.act.reset();
    return request;
}

/// What is shown beside a mode's label.
Text statusOf(Context& context, const game::ModeSpec& mode) {
    switch (mode.entrance) {
        case game::Entrance::TypingTest:
            return typing_test::status(context);
        case game::Entrance::Lessons:
            return lessons::status(context);
        case game::Entrance::Races:
            return races::status(context);
        case game::Entrance::Spelling:
            return spelling::status(context);
        case game::Entrance::Map: {
            const int medals = game::medalCountOf(context.progress());
            return medals > 0 ? trPlural("{count} medal", "{count} medals", medals) : Text{};
        }
        case game::Entrance::WordLists:
            return game::listLabel(game::recordedNameFor(context, context.flags));
        default:
            break;
    }
    if (!mode.rules.paceRises) {
        return {};
    }
    const auto best = bestScoreFor(context, requestFor(context, mode.mode));
    return best ? tr("Best {points}", {{"points", ui::points(*best)}}) : Text{};
}

void addWeeksWork(Context& context, std::vector<ui::MenuItem>& items) {
    if (const auto work = game::workThisWeek(context)) {
        items.push_back({tr("This week"),
                         {},
                         tr("Learn “{list}”, and then take its test.", {{"list", work->title}}),
                         "icon-quill",
                         [&context, list = work->list] {
                             context.screens.push(spelling::openList(context, list));
                         }});
    }
}

void addModesAndPages(Context& context, TitleGroup group, std::vector<ui::MenuItem>& items) {
    for (const game::ModeSpec& mode : game::modeSpecs()) {
        if (mode.group == group) {
            items.push_back(modeItem(context, mode));
        }
    }
    for (const PageSpec& page : kPageSpecs) {
        if (page.group == group) {
            items.push_back({tr(page.label), page.value != nullptr ? page.value(context) : Text{},
                             tr(page.blurb), std::string{page.icon},
                             [&context, &page] { context.screens.push(page.open(context)); }});
        }
    }
}

void addReview(Context& context, std::vector<ui::MenuItem>& items) {
    if (const Text due = spelling::status(context); !due.empty()) {
        items.push_back({due,
                         {},
                         tr("Words that you missed come back until you know them."),
                         "icon-hourglass",
                         [&context] { context.screens.push(spelling::openReview(context)); }});
    }
}

}  // namespace

std::vector<ui::MenuItem> menuItems(Context& context, TitleGroup group,
                                    const std::function<void(TitleGroup)>& goTo) {
    std::vector<ui::MenuItem> items;
    if (group != TitleGroup::None) {
        addModesAndPages(context, group, items);
        items.push_back({tr("Back"), {}, tr("To the first menu."), "icon-cross", [goTo] {
                             goTo(TitleGroup::None);
                         }});
        return items;
    }
    addWeeksWork(context, items);
    addModesAndPages(context, group, items);
    // After the modes, so that Enter still starts a run.
    addReview(context, items);
    for (const GroupSpec& spec : kGroupSpecs) {
        items.push_back({tr(spec.label), U"…", tr(spec.blurb), std::string{spec.icon},
                         [goTo, &spec] { goTo(spec.group); }});
    }
    items.push_back({tr("Quit"), {}, tr("See you next time."), "icon-cross", [&context] {
                         context.screens.quit();
                     }});
    return items;
}

ui::MenuItem modeItem(Context& context, const game::ModeSpec& mode) {
    ui::MenuItem item{.label = tr(mode.label),
                      .help = tr(mode.blurb),
                      .icon = std::string{mode.icon},
                      .choose = [&context, &mode] {
                          context.screens.push(openMode(context, requestFor(context, mode.mode)));
                      }};
    if (mode.daily) {
        describeDaily(item, context.today(), context.trainer.history().profile());
    } else {
        item.value = statusOf(context, mode);
    }
    return item;
}

Text groupLabel(TitleGroup group) {
    const auto* spec = std::ranges::find(kGroupSpecs, group, &GroupSpec::group);
    return spec != kGroupSpecs.end() ? tr(spec->label) : Text{};
}

}  // namespace qd::screens::title
