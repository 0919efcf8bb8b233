#include "screens/profiles/screen.hpp"

#include <algorithm>

#include "game/trainer.hpp"
#include "screens/context.hpp"
#include "ui/menu.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

constexpr Rect kProfilesCard{ui::kPageBody.left, ui::kPageBody.top, 584.0, ui::kPageBody.height};
constexpr Rect kNewProfileCard{648.0, ui::kPageBody.top, 584.0, ui::kPageBody.height};
constexpr Rect kNameField{688.0, 168.0, 504.0, 64.0};
constexpr double kNameSize = 30.0;

/// A list to choose from, and beside it a name that takes whatever is typed.
class ProfileScreen final : public Screen {
public:
    explicit ProfileScreen(Context& context)
        : context_{context},
          menu_{context.events,
                {kProfilesCard.left + ui::kCardPadding, kProfilesCard.top + 48.0,
                 kProfilesCard.width - 2.0 * ui::kCardPadding, kProfilesCard.height - 60.0}} {
        const history::History& history = context.trainer.history();
        std::vector<ui::MenuItem> items;
        std::size_t playing = 0;
        for (const std::string& each : history.profileNames()) {
            const bool plays = each == history.profileName();
            playing = plays ? items.size() : playing;
            items.push_back({.label = toText(each),
                             .value = plays ? U"playing" : U"",
                             .choose = [this, each] { choose(each); }});
        }
        menu_.setItems(std::move(items));
        menu_.select(playing);
    }

    std::string_view name() const override { return "profiles"; }

    void handle(const Input& input) override {
        const Stroke stroke = hints().translate(input.stroke);
        if (const auto* typed = std::get_if<Typed>(&stroke)) {
            type(typed->character);
        } else if (isKey(stroke, Command::Escape) && newName_.empty()) {
            context_.events.emplace_back(Chime::MenuBack);
            context_.screens.pop();
        } else if (isKey(stroke, Command::Backspace) && !newName_.empty()) {
            newName_.pop_back();
        } else if (isKey(stroke, Command::TakeBackWord)) {
            // Where nothing is found, one more than `npos` is the start.
            newName_.resize(newName_.find_last_of(U' ', newName_.find_last_not_of(U' ')) + 1);
        } else if (isKey(stroke, Command::Enter) && !newName_.empty()) {
            context_.events.emplace_back(Chime::MenuChoose);
            choose(toUtf8(newName_));
        } else {
            if (isKey(stroke, Command::Escape) || isKey(stroke, Command::Up) ||
                isKey(stroke, Command::Down)) {
                newName_.clear();
            }
            menu_.handle(stroke);
        }
    }

    void describe(Scene& scene) const override {
        Widgets& widgets = scene.widgets;
        ui::describePage(widgets, U"Who is playing?");
        ui::describeCard(widgets, kProfilesCard, U"Profiles");
        menu_.describe(widgets);
        ui::describeCard(widgets, kNewProfileCard, U"Someone new");
        describeNameField(widgets);
        widgets.emplace_back(
            Label{.text = U"Each player has their own records, ghosts and lessons.",
                  .place = {kNameField.centre().x, kNameField.bottom() + 34.0},
                  .colour = palette::kMuted,
                  .align = Align::Centre,
                  .maxWidth = kNameField.width});
        widgets.emplace_back(Icon{.sprite = newName_.empty() ? "portrait-idle" : "portrait-cheer",
                                  .place = {kNameField.centre().x, kNewProfileCard.bottom() - 48.0},
                                  .scale = 1.2});
        hints().describe(widgets);
    }

private:
    ui::KeyHints hints() const {
        if (newName_.empty()) {
            return ui::KeyHints{
                {{Command::Enter, U"Choose"}, {Command::Up, U"Move"}, {Command::Escape, U"Back"}}};
        }
        return ui::KeyHints{
            {{Command::Enter, U"Play as " + newName_}, {Command::Escape, U"Clear"}}};
    }

    void describeNameField(Widgets& widgets) const {
        const bool isBlank = newName_.empty();
        const Vec2 start{kNameField.left + 22.0, kNameField.centre().y};
        widgets.emplace_back(Panel{.area = kNameField,
                                   .fill = palette::kPanel,
                                   .border = isBlank ? palette::kEdge : palette::kGold});
        widgets.emplace_back(Label{.text = isBlank ? U"Type a name" : newName_,
                                   .place = start + Vec2{isBlank ? 10.0 : 0.0, 0.0},
                                   .size = kNameSize,
                                   .colour = isBlank ? palette::kMuted : palette::kWhite,
                                   .face = Face::Mono});
        const double caret = start.x + 0.6 * kNameSize * static_cast<double>(newName_.size());
        widgets.emplace_back(Panel{
            .area = {caret, start.y - 18.0, 3.0, 36.0}, .fill = palette::kGold, .radius = 1.0});
    }

    void type(char32_t character) {
        const Text longer = toText(toUtf8(newName_ + plainKey(character)));
        if (longer.size() > history::kLongestProfileName || longer == U" ") {
            context_.events.emplace_back(Chime::Refuse);
        } else {
            newName_ = longer;
            context_.events.emplace_back(KeyRight{});
        }
    }

    void choose(const std::string& profile) {
        context_.trainer.history().chooseProfile(profile);
        context_.screens.pop();
    }

    Context& context_;
    ui::Menu menu_;
    Text newName_;
};

}  // namespace

std::unique_ptr<Screen> makeProfileScreen(Context& context) {
    return std::make_unique<ProfileScreen>(context);
}

}  // namespace qd::screens
