#include "screens/words/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/parsing.hpp"
#include "core/private_folder.hpp"
#include "screens/start_mode.hpp"
#include "screens/words/preview.hpp"
#include "settings/file.hpp"
#include "ui/menu.hpp"
#include "ui/notice.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

enum class ListUse : std::uint8_t { Adopt, PlayThrough, SpellingTest };

struct ListButton {
    ListUse use{};
    TextView label;
    TextView purpose;
};

constexpr std::array kListButtons{
    ListButton{ListUse::Adopt, U"Use this list", U"Runs take their words from it"},
    ListButton{ListUse::PlayThrough, U"Play it through", U"Once, to a finish line"},
    ListButton{ListUse::SpellingTest, U"Spelling test", U"Each word hides as you start it"},
};

constexpr double kListNamesWidth = 350.0;
constexpr double kListRowHeight = 44.0;
constexpr double kListFootHeight = 82.0;
constexpr double kListFootTop = ui::kPageBody.bottom() - kListFootHeight;
constexpr Rect kListNamesArea{ui::kPageBody.left, ui::kPageBody.top, kListNamesWidth,
                              kListFootTop - ui::kCardGap - ui::kPageBody.top};
constexpr Rect kListPreviewArea{kListNamesArea.right() + ui::kCardGap, ui::kPageBody.top,
                                ui::kPageBody.width - kListNamesWidth - ui::kCardGap,
                                kListNamesArea.height};
/// How often the folder is looked at, so that a list appears while the screen is open.
constexpr Seconds kFolderWatchInterval = 1s;

Rect listButtonArea(std::size_t index) {
    const double stride = (kListPreviewArea.width + ui::kCardGap) / kListButtons.size();
    return {kListPreviewArea.left + static_cast<double>(index) * stride, kListFootTop,
            stride - ui::kCardGap, kListFootHeight};
}

class WordListScreen final : public Screen {
public:
    explicit WordListScreen(Context& context);

    std::string_view name() const override { return "words"; }
    void handle(const Input& input) override;
    void update() override;
    void describe(Scene& scene) const override;
    Activity activity() const override {
        return justChanged_ ? Activity::Animating : Activity::Still;
    }

private:
    const words::WordListFile& selected() const { return files_.at(names_.selected()); }
    std::filesystem::file_time_type timeOfSelected() const;
    bool isInUse(const words::WordListFile& file) const;
    ui::KeyHints hints() const;

    void listFiles();
    void previewSelected();
    void press(Command key);
    void point(const Pointer& pointer);
    void chooseButton(std::size_t index);
    void pressButton();
    void describeButtons(Widgets& widgets) const;
    void describeFolder(Widgets& widgets) const;

    Context& context_;
    std::vector<words::WordListFile> files_;
    ui::Menu names_;
    std::optional<WordPreview> preview_;
    std::filesystem::file_time_type previewedTime_;
    std::size_t button_{};
    Seconds sinceWatch_{};
    bool justChanged_{};
};

WordListScreen::WordListScreen(Context& context)
    : context_{context}, names_{context.events, kListNamesArea, kListRowHeight} {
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

ui::KeyHints WordListScreen::hints() const {
    std::vector<ui::KeyHint> keys{{Command::Enter, Text{kListButtons.at(button_).label}},
                                  {Command::Up, U"List"},
                                  {Command::Left, U"What to do"},
                                  {Command::Escape, U"Back"}};
    if (preview_->hasMorePages()) {
        keys.push_back({Command::Tab, U"Show more"});
    }
    return ui::KeyHints{std::move(keys)};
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
        const Text own = file.builtIn ? U"" : U"yours";
        items.push_back({.label = context_.words.legible(excerptOf(file.name)),
                         .value = isInUse(file) ? U"in use" : own,
                         .choose = [] {}});
    }
    names_.setItems(std::move(items));
    if (wanted != files_.end()) {
        names_.select(static_cast<std::size_t>(wanted - files_.begin()));
    }
}

void WordListScreen::previewSelected() {
    previewedTime_ = timeOfSelected();
    preview_.emplace(context_.words, selected(), kListPreviewArea);
}

void WordListScreen::handle(const Input& input) {
    const std::size_t before = names_.selected();
    const Stroke stroke = hints().translate(input.stroke);
    if (const auto* key = std::get_if<Command>(&stroke)) {
        press(*key);
    } else if (const auto* pointer = std::get_if<Pointer>(&stroke)) {
        point(*pointer);
    }
    if (names_.selected() != before) {
        previewSelected();
    }
}

void WordListScreen::press(Command key) {
    if (key == Command::Escape) {
        context_.events.emplace_back(Chime::MenuBack);
        context_.screens.pop();
    } else if (key == Command::Enter) {
        pressButton();
    } else if (key == Command::Left || key == Command::Right) {
        chooseButton(ui::stepRound(button_, key == Command::Left ? -1 : 1, kListButtons.size()));
    } else if (key == Command::Tab) {
        context_.events.emplace_back(Chime::MenuMove);
        preview_->turnPage();
    } else {
        names_.handle(key);
    }
}

void WordListScreen::point(const Pointer& pointer) {
    for (std::size_t index = 0; index < kListButtons.size(); ++index) {
        if (listButtonArea(index).contains(pointer.place)) {
            chooseButton(index);
            if (pointer.gesture == Gesture::Press) {
                pressButton();
            }
            return;
        }
    }
    // The way from a name to a button crosses other names, which must not take the selection.
    if (pointer.gesture != Gesture::Move) {
        names_.handle(pointer);
    }
}

void WordListScreen::chooseButton(std::size_t index) {
    if (std::exchange(button_, index) != index) {
        context_.events.emplace_back(Chime::MenuMove);
    }
}

void WordListScreen::pressButton() {
    context_.events.emplace_back(preview_->isPlayable() ? Chime::MenuChoose : Chime::Refuse);
    if (!preview_->isPlayable()) {
        return;
    }
    const ListUse use = kListButtons.at(button_).use;
    if (use == ListUse::Adopt) {
        context_.settingsFile.change("words", selected().name);
        context_.notice.show(context_.flags.words
                                 ? "Saved for the next start. Until then, --words decides."
                                 : fmt::format("Runs now use {}", selected().name));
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

void WordListScreen::describe(Scene& scene) const {
    ui::describePage(scene.widgets, U"Word lists");
    names_.describe(scene.widgets);
    describeFolder(scene.widgets);
    preview_->describe(scene.widgets);
    describeButtons(scene.widgets);
    hints().describe(scene.widgets);
}

void WordListScreen::describeButtons(Widgets& widgets) const {
    for (std::size_t index = 0; index < kListButtons.size(); ++index) {
        const Rect area = listButtonArea(index);
        const bool lit = index == button_ && preview_->isPlayable();
        const Colour plain = preview_->isPlayable() ? palette::kWhite : palette::kEdge;
        widgets.emplace_back(Panel{.area = area,
                                   .fill = lit ? palette::kTeal : palette::kCard,
                                   .border = lit ? palette::kWhite : Colour{}});
        Label label{.text = Text{kListButtons.at(index).label},
                    .place = area.centre() - Vec2{0.0, 12.0},
                    .size = 26.0,
                    .colour = lit ? palette::kPanel : plain,
                    .face = Face::Display,
                    .align = Align::Centre,
                    .maxWidth = area.width - ui::kCardPadding};
        widgets.emplace_back(label);
        label.text = kListButtons.at(index).purpose;
        label.place.y += 31.0;
        label.size = 16.0;
        label.face = Face::Label;
        label.colour = label.colour.faded(0.75);
        widgets.emplace_back(std::move(label));
    }
}

void WordListScreen::describeFolder(Widgets& widgets) const {
    const Rect card{ui::kPageBody.left, kListFootTop, kListNamesWidth, kListFootHeight};
    ui::describeCard(widgets, card, U"Save your own lists in");
    const std::string folder = std::filesystem::absolute(context_.folders.playerWords()).string();
    widgets.emplace_back(Label{.text = isUtf8(folder) ? toText(folder) : excerptOf(folder),
                               .place = {card.left + ui::kCardPadding, card.top + 54.0},
                               .size = 16.0,
                               .face = Face::Mono,
                               .maxWidth = card.width - 2.0 * ui::kCardPadding});
}

}  // namespace

std::unique_ptr<Screen> makeWordListScreen(Context& context) {
    return std::make_unique<WordListScreen>(context);
}

}  // namespace qd::screens
