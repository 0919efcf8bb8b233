#include "screens/profiles/screen.hpp"

#include <algorithm>

#include "game/classroom/names.hpp"
#include "history/roster.hpp"
#include "screens/charts/face.hpp"
#include "screens/dialogs.hpp"
#include "screens/grown_ups/screen.hpp"
#include "screens/languages/screen.hpp"
#include "ui/buttons.hpp"
#include "ui/text_field.hpp"

namespace qd::screens::profiles {
namespace {

/// A tile for each profile that the typed letters find, and after them one for someone new.
class ProfileScreen final : public Screen {
public:
    explicit ProfileScreen(Context& context) : context_{context} {}

    std::string_view name() const override { return "profiles"; }

    void shown() override {
        members_ = game::membersOf(context_.trainer.history());
        search_.clear();
        find();
    }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        const auto across = static_cast<std::ptrdiff_t>(columns());
        if (isKey(stroke, Command::Escape) && search_.value().empty()) {
            context_.goBack();
            keepLanguage();
        } else if (isKey(stroke, Command::Escape)) {
            search_.clear();
            find();
        } else if (isKey(stroke, Command::Enter)) {
            choose();
        } else if (isKey(stroke, Command::Tab)) {
            context_.screens.push(grown_ups::open(context_));
        } else if (isKey(stroke, Command::BackTab)) {
            openLanguages();
        } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
            move(isKey(stroke, Command::Left) ? -1 : 1);
        } else if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
            move(isKey(stroke, Command::Up) ? -across : across);
        } else if (search_.handle(stroke)) {
            find();
        } else {
            scroll_.handle(stroke);
        }
    }

    ui::Node view() override {
        ui::Node grid = ui::scrolling(scroll_, {.grow = 1.0, .gap = kTileGap});
        for (std::size_t index = 0; index <= found_.size() || index % columns() != 0; ++index) {
            if (index % columns() == 0) {
                grid.add(ui::row({.gap = kTileGap}));
            }
            grid.children.back().add(index <= found_.size() ? tile(index) : ui::space(kTileBox));
        }
        std::vector<ui::KeyHint> hints{
            {Command::Tab, tr("Grown-ups")},
            {Command::Escape, search_.value().empty() ? tr("Back") : tr("Clear")}};
        if (chosen_) {
            hints.insert(hints.begin(), {Command::Enter, tr("Choose")});
        }
        return ui::titledPage(
            tr("Who is playing?"), {},
            ui::column(
                {.gap = kTileGap},
                ui::row({.gap = kTileGap, .across = ui::Placing::Centre},
                        ui::column({.grow = 1.0}, search_.view(tr("Type your name to find it"))),
                        languages::tag(context_, U"⇧ " + tr("Tab"), [this] { openLanguages(); })),
                ui::when(found_.empty(), ui::text(tr("Nobody has that name. Check the spelling."),
                                                  {.colour = palette::kGold})),
                std::move(grid)),
            hints);
    }

private:
    static constexpr double kTileGap = 8.0;
    static constexpr ui::Box kTileBox{.width = {100.0}, .grow = 1.0};

    bool isFamily() const { return members_.size() < 8 && !context_.typeface.isLarge(); }

    std::size_t columns() const {
        if (context_.typeface.isLarge()) {
            return 2;
        }
        return isFamily() ? 4 : 5;
    }

    /// Where nothing is found nothing is chosen, so that no slip and Enter can make a profile.
    void find() {
        const Text& typed = search_.value();
        found_ = members_;
        std::erase_if(found_, [&typed](const game::Member& member) {
            return !game::isFoundBy(typed, toText(member.name));
        });
        const Text likeliest = game::plainName(
            typed.empty() ? toText(context_.trainer.history().profileName()) : typed);
        const auto exact = std::ranges::find(found_, likeliest, [](const game::Member& member) {
            return game::plainName(toText(member.name));
        });
        chosen_.reset();
        if (!found_.empty()) {
            select(exact == found_.end() ? 0 : static_cast<std::size_t>(exact - found_.begin()));
        }
    }

    void select(std::size_t index) {
        chosen_ = index;
        scroll_.reveal(index / columns());
    }

    void move(std::ptrdiff_t step) {
        const auto from = static_cast<std::ptrdiff_t>(chosen_.value_or(0));
        select(static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(from + step, 0, std::ssize(found_))));
        context_.events.emplace_back(Chime::MenuMove);
    }

    void choose() {
        context_.events.emplace_back(chosen_ ? Chime::MenuChoose : Chime::Refuse);
        if (chosen_ == found_.size()) {
            askForNewName();
        } else if (chosen_) {
            playAs(found_.at(*chosen_).name);
        }
    }

    void playAs(const std::string& name) {
        context_.trainer.history().chooseProfile(name);
        context_.followProfile();
        context_.screens.pop();
        keepLanguage();
    }

    void openLanguages() {
        context_.screens.push(languages::open(context_, [this](const std::string& choice) {
            context_.language = language_ = choice;
        }));
    }

    /// It is for whoever is about to play, and not for the last who did.
    void keepLanguage() {
        if (language_) {
            languages::choose(context_, *language_);
        }
    }

    void askForNewName() {
        context_.screens.push(askLine(
            context_,
            {tr("Someone new"), tr("Each player has their own settings, lessons and records."),
             tr("Make this profile")},
            search_.value(), history::kLongestProfileName, [this](const Text& name) {
                history::History& history = context_.trainer.history();
                // In trouble, the profile is made when the file can be written again.
                if (!history.trouble()) {
                    game::addMembers(history, {toUtf8(name)});
                }
                playAs(toUtf8(name));
            }));
    }

    ui::Node tile(std::size_t index) {
        const bool lit = chosen_ == index;
        const bool isNew = index == found_.size();
        const Colour own = isNew ? palette::kEdge : charts::colourOf(found_[index].look.tint);
        const ui::Length side = isFamily() ? ui::Length{132.0} : ui::Length{40.0, 14.0};
        ui::Box box = kTileBox;
        box.padding = {8.0, isFamily() ? 16.0 : 1.0};
        box.gap = 10.0;
        box.fill = lit ? palette::kGold : mix(palette::kCard, own, isNew ? 0.0 : 0.16);
        box.border = lit ? palette::kWhite : Colour{};
        const ui::TextStyle style{.size = isFamily() ? 28.0 : 21.0,
                                  .colour = lit ? palette::kPanel : palette::kWhite,
                                  .align = isFamily() ? Align::Centre : Align::Left};
        ui::Node node = ui::group(
            isFamily() ? ui::Flow::Column : ui::Flow::Row, box,
            isNew ? plus(side) : charts::face(found_[index].look, side),
            ui::text(isNew ? tr("Someone new") : toText(found_[index].name), style, {.grow = 1.0}));
        node.onPointer = [this, index](Gesture gesture) {
            chosen_ = index;
            if (gesture == Gesture::Press) {
                choose();
            }
        };
        return node;
    }

    static ui::Node plus(ui::Length side) {
        return ui::picture({.width = side, .height = side}, [](ui::Page& page, Rect area) {
            const double radius = std::min(area.width, area.height) / 2.0;
            page.widgets.emplace_back(Disc{area.centre(), radius, palette::kEdge});
            for (const Vec2 arm : {Vec2{radius / 2.0, 0.0}, Vec2{0.0, radius / 2.0}}) {
                page.widgets.emplace_back(Line{
                    {area.centre() - arm, area.centre() + arm}, palette::kWhite, radius / 5.0});
            }
        });
    }

    Context& context_;
    std::vector<game::Member> members_;
    std::vector<game::Member> found_;
    /// Of those found. One past them is someone new.
    std::optional<std::size_t> chosen_;
    ui::TextField search_{context_.events, history::kLongestProfileName};
    ui::Scroll scroll_;
    /// If one has been picked here.
    std::optional<std::string> language_;
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<ProfileScreen>(context);
}

}  // namespace qd::screens::profiles
