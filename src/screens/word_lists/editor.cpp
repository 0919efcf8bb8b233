#include "screens/word_lists/editor.hpp"

#include "core/errors.hpp"
#include "screens/spelling/screen.hpp"
#include "screens/start_mode.hpp"
#include "screens/word_lists/confirmation.hpp"
#include "screens/word_lists/preview.hpp"
#include "ui/text_area.hpp"
#include "ui/text_field.hpp"
#include "words/reading/reader.hpp"

namespace qd::screens::word_lists {
namespace {

/// A longer draft is read when the focus leaves it, and not at each key.
constexpr std::size_t kLongestLiveDraft = 20'000;

/// The title of a draft whose text gives it none.
constexpr std::string_view kDraftName = "draft";

enum class EditorPart : std::uint8_t { Words, Name, Buttons };
enum class Afterwards : std::uint8_t { Play, Spell, Leave, ReadOtherwise };

class EditorScreen final : public Screen {
public:
    EditorScreen(Context& context, game::ListDraft draft, std::optional<Errand> errand)
        : context_{context}, draft_{std::move(draft)}, errand_{std::move(errand)} {
        words_.setValue(toText(draft_.text));
        if (draft_.original) {
            name_.setValue(draft_.name);
            saved_ = words_.value();
        }
        readDraft();
        part_ = isReadyToType() ? EditorPart::Buttons : EditorPart::Words;
    }

    std::string_view name() const override { return "list_editor"; }
    void handle(const Input& input) override;
    ui::Node view() override;

private:
    struct Choice {
        Afterwards what{};
        Text label;
    };

    bool isReadyToType() const { return draft_.isText && !draft_.original && preview_->list(); }
    words::WordList parse(const words::Reading& reading) const;
    void readDraft();
    void focusOn(EditorPart part);
    void edit(const Stroke& stroke);
    void leave();
    Text chosenName() const;
    std::vector<Choice> choices() const;
    void choose();
    ui::Node focusable(EditorPart part, ui::Node node);
    ui::Node fields();

    Context& context_;
    game::ListDraft draft_;
    std::optional<Errand> errand_;
    ui::TextArea words_{context_.events, kLongestDraft};
    ui::TextField name_{context_.events, game::kLongestListName};
    /// What the file holds.
    Text saved_;
    Text suggestedName_;
    std::optional<Preview> preview_;
    EditorPart part_{};
    ui::Focus button_{context_.events};
    Confirmation confirmation_{context_.events};
};

words::WordList EditorScreen::parse(const words::Reading& reading) const {
    const std::filesystem::path ending = draft_.original ? draft_.original->file.extension() : "";
    return context_.words.parse(
        draft_.text, {.file = std::string{kDraftName} + ending.string(), .isText = draft_.isText},
        reading);
}

void EditorScreen::readDraft() {
    constexpr std::size_t kWordsInAName = 4;
    draft_.text = toUtf8(words_.value());
    preview_.emplace(context_,
                     [this] { return std::make_shared<words::WordList>(parse(draft_.reading)); });
    Text wish = draft_.name;
    if (const auto& text = preview_->list(); text && draft_.isText && !draft_.original) {
        wish.clear();
        for (std::size_t word = 0; word < std::min(kWordsInAName, text->entries.size()); ++word) {
            wish += text->entries[word] + U' ';
        }
    } else if (text && text->title != toText(kDraftName)) {
        wish = text->title;
    }
    suggestedName_ = draft_.original ? draft_.name : freeListName(context_, wish, draft_.isText);
    button_.set(std::min(button_.index(), choices().size() - 1));
}

void EditorScreen::focusOn(EditorPart part) {
    if (std::exchange(part_, part) != part) {
        context_.events.emplace_back(Chime::MenuMove);
        readDraft();
    }
}

void EditorScreen::handle(const Input& input) {
    constexpr std::size_t kParts = 3;
    const Stroke& stroke = input.stroke;
    const auto step = [this](int way) {
        focusOn(
            static_cast<EditorPart>(ui::stepRound(static_cast<std::size_t>(part_), way, kParts)));
    };
    const bool isText =
        std::holds_alternative<Typed>(stroke) || std::holds_alternative<Pasted>(stroke);
    if (confirmation_.isOpen()) {
        confirmation_.handle(stroke);
    } else if (isKey(stroke, Command::Escape)) {
        leave();
    } else if (isKey(stroke, Command::Tab) || isKey(stroke, Command::BackTab)) {
        step(isKey(stroke, Command::Tab) ? 1 : -1);
    } else if (part_ == EditorPart::Words || std::holds_alternative<Pointer>(stroke) ||
               (part_ == EditorPart::Buttons && isText)) {
        edit(stroke);
    } else if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
        step(isKey(stroke, Command::Down) ? 1 : -1);
    } else if (isKey(stroke, Command::Enter)) {
        choose();
    } else if (part_ == EditorPart::Name) {
        name_.handle(stroke);
    } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
        button_.step(isKey(stroke, Command::Left) ? -1 : 1, choices().size());
    }
}

void EditorScreen::edit(const Stroke& stroke) {
    const auto* pointer = std::get_if<Pointer>(&stroke);
    const bool wasEmpty = words_.value().empty();
    if (!words_.handle(stroke)) {
        focusOn(isKey(stroke, Command::Down) ? EditorPart::Name : part_);
    } else if (pointer == nullptr || pointer->gesture == Gesture::Press) {
        part_ = EditorPart::Words;
        const bool isPaste = std::holds_alternative<Pasted>(stroke);
        if (isPaste || words_.value().size() <= kLongestLiveDraft) {
            readDraft();
        }
        if (isPaste && wasEmpty && isReadyToType()) {
            part_ = EditorPart::Buttons;
        }
    }
}

void EditorScreen::leave() {
    if (words_.value() == saved_ && chosenName() == suggestedName_) {
        context_.goBack();
        return;
    }
    confirmation_.ask(tr("What you have written here is not saved."), tr("Go on writing"),
                      tr("Throw it away"), [this] { context_.screens.pop(); });
}

Text EditorScreen::chosenName() const {
    return name_.value().empty() ? suggestedName_ : name_.value();
}

std::vector<EditorScreen::Choice> EditorScreen::choices() const {
    std::vector<Choice> all;
    if (!errand_) {
        all.push_back({Afterwards::Play, draft_.isText ? tr("Type it") : tr("Play it")});
    }
    if (!errand_ && !draft_.isText) {
        all.push_back({Afterwards::Spell, tr("Spelling")});
    }
    all.push_back({Afterwards::Leave, errand_ ? errand_->label : tr("Just save")});
    if (!draft_.isText && (preview_->hasNotes() || draft_.reading != words::Reading{})) {
        all.push_back({Afterwards::ReadOtherwise, tr("Read it another way")});
    }
    return all;
}

void EditorScreen::choose() {
    readDraft();
    const Afterwards what = choices().at(button_.index()).what;
    if (what == Afterwards::ReadOtherwise) {
        draft_.reading = words::nextReading(
            draft_.reading, [this](const words::Reading& reading) { return parse(reading); });
        context_.events.emplace_back(Chime::MenuMove);
        readDraft();
        return;
    }
    if (!preview_->list()) {
        context_.events.emplace_back(Chime::Refuse);
        context_.notice.show(words_.value().empty() ? tr("Write some words first")
                                                    : preview_->trouble());
        part_ = EditorPart::Words;
        return;
    }
    game::ListDraft named = draft_;
    named.name = chosenName();
    const words::WordListFile file = saveList(context_, named);
    context_.events.emplace_back(Chime::MenuChoose);
    context_.screens.pop();
    if (what == Afterwards::Play) {
        context_.screens.push(startMode(context_, requestFor(context_, file)));
    } else if (what == Afterwards::Spell) {
        context_.screens.push(spelling::openList(context_, file.file.string()));
    } else if (errand_ && errand_->saved) {
        errand_->saved(file);
    }
}

ui::Node EditorScreen::focusable(EditorPart part, ui::Node node) {
    return ui::clickable(std::move(node), [this, part] { focusOn(part); });
}

ui::Node EditorScreen::fields() {
    const Text prompt = draft_.isText ? tr("Paste a text with Ctrl+V, or type one.")
                                      : tr("Type or paste the words, one on each line.");
    ui::Node name = name_.view(suggestedName_, part_ == EditorPart::Name);
    name.box.grow = 1.0;
    return ui::column(
        {.width = {400.0}, .grow = 1.2, .gap = 10.0},
        words_.view(prompt, part_ == EditorPart::Words),
        ui::when(!draft_.isText && !context_.typeface.isLarge(),
                 ui::caption(tr("After a dash, a word may have a sentence or a meaning:  "
                                "knee - I hurt my knee."))),
        focusable(EditorPart::Name, ui::row({.gap = 14.0, .across = ui::Placing::Centre},
                                            ui::text(tr("Name")), std::move(name))));
}

ui::Node EditorScreen::view() {
    const Text newTitle = draft_.isText ? tr("New text") : tr("New list");
    const Text title = draft_.original ? tr("Edit") : newTitle;
    if (confirmation_.isOpen()) {
        return confirmation_.view(title);
    }
    std::vector<ui::Button> buttons;
    for (const Choice& choice : choices()) {
        buttons.push_back({choice.label});
    }
    const bool isWriting = part_ == EditorPart::Words;
    const bool isLarge = context_.typeface.isLarge();
    std::vector<ui::KeyHint> hints{{Command::Tab, isWriting ? tr("Name it") : tr("Next")},
                                   {Command::Escape, tr("Back")}};
    if (!isWriting && !isLarge) {
        hints.insert(hints.begin(), {Command::Enter, buttons.at(button_.index()).label});
    }
    ui::Node read = ui::column({.width = {300.0}, .grow = 1.0},
                               words_.value().empty() ? blankCard() : preview_->briefCard());
    return ui::titledPage(title, isLarge ? preview_->count() : Text{},
                          ui::column({.gap = ui::kCardGap},
                                     ui::row({.grow = 1.0, .gap = ui::kCardGap}, fields(),
                                             ui::when(!isLarge, std::move(read))),
                                     ui::buttonRow(button_, buttons,
                                                   preview_->list() ? ui::ButtonKind::Action
                                                                    : ui::ButtonKind::Disabled,
                                                   [this] { choose(); })),
                          hints);
}

}  // namespace

std::unique_ptr<Screen> openEditor(Context& context, game::ListDraft draft,
                                   std::optional<Errand> errand) {
    return std::make_unique<EditorScreen>(context, std::move(draft), std::move(errand));
}

game::ListDraft draftOf(Context& context, const words::WordListFile& file) {
    game::ListDraft draft{.original = file.builtIn ? std::nullopt : std::optional{file},
                          .isText = file.isText,
                          .name = toText(words::writableName(file.file.stem())),
                          .text = words::readSource(file.file),
                          .reading = context.words.readings().of(file.file)};
    if (draft.text.size() > kLongestDraft) {
        throw BadInput{toUtf8(tr("This is too long to edit here. Open the folder instead"))};
    }
    return draft;
}

game::RunRequest requestFor(const Context& context, const words::WordListFile& file) {
    game::RunRequest request = context.flags;
    request.mode = Mode::List;
    request.words = file.isText ? std::nullopt : std::optional{file.file.string()};
    request.text = file.isText ? std::optional{file.file} : std::nullopt;
    // Named, so that each column has records of its own.
    request.column = context.words.readings().of(file.file).column;
    request.split.reset();
    request.hideWords = false;
    return request;
}

}  // namespace qd::screens::word_lists
