#include "screens/languages/screen.hpp"

#include <cmath>
#include <numbers>

#include "screens/dialogs.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::languages {
namespace {

ui::Node globe(ui::Length side) {
    return ui::picture({.width = side, .height = side}, [](ui::Page& page, Rect area) {
        const Vec2 centre = area.centre();
        const double radius = std::min(area.width, area.height) / 2.0;
        const double stroke = std::max(1.8, radius / 18.0);
        page.widgets.emplace_back(Disc{centre, radius, palette::kSky});
        for (const double height : {-0.36, 0.36}) {
            const double half = radius * std::sqrt(1.0 - height * height);
            page.widgets.emplace_back(
                Line{{centre + Vec2{-half, height * radius}, centre + Vec2{half, height * radius}},
                     palette::kPanel,
                     stroke});
        }
        constexpr int kSteps = 32;
        Line meridians{{}, palette::kPanel, stroke};
        for (int step = 0; step <= kSteps; ++step) {
            const double angle = 2.0 * std::numbers::pi * step / kSteps;
            meridians.points.push_back(centre +
                                       Vec2{0.45 * std::sin(angle), std::cos(angle)} * radius);
        }
        page.widgets.emplace_back(std::move(meridians));
    });
}

class LanguageScreen final : public Screen {
public:
    LanguageScreen(Context& context, std::function<void(const std::string&)> take)
        : context_{context}, take_{std::move(take)} {
        std::vector<ui::MenuItem> items;
        std::size_t inForce = 0;
        for (const std::string& code : game::menuLanguages(context.folders.assets)) {
            inForce = code == languageCode() ? items.size() : inForce;
            items.push_back(itemFor(context.languages.nameOf(code), code));
        }
        items.at(inForce).done = true;
        items.push_back(itemFor(tr("As the computer is set"), game::kSystemsLanguage));
        menu_.setItems(std::move(items));
        menu_.select(inForce);
    }

    std::string_view name() const override { return "languages"; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(input.stroke);
        }
    }

    ui::Node view() override {
        const ui::Node note =
            ui::text(tr("The translations were made by an AI model, and nobody has reviewed them."),
                     {.size = 19.0, .colour = palette::kMuted, .align = Align::Centre});
        const bool hasRoom = !context_.typeface.isLarge();
        return ui::titledPage(
            tr("Language"), {},
            ui::row({.gap = ui::kCardGap},
                    ui::column({.grow = 740.0, .padding = {18.0, 12.0}, .fill = palette::kCard},
                               menu_.view()),
                    ui::when(hasRoom, ui::column({.grow = 428.0,
                                                  .padding = {28.0, 28.0},
                                                  .gap = 28.0,
                                                  .along = ui::Placing::Centre,
                                                  .fill = palette::kCard},
                                                 ui::row({.along = ui::Placing::Centre},
                                                         globe(ui::Length{220.0})),
                                                 note))),
            {{Command::Enter, tr("Choose")}, {Command::Escape, tr("Back")}});
    }

private:
    ui::MenuItem itemFor(Text label, const std::string& code) {
        return {.label = std::move(label), .choose = [this, code] {
                    context_.screens.pop();
                    take_(code);
                }};
    }

    Context& context_;
    std::function<void(const std::string&)> take_;
    ui::Menu menu_{context_.events, {.pitch = 42.0}};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context, std::function<void(const std::string&)> take) {
    return std::make_unique<LanguageScreen>(context, std::move(take));
}

void choose(Context& context, const std::string& choice) {
    context.language.reset();
    context.changeSetting("language", choice);
    context.followLanguage();

    const auto list = game::wordListIn(languageCode());
    // `english-hard` is English already.
    if (!list || context.flags.words || context.settings.words.starts_with(*list)) {
        return;
    }
    context.screens.push(
        askWhich(context, {tr("Words to type"), tr("Would you like to type in this language too?")},
                 {{tr("Yes, change the words"), context.builtInList(*list)->title,
                   [&context, list] { context.changeSetting("words", *list); }},
                  {tr("No, change nothing"), {}, [] {}}}));
}

ui::Node tag(Context& context, Text key, std::function<void()> pressed) {
    // With large text, the screens that have it are full.
    const Text name =
        context.typeface.isLarge() ? Text{} : context.languages.nameOf(languageCode());
    return ui::clickable(
        ui::row({.padding = {12.0, 6.0},
                 .gap = 10.0,
                 .across = ui::Placing::Centre,
                 .fill = palette::kPanel},
                globe(ui::Length{20.0, 12.0}), ui::legendHint(std::move(key), name)),
        std::move(pressed));
}

}  // namespace qd::screens::languages
