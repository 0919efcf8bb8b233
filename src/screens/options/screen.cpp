#include "screens/options/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/parsing.hpp"
#include "screens/keyboards/screen.hpp"
#include "screens/setting_words.hpp"
#include "settings/table.hpp"
#include "ui/buttons.hpp"
#include "words/labels.hpp"

namespace qd::screens::options {
namespace {

struct Section {
    std::string_view name;
    Message title;
};

constexpr std::array kSections{
    Section{"GAME", message("Game")}, Section{"TYPING", message("Typing")},
    Section{"SCREEN", message("Screen")}, Section{"SOUND", message("Sound")},
    Section{"DEBUG", message("Debug")}};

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
    explicit OptionsScreen(Context& context) : context_{context} {}

    std::string_view name() const override { return "options"; }
    void shown() override { listItems(); }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(input.stroke, Command::Tab)) {
            section_.step(1, kSections.size());
        } else if (isKey(input.stroke, Command::BackTab)) {
            section_.step(-1, kSections.size());
        } else if (isKey(input.stroke, Command::Backspace) && isOwn(menu_.selected())) {
            context_.settingsFile.reset(rows_.at(menu_.selected())->key);
            context_.events.emplace_back(Chime::MenuBack);
        } else if (const auto* typed = std::get_if<Typed>(&input.stroke);
                   typed != nullptr && menu_.selected() < rows_.size() &&
                   rows_[menu_.selected()]->key == "words") {
            findList(typed->character);
        } else {
            menu_.handle(input.stroke);
        }
        listItems();
    }

    ui::Node view() override {
        // The mouse, F3 and F11 change things too.
        listItems();
        std::vector<ui::Button> tabs;
        tabs.reserve(kSections.size());
        for (const Section& section : kSections) {
            tabs.push_back({inCapitals(tr(section.title))});
        }
        const bool hasRoom = !context_.typeface.isLarge();
        return ui::titledPage(
            tr("Options"), hasRoom ? tr("Changes are saved as you make them") : Text{},
            ui::column(
                {.gap = ui::kCardGap}, ui::buttonRow(section_, tabs, ui::ButtonKind::Tab),
                ui::row({.grow = 1.0, .gap = ui::kCardGap},
                        ui::column({.grow = 740.0, .padding = {18.0, 18.0}, .fill = palette::kCard},
                                   menu_.view(context_.menuHelp())),
                        ui::when(hasRoom, helpCard()))),
            {isOwn(menu_.selected()) ? ui::KeyHint{Command::Backspace, tr("Reset")}
                                     : ui::KeyHint{Command::Up, tr("Choose")},
             menu_.items().at(menu_.selected()).choose ? ui::KeyHint{Command::Enter, tr("Change")}
                                                       : ui::KeyHint{Command::Left, tr("Change")},
             {Command::Tab, tr("Next section")},
             {Command::Escape, tr("Back")}});
    }

private:
    void listItems() {
        rows_.clear();
        std::vector<ui::MenuItem> items;
        for (const settings::SettingRow& row : settings::settingRows()) {
            if (row.section == kSections.at(section_.index()).name && !row.label.english.empty()) {
                rows_.push_back(&row);
                items.push_back({.label = tr(row.label),
                                 .value = valueShown(row),
                                 .help = helpFor(row),
                                 .icon = isOwn(rows_.size() - 1) ? "icon-star" : "",
                                 .adjust = [this, &row](int step) { adjust(row, step); }});
                if (row.key == "layout") {
                    items.back().choose = [this] {
                        context_.screens.push(keyboards::open(context_));
                    };
                }
            }
        }
        if (const settings::OwnValues& own = context_.settingsFile.own(); !own.empty()) {
            items.push_back({.label = tr("Reset all of mine"),
                             .value = ui::number(static_cast<double>(own.size())),
                             .help = tr("A star marks each setting that this profile has changed. "
                                        "This puts them all back to everyone's."),
                             .choose = [this] { resetAll(); }});
        }
        menu_.setItems(std::move(items));
        if (std::exchange(sectionListed_, section_.index()) != section_.index()) {
            menu_.select(0);
        }
    }

    bool isOwn(std::size_t item) const {
        return item < rows_.size() && context_.settingsFile.own().contains(rows_[item]->key);
    }

    void resetAll() {
        for (const auto& [key, value] : settings::OwnValues{context_.settingsFile.own()}) {
            context_.settingsFile.reset(key);
        }
    }

    Text helpFor(const settings::SettingRow& row) const {
        if (row.key == "width") {
            return tr("In pixels. You can also drag the window's edges.");
        }
        Text help = tr(row.help);
        if (row.key == "words") {
            help += U' ' + tr("Type a letter to find a list.");
        }
        if (!context_.settingsFile.own().contains(row.key)) {
            return help;
        }
        const std::string usual = row.value.write(context_.settingsFile.everyones());
        return help + U' ' +
               tr("You have changed it from {value}.", {{"value", settingWord(usual)}});
    }

    Text valueShown(const settings::SettingRow& row) const {
        const settings::WindowSettings& window = context_.settings.window;
        if (row.key == "width") {
            return toText(fmt::format("{} × {}", window.width, window.height));
        }
        if (row.key == "layout") {
            return keyboards::settingShown(context_);
        }
        if (row.key == "fullscreen") {
            return settingWord(window.fullscreen ? "on" : "off");
        }
        const std::string value = row.value.write(context_.settings);
        if (row.key == "language") {
            const std::string choice = context_.language.value_or(value);
            return choice == game::kSystemsLanguage ? settingWord(choice)
                                                    : context_.languages.nameOf(choice);
        }
        if (row.key == "words") {
            const std::vector<words::WordListFile> lists = context_.words.files();
            const auto list = std::ranges::find(lists, value, &words::WordListFile::name);
            return list != lists.end() && list->builtIn ? words::labelOf(*list) : toText(value);
        }
        return row.value.choices.empty() ? toText(value) : settingWord(value);
    }

    std::vector<std::string> choicesFor(const settings::SettingRow& row) const {
        if (row.key == "language") {
            std::vector<std::string> codes = game::menuLanguages(context_.folders.assets);
            codes.insert(codes.begin(), game::kSystemsLanguage);
            return codes;
        }
        if (row.key == "layout") {
            return keyboards::choices(context_);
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
        } else if (row.key == "language") {
            const std::string now =
                std::exchange(context_.language, std::nullopt).value_or(context_.settings.language);
            change(row.key, nextChoice(choicesFor(row), now, step));
        } else {
            change(row.key, nextChoice(choicesFor(row), row.value.write(context_.settings), step));
        }
        // A new font or text size moves the row.
        menu_.select(menu_.selected());
    }

    /// There are too many to step through.
    void findList(char32_t initial) {
        const std::vector<words::WordListFile> lists = context_.words.files();
        const auto now =
            std::ranges::find(lists, context_.settings.words, &words::WordListFile::name);
        const auto next = static_cast<std::size_t>(now - lists.begin()) + 1;
        if (const auto place = words::nextStartingWith(initial, lists, next)) {
            context_.events.emplace_back(Chime::MenuMove);
            change("words", lists[*place].name);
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

    ui::Node helpCard() const {
        const ui::MenuItem& item = menu_.items().at(menu_.selected());
        const std::string_view key =
            menu_.selected() < rows_.size() ? rows_[menu_.selected()]->key : "";
        ui::Node body =
            ui::column({.padding = {0.0, 11.0}, .gap = 12.0}, ui::text(item.help, {.size = 23.0}));
        if (key == "textsize" || key == "font") {
            body.add(ui::space());
            body.add(
                ui::text(tr("quick quill"),
                         {.size = 30.0,
                          .colour = palette::kGold,
                          .face = Face::Typing,
                          .align = Align::Centre,
                          .oneLine = true},
                         {.height = {132.0}, .padding = {18.0, 0.0}, .fill = palette::kPanel}));
        } else {
            body.add(ui::portrait(false));
        }
        return ui::card({.grow = 428.0}, item.label, {}, std::move(body));
    }

    Context& context_;
    ui::Focus section_{context_.events};
    std::size_t sectionListed_{};
    /// The menu's items, as rows of the table.
    std::vector<const settings::SettingRow*> rows_;
    ui::Menu menu_{context_.events, {.pitch = 54.0, .valueWidth = 208.0}};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

}  // namespace qd::screens::options
