#include "screens/options/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/errors.hpp"
#include "core/parsing.hpp"
#include "settings/file.hpp"
#include "settings/table.hpp"
#include "ui/menu.hpp"
#include "ui/notice.hpp"
#include "ui/page.hpp"
#include "words/library.hpp"

namespace qd::screens {
namespace {

constexpr std::array kOptionSections{"GAME"sv, "TYPING"sv, "SCREEN"sv, "SOUND"sv, "DEBUG"sv};

struct WindowShape {
    int width{};
    int height{};

    auto operator<=>(const WindowShape&) const = default;
};
constexpr std::array<WindowShape, 8> kWindowShapes{{{800, 600},
                                                    {1024, 576},
                                                    {1280, 720},
                                                    {1366, 768},
                                                    {1600, 900},
                                                    {1920, 1080},
                                                    {2560, 1080},
                                                    {2560, 1440}}};

constexpr Rect kOptionTabs{ui::kPageBody.left, ui::kPageBody.top, ui::kPageBody.width, 46.0};
constexpr Rect kOptionsCard{ui::kPageBody.left, kOptionTabs.bottom() + ui::kCardGap, 740.0,
                            ui::kPageBody.height - kOptionTabs.height - ui::kCardGap};
constexpr Rect kOptionHelpCard{kOptionsCard.right() + ui::kCardGap, kOptionsCard.top,
                               ui::kPageBody.width - kOptionsCard.width - ui::kCardGap,
                               kOptionsCard.height};

Rect optionTabArea(std::size_t index) {
    const double stride = (kOptionTabs.width + ui::kCardGap) / kOptionSections.size();
    return {kOptionTabs.left + stride * static_cast<double>(index), kOptionTabs.top,
            stride - ui::kCardGap, kOptionTabs.height};
}

/// Words go round in a ring. Numbers stop at their ends, so that a volume never leaps from nothing
/// to full, and one that is not on the list steps to its neighbour.
std::string nextChoice(const std::vector<std::string>& choices, const std::string& now, int step) {
    if (!parseNumber(choices.back())) {
        const auto place = std::ranges::find(choices, now) - choices.begin();
        return choices[ui::stepRound(std::min(static_cast<std::size_t>(place), choices.size() - 1),
                                     step, choices.size())];
    }
    const auto number = [](const std::string& text) { return parseNumber(text).value_or(-1.0); };
    if (step > 0) {
        const auto above = std::ranges::upper_bound(choices, number(now), {}, number);
        return above == choices.end() ? now : *above;
    }
    const auto notBelow = std::ranges::lower_bound(choices, number(now), {}, number);
    return notBelow == choices.begin() ? now : *std::prev(notBelow);
}

class OptionsScreen final : public Screen {
public:
    explicit OptionsScreen(Context& context) : context_{context} { listItems(); }

    std::string_view name() const override { return "options"; }
    void shown() override { listItems(); }

    void handle(const Input& input) override {
        const Stroke stroke = hints_.translate(input.stroke);
        if (isKey(stroke, Command::Escape)) {
            context_.events.emplace_back(Chime::MenuBack);
            context_.screens.pop();
        } else if (isKey(stroke, Command::Tab)) {
            showSection(ui::stepRound(section_, 1, kOptionSections.size()));
        } else if (const auto tab = tabClicked(stroke)) {
            showSection(*tab);
        } else {
            menu_.handle(stroke);
        }
        listItems();
    }

    void describe(Scene& scene) const override {
        ui::describePage(scene.widgets, U"Options", U"Changes are saved as you make them");
        describeTabs(scene.widgets);
        ui::describeCard(scene.widgets, kOptionsCard);
        menu_.describe(scene.widgets);
        describeHelp(scene.widgets, *rows_.at(menu_.selected()));
        hints_.describe(scene.widgets);
    }

private:
    static std::optional<std::size_t> tabClicked(const Stroke& stroke) {
        const auto* pointer = std::get_if<Pointer>(&stroke);
        for (std::size_t index = 0; pointer != nullptr && index < kOptionSections.size(); ++index) {
            if (pointer->gesture == Gesture::Press &&
                optionTabArea(index).contains(pointer->place)) {
                return index;
            }
        }
        return std::nullopt;
    }

    void showSection(std::size_t section) {
        section_ = section;
        menu_.select(0);
        context_.events.emplace_back(Chime::MenuMove);
    }

    void listItems() {
        rows_.clear();
        std::vector<ui::MenuItem> items;
        for (const settings::SettingRow& row : settings::settingRows()) {
            if (row.section == kOptionSections.at(section_) && !row.label.english.empty()) {
                rows_.push_back(&row);
                items.push_back({.label = tr(row.label),
                                 .value = toText(valueShown(row)),
                                 .adjust = [this, &row](int step) { adjust(row, step); }});
            }
        }
        menu_.setItems(std::move(items));
    }

    std::string valueShown(const settings::SettingRow& row) const {
        const settings::WindowSettings& window = context_.settings.window;
        if (row.key == "width") {
            return fmt::format("{} × {}", window.width, window.height);
        }
        if (row.key == "fullscreen") {
            return window.fullscreen ? "on" : "off";
        }
        return row.value.write(context_.settings);
    }

    std::vector<std::string> choicesFor(const settings::SettingRow& row) const {
        if (row.key == "layout") {
            return layoutNames(context_.folders);
        }
        std::vector<std::string> choices = row.value.choices;
        if (row.key == "words") {
            for (const words::WordListFile& list : context_.words.files()) {
                choices.push_back(list.name);
            }
        }
        return choices;
    }

    void adjust(const settings::SettingRow& row, int step) {
        if (row.key == "width") {
            resize(step);
        } else {
            change(row.key, nextChoice(choicesFor(row), row.value.write(context_.settings), step));
        }
    }

    void resize(int step) {
        const WindowShape now{context_.settings.window.width, context_.settings.window.height};
        const std::ptrdiff_t place =
            step > 0 ? std::ranges::upper_bound(kWindowShapes, now) - kWindowShapes.begin()
                     : std::ranges::lower_bound(kWindowShapes, now) - kWindowShapes.begin() - 1;
        if (place >= 0 && place < std::ssize(kWindowShapes)) {
            const WindowShape next = kWindowShapes.at(static_cast<std::size_t>(place));
            change("width", std::to_string(next.width));
            change("height", std::to_string(next.height));
        }
    }

    /// A value that cannot be saved is still in force, so the screen carries on.
    void change(std::string_view key, std::string_view value) {
        try {
            context_.settingsFile.change(key, value);
        } catch (const BadInput& cause) {
            context_.notice.warn(cause.what());
        }
    }

    void describeTabs(Widgets& widgets) const {
        for (std::size_t index = 0; index < kOptionSections.size(); ++index) {
            const bool open = index == section_;
            widgets.emplace_back(Panel{.area = optionTabArea(index),
                                       .fill = open ? palette::kTeal : palette::kCard,
                                       .radius = 10.0,
                                       .slanted = open});
            widgets.emplace_back(Label{.text = toText(kOptionSections.at(index)),
                                       .place = optionTabArea(index).centre(),
                                       .size = open ? 26.0 : 20.0,
                                       .colour = open ? palette::kPanel : palette::kMuted,
                                       .face = open ? Face::Display : Face::Label,
                                       .align = Align::Centre});
        }
    }

    void describeHelp(Widgets& widgets, const settings::SettingRow& row) const {
        const Rect card = kOptionHelpCard;
        const double width = card.width - 2.0 * ui::kCardPadding;
        ui::describeCard(widgets, card, tr(row.label));
        widgets.emplace_back(Label{.text = row.key == "width"
                                               ? U"In pixels. You can also drag the window's edges."
                                               : tr(row.help),
                                   .place = {card.left + ui::kCardPadding, card.top + 66.0},
                                   .size = 23.0,
                                   .maxWidth = width,
                                   .wraps = true});
        if (row.key != "textsize" && row.key != "font") {
            widgets.emplace_back(Icon{.sprite = "portrait-idle",
                                      .place = {card.centre().x + 20.0, card.bottom() - 26.0}});
            return;
        }
        const Rect sample{card.left + ui::kCardPadding, card.bottom() - 150.0, width, 132.0};
        widgets.emplace_back(Panel{.area = sample, .fill = palette::kPanel});
        widgets.emplace_back(Label{.text = U"quick quill",
                                   .place = sample.centre(),
                                   .size = 40.0 * (context_.settings.textSize / Percent{100.0}),
                                   .colour = palette::kGold,
                                   .face = Face::Typing,
                                   .align = Align::Centre,
                                   .maxWidth = width});
    }

    Context& context_;
    std::size_t section_{};
    /// The menu's items, as rows of the table.
    std::vector<const settings::SettingRow*> rows_;
    ui::Menu menu_{
        context_.events,
        {kOptionsCard.left + ui::kCardPadding, kOptionsCard.top + ui::kCardPadding,
         kOptionsCard.width - 2.0 * ui::kCardPadding, kOptionsCard.height - 2.0 * ui::kCardPadding},
        54.0};
    ui::KeyHints hints_{{{Command::Up, U"Choose"},
                         {Command::Left, U"Change"},
                         {Command::Tab, U"Next section"},
                         {Command::Escape, U"Back"}}};
};

}  // namespace

std::unique_ptr<Screen> makeOptionsScreen(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

}  // namespace qd::screens
