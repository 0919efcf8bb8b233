#include "screens/keyboards/list.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "screens/keyboards/picture.hpp"
#include "screens/setting_words.hpp"
#include "typing/languages.hpp"
#include "ui/text_field.hpp"

namespace qd::screens::keyboards {
namespace {

constexpr std::size_t kLongestSearch = 24;

/// `cestina` finds `Čeština`.
Text searchable(std::string_view name) {
    Text text = caseless(toText(asOneLine(name)));
    std::ranges::transform(text, text.begin(), withoutAccent);
    return text;
}

/// By title, without the files that are only another name for one.
std::vector<typing::KeyboardLayout> readEveryLayout(const game::Folders& folders) {
    std::vector<std::pair<Text, typing::KeyboardLayout>> titled;
    for (const std::string& id : layoutNames(folders)) {
        try {
            if (id == game::kAutoLayout) {
                continue;
            }
            if (auto layout = typing::readLayout(folders.assets / "layouts" / (id + ".txt"));
                layout.id == id) {
                // So that `English (US)` comes before `English (US, Mac)`.
                Text key = searchable(layout.title);
                std::erase(key, U')');
                titled.emplace_back(std::move(key), std::move(layout));
            }
        } catch (const BadInput& fault) {
            spdlog::warn("{}", fault.what());
        }
    }
    std::ranges::stable_sort(titled, {}, &std::pair<Text, typing::KeyboardLayout>::first);
    std::vector<typing::KeyboardLayout> layouts;
    layouts.reserve(titled.size());
    for (auto& [key, layout] : titled) {
        layouts.push_back(std::move(layout));
    }
    return layouts;
}

/// As in QWERTY, which is how most people know theirs.
Text firstLettersOf(const typing::KeyboardLayout& layout) {
    Text letters;
    for (const typing::BoardKey& key : layout.keys) {
        if (key.row == 1 && key.column < 6) {
            letters += layout.legendOf(isLetter(key.shifted) ? key.shifted : key.plain);
        }
    }
    return letters;
}

bool isFoundBy(const typing::KeyboardLayout& layout, const Text& search) {
    const Text names =
        searchable(layout.title + ' ' + layout.englishTitle + ' ' + layout.words + ' ' + layout.id +
                   ' ' + layout.name + ' ' + toUtf8(firstLettersOf(layout)));
    for (std::size_t at = names.find(search); at != Text::npos; at = names.find(search, at + 1)) {
        if (at == 0 || !isLetter(names[at - 1])) {
            return true;
        }
    }
    return false;
}

class ListScreen final : public Screen {
public:
    ListScreen(Context& context, std::vector<std::string> likely, Sequel sequel)
        : context_{context},
          layouts_{readEveryLayout(context.folders)},
          likely_{std::move(likely)},
          sequel_{std::move(sequel)} {
        listItems();
    }

    std::string_view name() const override { return "keyboards"; }

    void handle(const Input& input) override {
        const Text before = search_.value();
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(input.stroke, Command::Tab)) {
            context_.screens.replace(openQuiz(context_, sequel_));
            context_.events.emplace_back(Chime::MenuChoose);
        } else if (!search_.handle(input.stroke)) {
            menu_.handle(input.stroke);
        } else if (search_.value() != before) {
            likely_.clear();
            listItems();
        }
    }

    ui::Node view() override {
        ui::Node list = ui::column(
            {.width = {400.0},
             .grow = 1.0,
             .padding = {18.0, 18.0},
             .gap = 12.0,
             .fill = palette::kCard},
            search_.view(tr("Type to search")),
            rows_.empty() ? ui::emptyNote(tr("No keyboard has that name")) : menu_.view());
        const bool hasRoom = !context_.typeface.isLarge();
        Text remark = likely_.empty() ? tr("Choose the one that looks like yours")
                                      : tr("These fit the keys that you pressed");
        return ui::titledPage(
            tr("Your keyboard"), hasRoom ? std::move(remark) : Text{},
            ui::row({.gap = ui::kCardGap}, std::move(list), ui::when(hasRoom, preview())),
            {{Command::Enter, tr("Choose")},
             {Command::Tab, tr("Find by three keys")},
             {Command::Escape, tr("Back")}});
    }

private:
    void listItems() {
        const Text search = searchable(toUtf8(search_.value()));
        rows_.clear();
        if (search.empty() && likely_.empty() && !sequel_) {
            rows_.push_back(nullptr);
        }
        for (const std::string& id : likely_) {
            if (const auto found = std::ranges::find(layouts_, id, &typing::KeyboardLayout::id);
                found != layouts_.end()) {
                rows_.push_back(&*found);
            }
        }
        // Three keys cannot tell a Polish keyboard from a US one, but the menus' language can.
        if (const auto* language = typing::languageWithCode(languageCode()); language != nullptr) {
            std::ranges::stable_partition(rows_, [language](const typing::KeyboardLayout* row) {
                return row == nullptr || row->words == language->name;
            });
        }
        for (const typing::KeyboardLayout& layout : layouts_) {
            if (likely_.empty() && isFoundBy(layout, search)) {
                rows_.push_back(&layout);
            }
        }
        std::vector<ui::MenuItem> items(rows_.size());
        std::ranges::transform(rows_, items.begin(), [this](auto* row) { return itemFor(row); });
        const auto inUse = std::ranges::find(items, true, &ui::MenuItem::done);
        const std::ptrdiff_t first =
            search.empty() && inUse != items.end() ? inUse - items.begin() : 0;
        menu_.setItems(std::move(items));
        menu_.select(static_cast<std::size_t>(first));
    }

    ui::MenuItem itemFor(const typing::KeyboardLayout* layout) {
        const bool isAuto = context_.settings.layout == game::kAutoLayout;
        if (layout == nullptr) {
            return {.label = tr("Follow the computer"),
                    .choose = [this] { choose(game::kAutoLayout); },
                    .done = isAuto};
        }
        return {.label = toText(asOneLine(layout->title)),
                .choose = [this, layout] { choose(layout->id); },
                .done = !isAuto && layout->id == context_.layout().id};
    }

    void choose(std::string_view id) {
        context_.changeSetting("layout", id);
        if (sequel_) {
            context_.screens.replace(sequel_());
        } else {
            context_.screens.pop();
        }
    }

    ui::Node preview() {
        const ui::Box box{.width = {730.0}};
        if (rows_.empty()) {
            return ui::column(box, ui::portrait(false));
        }
        const typing::KeyboardLayout* const row = rows_.at(menu_.selected());
        const typing::KeyboardLayout& layout =
            row != nullptr ? *row : context_.trainer.layout(game::kAutoLayout);
        Text help = tr("This does not change what your keys type.");
        if (row == nullptr) {
            help = context_.trainer.cannotTellLayout()
                       ? tr("This computer does not say which keyboard it has.")
                       : tr("It changes when the computer's keyboard does.");
        }
        return ui::card(box, toText(asOneLine(layout.title)), {},
                        ui::column({.gap = 12.0}, layoutPicture(layout),
                                   ui::text(std::move(help),
                                            {.colour = palette::kMuted, .align = Align::Centre})));
    }

    Context& context_;
    std::vector<typing::KeyboardLayout> layouts_;
    /// The likeliest first. A search puts an end to it.
    std::vector<std::string> likely_;
    Sequel sequel_;
    /// The menu's items. Null is `auto`.
    std::vector<const typing::KeyboardLayout*> rows_;
    ui::TextField search_{context_.events, kLongestSearch};
    ui::Menu menu_{context_.events, {.pitch = 46.0}};
};

}  // namespace

std::unique_ptr<Screen> openList(Context& context, std::vector<std::string> likely, Sequel sequel) {
    return std::make_unique<ListScreen>(context, std::move(likely), std::move(sequel));
}

std::unique_ptr<Screen> open(Context& context) {
    return openList(context, {}, {});
}

Text settingShown(Context& context) {
    return context.settings.layout == game::kAutoLayout ? settingWord(game::kAutoLayout)
                                                        : toText(asOneLine(context.layout().title));
}

std::vector<std::string> choices(const Context& context) {
    std::vector<std::string> ids{std::string{game::kAutoLayout}};
    for (const typing::KeyboardLayout& layout : readEveryLayout(context.folders)) {
        ids.push_back(layout.id);
    }
    return ids;
}

}  // namespace qd::screens::keyboards
