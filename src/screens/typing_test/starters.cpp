#include "screens/typing_test/starters.hpp"

#include <array>
#include <utility>

namespace qd::screens::typing_test {
namespace {

struct StarterSpec {
    Message label;
    Message help;
    const char* icon{};
    game::TestChoice choice;
    bool freeErrors = false;
};

constexpr std::array kStarterSpecs{
    StarterSpec{.label = message("30 seconds"),
                .help = message("Run as far as you can before the bell."),
                .icon = "icon-hourglass"},
    StarterSpec{.label = message("25 words"),
                .help = message("Take as long as you need."),
                .icon = "icon-quill",
                .choice = {.measure = game::TestMeasure::Words}},
    StarterSpec{.label = message("25 words with punctuation"),
                .help = message("Sentences, with capitals that count."),
                .icon = "icon-quill",
                .choice = {.measure = game::TestMeasure::Words, .punctuation = true}},
    StarterSpec{
        .label = message("A short passage"),
        .help = message("A few lines of real English."),
        .icon = "icon-star",
        .choice = {.measure = game::TestMeasure::Passage, .passage = game::PassageLength::Short}},
    StarterSpec{.label = message("As on typing websites"),
                .help = message("30 seconds of the 200 commonest English words, in three still "
                                "lines. Wrong letters go into the text."),
                .icon = "icon-crown",
                .choice = {.common = true, .plain = true},
                .freeErrors = true},
};

class StartersScreen final : public Screen {
public:
    StartersScreen(Context& context, const std::function<void(const LineState&)>& chosen)
        : context_{context} {
        std::vector<ui::MenuItem> items;
        for (const StarterSpec& spec : kStarterSpecs) {
            const LineState state{spec.choice, spec.freeErrors || context.settings.errors ==
                                                                      settings::ErrorRule::Free};
            items.push_back({.label = tr(spec.label),
                             .help = tr(spec.help),
                             .icon = spec.icon,
                             .choose = [chosen, state] { chosen(state); }});
        }
        menu_.setItems(std::move(items));
    }

    std::string_view name() const override { return "tests"; }
    std::optional<Stroke> suggestion() const override { return Command::Enter; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(isKey(input.stroke, Command::Tab) ? Command::Down : input.stroke);
        }
    }

    ui::Node view() override {
        const ui::MenuHelp help = context_.menuHelp();
        ui::Node aside = ui::column(
            {.width = {400.0}, .padding = {26.0, 24.0}, .gap = 16.0, .fill = palette::kCard},
            ui::text(menu_.items().at(menu_.selected()).help, {.size = 24.0}),
            ui::text(tr("The line above the test changes any of it, and is remembered."),
                     {20.0, palette::kMuted}),
            ui::portrait(true));
        return ui::titledPage(tr("Typing test"), {},
                              ui::row({.gap = 32.0}, ui::column({.grow = 1.0}, menu_.view(help)),
                                      ui::when(help == ui::MenuHelp::Elsewhere, std::move(aside))),
                              {{Command::Enter, tr("Start")},
                               {Command::Up, tr("Choose")},
                               {Command::Escape, tr("Back")}});
    }

private:
    Context& context_;
    ui::Menu menu_{context_.events, {.pitch = 72.0}};
};

}  // namespace

std::unique_ptr<Screen> openStarters(Context& context,
                                     const std::function<void(const LineState&)>& chosen) {
    return std::make_unique<StartersScreen>(context, chosen);
}

}  // namespace qd::screens::typing_test
