#include "screens/profiles/screen.hpp"

#include "ui/text_field.hpp"

namespace qd::screens::profiles {
namespace {

/// A list to choose from, and beside it a name that takes whatever is typed.
class ProfileScreen final : public Screen {
public:
    explicit ProfileScreen(Context& context) : context_{context} {
        const history::History& history = context.trainer.history();
        std::vector<ui::MenuItem> items;
        std::size_t playing = 0;
        for (const std::string& each : history.profileNames()) {
            const bool plays = each == history.profileName();
            playing = plays ? items.size() : playing;
            items.push_back({.label = toText(each),
                             .value = plays ? tr("playing") : Text{},
                             .choose = [this, each] { choose(each); }});
        }
        menu_.setItems(std::move(items));
        menu_.select(playing);
    }

    std::string_view name() const override { return "profiles"; }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        const bool isBlank = newName_.value().empty();
        if (isKey(stroke, Command::Escape) && isBlank) {
            context_.goBack();
        } else if (isKey(stroke, Command::Enter) && !isBlank) {
            context_.events.emplace_back(Chime::MenuChoose);
            choose(toUtf8(newName_.value()));
        } else if (!newName_.handle(stroke)) {
            if (isKey(stroke, Command::Escape) || isKey(stroke, Command::Up) ||
                isKey(stroke, Command::Down)) {
                newName_.clear();
            }
            menu_.handle(stroke);
        }
    }

    ui::Node view() override {
        const Text& typed = newName_.value();
        std::vector<ui::KeyHint> hints{{Command::Enter, tr("Choose")},
                                       {Command::Up, tr("Move")},
                                       {Command::Escape, tr("Back")}};
        if (!typed.empty()) {
            hints = {{Command::Enter, tr("Play as {name}", {{"name", typed}})},
                     {Command::Escape, tr("Clear")}};
        }
        return ui::titledPage(
            tr("Who is playing?"), {},
            ui::row(
                {.gap = ui::kCardGap}, ui::card({.grow = 1.0}, tr("Profiles"), {}, menu_.view()),
                ui::card(
                    {.grow = 1.0}, tr("Someone new"), {},
                    ui::column(
                        {.padding = {12.0, 14.0}, .gap = 22.0}, newName_.view(tr("Type a name")),
                        ui::emptyNote(tr("Each player has their own records, ghosts and lessons.")),
                        ui::portrait(!typed.empty(), 1.2)))),
            hints);
    }

private:
    void choose(const std::string& profile) {
        context_.trainer.history().chooseProfile(profile);
        context_.screens.pop();
    }

    Context& context_;
    ui::Menu menu_{context_.events};
    ui::TextField newName_{context_.events, history::kLongestProfileName};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<ProfileScreen>(context);
}

}  // namespace qd::screens::profiles
