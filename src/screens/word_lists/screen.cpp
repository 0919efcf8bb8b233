#include "screens/word_lists/screen.hpp"

#include "game/lists/place.hpp"
#include "screens/play/screen.hpp"
#include "screens/spelling/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/word_lists/bookmark.hpp"
#include "screens/word_lists/confirmation.hpp"
#include "screens/word_lists/editor.hpp"
#include "screens/word_lists/preview.hpp"
#include "screens/word_lists/shelf.hpp"
#include "words/reading/reader.hpp"

namespace qd::screens::word_lists {
namespace {

/// How often the folder is looked at, so that a list appears while the screen is open.
constexpr Seconds kFolderWatchInterval = 1s;

struct ListAction {
    ui::Button button;
    std::function<void()> act;
};

class WordListScreen final : public Screen {
public:
    explicit WordListScreen(Context& context) : context_{context} { previewSelected(); }

    std::string_view name() const override { return "words"; }
    void shown() override { refresh(); }
    void handle(const Input& input) override;
    void update() override;
    ui::Node view() override;
    Activity activity() const override {
        return justChanged_ ? Activity::Animating : Activity::Still;
    }

private:
    void refresh();
    void previewSelected();
    void handleOnFile(const Stroke& stroke, const words::WordListFile& file);
    void adopt(const words::WordListFile& file);
    void play(const words::WordListFile& file, std::optional<std::size_t> from = {});
    void readOtherwise(const words::WordListFile& file);
    std::vector<ListAction> actionsFor(const words::WordListFile& file);
    void pressButton();
    ui::Node fileView(const words::WordListFile& file, std::vector<ui::KeyHint>& hints);

    Context& context_;
    Shelf shelf_{context_};
    /// Of the selected file, as it was at that time.
    std::optional<Preview> preview_;
    std::filesystem::path previewed_;
    std::filesystem::file_time_type previewedTime_;
    ui::Scroll previewScroll_;
    ui::Focus button_{context_.events};
    Confirmation confirmation_{context_.events};
    Seconds sinceWatch_{};
    bool justChanged_{};
};

void WordListScreen::refresh() {
    shelf_.refresh();
    previewSelected();
}

void WordListScreen::previewSelected() {
    const auto file = shelf_.selected();
    previewed_ = file ? file->file : "";
    previewedTime_ = shelf_.timeOfSelected();
    previewScroll_.reveal(0);
    if (file) {
        preview_.emplace(context_, [&] {
            return file->isText ? context_.words.loadText(file->file)
                                : context_.words.load(file->file.string());
        });
        button_.set(button_.index() < actionsFor(*file).size() ? button_.index() : 0);
    }
}

void WordListScreen::handle(const Input& input) {
    const Stroke& stroke = input.stroke;
    if (confirmation_.isOpen()) {
        confirmation_.handle(stroke);
    } else if (isKey(stroke, Command::Escape)) {
        context_.goBack();
    } else if (const auto* pasted = std::get_if<Pasted>(&stroke)) {
        shelf_.paste(*pasted);
    } else if (const auto file = shelf_.selected(); file && file->file == previewed_) {
        handleOnFile(stroke, *file);
    } else {
        shelf_.handle(stroke);
    }
    if (shelf_.selected().value_or(words::WordListFile{}).file != previewed_) {
        previewSelected();
    }
}

void WordListScreen::handleOnFile(const Stroke& stroke, const words::WordListFile& file) {
    const auto* typed = std::get_if<Typed>(&stroke);
    if (isKey(stroke, Command::Enter)) {
        pressButton();
    } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
        button_.step(isKey(stroke, Command::Left) ? -1 : 1, actionsFor(file).size());
    } else if (isKey(stroke, Command::Tab)) {
        context_.events.emplace_back(Chime::MenuMove);
        if (previewScroll_.isAtEnd()) {
            preview_->turnPage();
        }
        previewScroll_.turnPage();
    } else if (typed != nullptr && typed->character == U' ' && !file.builtIn && !file.isText) {
        readOtherwise(file);
    } else if (isKey(stroke, Command::Delete) && !file.builtIn) {
        confirmation_.ask(
            tr("Delete {name} for everyone who plays here?", {{"name", shelf_.labelOf(file)}}),
            tr("Keep it"), tr("Delete it"), [this, file] {
                deleteList(context_, file);
                refresh();
            });
    } else {
        shelf_.handle(stroke);
    }
}

void WordListScreen::adopt(const words::WordListFile& file) {
    context_.settingsFile.change("words", file.name);
    context_.notice.show(context_.flags.words
                             ? tr("Saved for the next start. Until then, --words decides.")
                             : tr("Runs now use {list}", {{"list", shelf_.labelOf(file)}}));
    shelf_.refresh();
}

void WordListScreen::play(const words::WordListFile& file, std::optional<std::size_t> from) {
    game::RunRequest request = requestFor(context_, file);
    request.textFrom = from;
    context_.screens.push(startMode(context_, request));
}

void WordListScreen::readOtherwise(const words::WordListFile& file) {
    const std::string text = words::readSource(file.file);
    const words::Reading now = context_.words.readings().of(file.file);
    const words::Reading next = words::nextReading(
        now, [&](const words::Reading& each) { return context_.words.parse(text, file, each); });
    if (next == now) {
        context_.events.emplace_back(Chime::Refuse);
        context_.notice.show(tr("There is no other way to read it"));
        return;
    }
    context_.events.emplace_back(Chime::MenuMove);
    rememberReading(context_, file, next);
    previewSelected();
}

std::vector<ListAction> WordListScreen::actionsFor(const words::WordListFile& file) {
    std::vector<ListAction> actions;
    if (preview_->list() && !file.isText) {
        actions = {{{tr("Use this list"), tr("In every run")}, [this, file] { adopt(file); }},
                   {{tr("Play it"), tr("Once, to a finish line")}, [this, file] { play(file); }},
                   {{tr("Spelling"), tr("Learn it, or take a test")}, [this, file] {
                        context_.screens.push(spelling::openList(context_, file.file.string()));
                    }}};
    } else if (preview_->list() && placeIn(context_, *preview_->list()) > 0) {
        actions = {
            {{tr("Carry on"), tr("From where you stopped")}, [this, file] { play(file); }},
            {{tr("Start again"), tr("From its first word")}, [this, file] { play(file, 0); }}};
    } else if (preview_->list()) {
        actions = {
            {{tr("Type it"), tr("In order, to a finish line")}, [this, file] { play(file); }}};
    }
    actions.push_back(
        {file.builtIn ? ui::Button{tr("Copy"), tr("To change it")}
                      : ui::Button{tr("Edit"), tr("Or rename it")},
         [this, file] { context_.screens.push(openEditor(context_, draftOf(context_, file))); }});
    return actions;
}

void WordListScreen::pressButton() {
    if (const auto file = shelf_.selected()) {
        actionsFor(*file).at(button_.index()).act();
        context_.events.emplace_back(Chime::MenuChoose);
    }
}

void WordListScreen::update() {
    sinceWatch_ += kTick;
    if (sinceWatch_ < kFolderWatchInterval) {
        return;
    }
    sinceWatch_ = {};
    justChanged_ = shelf_.isStale() || shelf_.timeOfSelected() != previewedTime_;
    if (justChanged_) {
        refresh();
    }
}

ui::Node WordListScreen::fileView(const words::WordListFile& file,
                                  std::vector<ui::KeyHint>& hints) {
    const bool isLarge = context_.typeface.isLarge();
    std::vector<ui::Button> buttons;
    for (const ListAction& action : actionsFor(file)) {
        buttons.push_back({action.button.label, isLarge ? Text{} : action.button.purpose});
    }
    hints.push_back({Command::Enter, buttons.at(button_.index()).label});
    if (!isLarge) {
        hints.insert(hints.end(), {{Command::Up, tr("List")}, {Command::Left, tr("What to do")}});
    }
    if (!file.builtIn) {
        hints.push_back({Command::Delete, tr("Delete")});
    }
    if (preview_->hasMorePages() || previewScroll_.overflows()) {
        hints.push_back({Command::Tab, tr("Show more")});
    }
    const auto& list = preview_->list();
    const std::size_t place = list && file.isText ? placeIn(context_, *list) : 0;
    ui::Node control = ui::clickable(ui::legendHint(tr("Space"), tr("Read it another way")),
                                     [this, file] { readOtherwise(file); });
    ui::Nodes cards = preview_->cards(
        ui::when(place > 0,
                 ui::caption(tr("You stopped at word {number}.", {{"number", place + 1}}),
                             palette::kSky)),
        ui::when(!file.builtIn && !file.isText, std::move(control)));
    return ui::column(
        {.gap = ui::kCardGap},
        ui::scrolling(previewScroll_, {.grow = 1.0, .gap = ui::kCardGap}, std::move(cards)),
        ui::buttonRow(button_, buttons, ui::ButtonKind::Action, [this] { pressButton(); }));
}

ui::Node WordListScreen::view() {
    if (confirmation_.isOpen()) {
        return confirmation_.view(tr("Word lists"));
    }
    const auto file = shelf_.selected();
    std::vector<ui::KeyHint> hints;
    ui::Node shown = file ? fileView(*file, hints) : shelf_.taskView(hints);
    shown.box.grow = 1.0;
    hints.push_back({Command::Escape, tr("Back")});
    return ui::titledPage(
        tr("Word lists"),
        context_.typeface.isLarge() ? Text{}
                                    : tr("A letter finds a list. Paste to begin a new one"),
        ui::row({.gap = ui::kCardGap},
                ui::column({.width = {250.0, 100.0}}, shelf_.view([this] { previewSelected(); })),
                std::move(shown)),
        hints);
}

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<WordListScreen>(context);
}

std::unique_ptr<Screen> write(Context& context, const std::optional<words::WordListFile>& file,
                              Errand errand) {
    return openEditor(context,
                      file ? draftOf(context, *file) : game::ListDraft{.name = tr("My list")},
                      std::move(errand));
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    if (!request.text || !request.practiceWords.empty()) {
        return play::open(context, request);
    }
    const auto text = context.words.loadText(*request.text);
    game::RunRequest placed = request;
    const std::size_t from = request.textFrom.value_or(placeIn(context, *text));
    placed.textFrom = from;
    if (from > 0) {
        context.notice.show(tr("Carrying on from word {number} of {all}",
                               {{"number", from + 1}, {"all", text->entries.size()}}));
    }
    return play::open(context, placed, std::make_unique<Bookmark>(context, *text, from));
}

}  // namespace qd::screens::word_lists
