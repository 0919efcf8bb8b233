#include "game/adventure/unlocks.hpp"
#include "history/roster.hpp"
#include "screens/charts/face.hpp"
#include "screens/dialogs.hpp"
#include "screens/grown_ups/tasks.hpp"

namespace qd::screens::grown_ups {
namespace {

constexpr std::array kTintNames{message("Teal"),   message("Orange"), message("Lilac"),
                                message("Green"),  message("Pink"),   message("Blue"),
                                message("Yellow"), message("Red")};

template <Named Enum>
Enum stepped(Enum value, int step) {
    return static_cast<Enum>(
        ui::stepRound(static_cast<std::size_t>(value), step, namesOf(value).size()));
}

class MemberScreen final : public Screen {
public:
    MemberScreen(Context& context, game::Member member)
        : context_{context}, history_{context.trainer.history()}, member_{std::move(member)} {}

    std::string_view name() const override { return "profile"; }
    void shown() override { listItems(); }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(input.stroke);
        }
    }

    ui::Node view() override {
        return ui::titledPage(
            tr("Profile"), {},
            ui::row(
                {.gap = ui::kCardGap},
                ui::column({.grow = 1.0, .padding = {18.0, 18.0}, .fill = palette::kCard},
                           menu_.view()),
                ui::column({.width = {340.0},
                            .padding = {18.0, 18.0},
                            .gap = 16.0,
                            .along = ui::Placing::Centre,
                            .fill = palette::kCard},
                           charts::face(member_.look, {200.0}),
                           ui::text(toText(member_.name), {.size = 26.0, .align = Align::Centre}))),
            {{Command::Enter, tr("Choose")},
             {Command::Up, tr("Move")},
             {Command::Escape, tr("Back")}});
    }

private:
    void listItems() {
        const game::Look look = member_.look;
        std::vector<ui::MenuItem> items{
            {.label = tr("Rename"), .choose = [this] { askForName(); }},
            {.label = tr("Picture"),
             .value = game::titleOf(look.runner),
             .adjust = [this, look](int step) { wear({stepped(look.runner, step), look.tint}); }},
            {.label = tr("Colour"),
             .value = tr(kTintNames.at(static_cast<std::size_t>(look.tint))),
             .adjust = [this, look](int step) { wear({look.runner, stepped(look.tint, step)}); }}};
        if (history_.profileNames().size() > 1) {
            items.push_back(
                {.label = tr("Merge into another profile"), .choose = [this] { askWhere(); }});
        }
        items.push_back({.label = tr("Delete"), .choose = [this] { askToDelete(); }});
        menu_.setItems(std::move(items));
    }

    void wear(game::Look look) {
        game::setLook(history_, {member_.name, look});
        member_.look = look;
        listItems();
    }

    void askForName() {
        context_.screens.push(askLine(
            context_, {tr("Rename"), tr("Everything stays with the profile."), tr("Rename")},
            toText(member_.name), history::kLongestProfileName, [this](const Text& name) {
                game::rename(history_, member_, toUtf8(name));
                member_.name = history::checkedProfileName(toUtf8(name));
            }));
    }

    Text belongings() const {
        history::Belongings owned;
        history_.consult(
            [&](auto& database) { owned = history::belongingsOf(database, member_.name); });
        return tr("{runs}, {records}, {medals} and {tests}",
                  {{"runs", trPlural("{count} run", "{count} runs", owned.runs)},
                   {"records", trPlural("{count} record", "{count} records", owned.records)},
                   {"medals", trPlural("{count} medal", "{count} medals", owned.medals)},
                   {"tests", trPlural("{count} spelling test", "{count} spelling tests",
                                      owned.spellingTests)}});
    }

    void askWhere() {
        std::vector<Option> others;
        for (const game::Member& other : game::membersOf(history_)) {
            if (other.name != member_.name) {
                others.push_back({.label = toText(other.name),
                                  .take = [this, into = other.name] { askToMerge(into); }});
            }
        }
        context_.screens.push(
            askWhich(context_, {tr("Merge"), tr("Who is {name} really?", {{"name", member_.name}})},
                     std::move(others)));
    }

    void askToMerge(const std::string& into) {
        const Text detail =
            tr("The profile {name} will go, with its settings. {other} gets its "
               "{things}. This cannot be undone.",
               {{"name", member_.name}, {"other", into}, {"things", belongings()}});
        context_.screens.push(
            askIfSure(context_, {tr("Merge"), detail, tr("Yes, merge them")}, [this, into] {
                history_.rework(
                    [&](auto& database) { history::mergeProfiles(database, member_.name, into); },
                    history_.profileName() == member_.name ? into : history_.profileName());
                context_.screens.pop();
            }));
    }

    void askToDelete() {
        const Text detail =
            tr("The profile {name} will go for good, with its lessons, its settings, "
               "{things}.",
               {{"name", member_.name}, {"things", belongings()}});
        context_.screens.push(
            askIfSure(context_, {tr("Delete"), detail, tr("Yes, delete it")}, [this] {
                history_.rework(
                    [&](auto& database) { history::deleteProfile(database, member_.name); },
                    history_.profileName());
                context_.screens.pop();
            }));
    }

    Context& context_;
    history::History& history_;
    game::Member member_;
    ui::Menu menu_{context_.events, {.valueWidth = 130.0}};
};

}  // namespace

std::unique_ptr<Screen> openMember(Context& context, const game::Member& member) {
    return std::make_unique<MemberScreen>(context, member);
}

}  // namespace qd::screens::grown_ups
