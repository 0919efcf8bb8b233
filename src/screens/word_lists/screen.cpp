#include "screens/word_lists/screen.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/parsing.hpp"
#include "core/private_folder.hpp"
#include "screens/play/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/word_lists/preview.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::word_lists {
namespace {

enum class ListUse : std::uint8_t { Adopt, PlayThrough, SpellingTest };

/// In the order of `ListUse`.
std::vector<ui::Button> listButtons() {
    return {{tr("Use this list"), tr("Runs take their words from it")},
            {tr("Play it through"), tr("Once, to a finish line")},
            {tr("Spelling test"), tr("Each word hides as you start it")}};
}

/// How often the folder is looked at, so that a list appears while the screen is open.
constexpr Seconds kFolderWatchInterval = 1s;

class WordListScreen final : public Screen {
public:
    explicit WordListScreen(Context& context);

    std::string_view name() const override { return "words"; }
    void handle(const Input& input) override;
    void update() override;
    ui::Node view() override;
    Activity activity() const override {
        return justChanged_ ? Activity::Animating : Activity::Still;
    }

private:
    const words::WordListFile& selected() const { return files_.at(names_.selected()); }
    std::filesystem::file_time_type timeOfSelected() const;
    bool isInUse(const words::WordListFile& file) const;
    void listFiles();
    void previewSelected();
    void pressButton();
    ui::Node folderCard() const;

    Context& context_;
    std::vector<words::WordListFile> files_;
    /// The way from a name to a button crosses other names, which must not take the selection.
    ui::Menu names_{context_.events, {.pitch = 44.0, .hovers = false}};
    std::optional<Preview> preview_;
    ui::Scroll previewScroll_;
    std::size_t previewed_{};
    std::filesystem::file_time_type previewedTime_;
    ui::Focus button_{context_.events};
    Seconds sinceWatch_{};
    bool justChanged_{};
};

WordListScreen::WordListScreen(Context& context) : context_{context} {
    // The screen sends the player there. On a read-only disk the built-in lists still work.
    makeSubfolder(context.folders.playerWords());
    listFiles();
    const auto inUse =
        std::ranges::find_if(files_, [this](const auto& one) { return isInUse(one); });
    names_.select(inUse == files_.end() ? 0 : static_cast<std::size_t>(inUse - files_.begin()));
    previewSelected();
}

std::filesystem::file_time_type WordListScreen::timeOfSelected() const {
    std::error_code ignored;
    return std::filesystem::last_write_time(selected().file, ignored);
}

bool WordListScreen::isInUse(const words::WordListFile& file) const {
    const std::string inUse = context_.flags.words.value_or(context_.settings.words);
    return nameKey(inUse) == nameKey(file.name) || inUse == file.file;
}

/// The selection stays with its file, and a file that is new takes it.
void WordListScreen::listFiles() {
    const std::vector<words::WordListFile> before = std::exchange(files_, context_.words.files());
    if (files_.empty()) {
        throw std::runtime_error{"the built-in word lists are missing"};
    }
    auto wanted = std::ranges::find_if(files_, [&](const words::WordListFile& file) {
        return std::ranges::find(before, file.file, &words::WordListFile::file) == before.end();
    });
    if (wanted == files_.end()) {
        wanted = std::ranges::find(files_, before.at(names_.selected()).file,
                                   &words::WordListFile::file);
    }
    std::vector<ui::MenuItem> items;
    for (const words::WordListFile& file : files_) {
        const Text own = file.builtIn ? U"" : tr("yours");
        items.push_back({.label = context_.words.legible(excerptOf(file.name)),
                         .value = isInUse(file) ? tr("in use") : own,
                         .choose = [this] { previewSelected(); }});
    }
    names_.setItems(std::move(items));
    if (wanted != files_.end()) {
        names_.select(static_cast<std::size_t>(wanted - files_.begin()));
    }
}

void WordListScreen::previewSelected() {
    previewed_ = names_.selected();
    previewedTime_ = timeOfSelected();
    preview_.emplace(context_.words, selected());
    previewScroll_.reveal(0);
}

void WordListScreen::handle(const Input& input) {
    const Stroke& stroke = input.stroke;
    if (isKey(stroke, Command::Escape)) {
        context_.goBack();
    } else if (isKey(stroke, Command::Enter)) {
        pressButton();
    } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
        button_.step(isKey(stroke, Command::Left) ? -1 : 1, listButtons().size());
    } else if (isKey(stroke, Command::Tab)) {
        context_.events.emplace_back(Chime::MenuMove);
        if (previewScroll_.isAtEnd()) {
            preview_->turnPage();
        }
        previewScroll_.turnPage();
    } else {
        names_.handle(stroke);
    }
    if (names_.selected() != previewed_) {
        previewSelected();
    }
}

void WordListScreen::pressButton() {
    context_.events.emplace_back(preview_->isPlayable() ? Chime::MenuChoose : Chime::Refuse);
    if (!preview_->isPlayable()) {
        return;
    }
    const auto use = static_cast<ListUse>(button_.index());
    if (use == ListUse::Adopt) {
        context_.settingsFile.change("words", selected().name);
        context_.notice.show(context_.flags.words
                                 ? tr("Saved for the next start. Until then, --words decides.")
                                 : tr("Runs now use {list}", {{"list", selected().name}}));
        listFiles();
        return;
    }
    game::RunRequest request = context_.flags;
    request.mode = Mode::List;
    request.words = selected().file.string();
    request.column.reset();
    request.text.reset();
    request.hideWords = use == ListUse::SpellingTest;
    context_.screens.push(startMode(context_, request));
}

void WordListScreen::update() {
    sinceWatch_ += kTick;
    if (sinceWatch_ < kFolderWatchInterval) {
        return;
    }
    sinceWatch_ = {};
    justChanged_ = context_.words.files() != files_ || timeOfSelected() != previewedTime_;
    if (justChanged_) {
        listFiles();
        previewSelected();
    }
}

ui::Node WordListScreen::folderCard() const {
    const std::string folder = std::filesystem::absolute(context_.folders.playerWords()).string();
    return ui::card({}, tr("Save your own lists in"), {},
                    ui::text(isUtf8(folder) ? toText(folder) : excerptOf(folder),
                             {.size = 16.0, .face = Face::Mono}));
}

ui::Node WordListScreen::view() {
    const bool isLarge = context_.typeface.isLarge();
    std::vector<ui::Button> buttons = listButtons();
    for (ui::Button& button : buttons) {
        button.purpose = isLarge ? Text{} : button.purpose;
    }
    std::vector<ui::KeyHint> hints{{Command::Enter, buttons.at(button_.index()).label},
                                   {Command::Escape, tr("Back")}};
    if (!isLarge) {
        hints.insert(hints.begin() + 1,
                     {{Command::Up, tr("List")}, {Command::Left, tr("What to do")}});
    }
    if (preview_->hasMorePages() || previewScroll_.overflows()) {
        hints.push_back({Command::Tab, tr("Show more")});
    }
    return ui::titledPage(
        tr("Word lists"), {},
        ui::row({.gap = ui::kCardGap},
                ui::column({.width = {250.0, 100.0}, .gap = ui::kCardGap}, names_.view(),
                           ui::when(!isLarge, folderCard())),
                ui::column({.grow = 1.0, .gap = ui::kCardGap},
                           ui::scrolling(previewScroll_, {.grow = 1.0, .gap = ui::kCardGap},
                                         preview_->cards(), ui::when(isLarge, folderCard())),
                           ui::buttonRow(button_, buttons,
                                         preview_->isPlayable() ? ui::ButtonKind::Action
                                                                : ui::ButtonKind::Disabled,
                                         [this] { pressButton(); }))),
        hints);
}

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<WordListScreen>(context);
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    return play::open(context, request);
}

}  // namespace qd::screens::word_lists
