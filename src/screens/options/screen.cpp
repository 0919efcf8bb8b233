#include "screens/options/screen.hpp"

#include <algorithm>

#include "screens/keyboards/screen.hpp"
#include "screens/options/values.hpp"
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
                                 .value = valueShown(context_, row),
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

    void adjust(const settings::SettingRow& row, int step) {
        stepValue(context_, row, step);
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
            context_.changeSetting("words", lists[*place].name);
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
