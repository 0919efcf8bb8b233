#include "screens/word_lists/shelf.hpp"

#include <algorithm>

#include "core/private_folder.hpp"
#include "screens/word_lists/editor.hpp"
#include "ui/text_buffer.hpp"
#include "words/labels.hpp"

namespace qd::screens::word_lists {
namespace {

constexpr std::size_t kShelfTasks = 3;

/// Long lines with full stops, and without the dashes of a list of meanings.
bool readsAsProse(TextView text) {
    constexpr std::ptrdiff_t kSpacesInALine = 6;
    const auto lines = std::ranges::count(text, U'\n') + 1;
    return std::ranges::count(text, U' ') >= kSpacesInALine * lines &&
           text.find(U'.') != Text::npos &&
           text.substr(0, text.find(U'\n')).find(U" - ") == Text::npos;
}

}  // namespace

Shelf::Shelf(Context& context) : context_{context} {
    // The player is sent there. On a read-only disk the built-in lists still work.
    makeSubfolder(context.folders.playerWords());
    refresh();
    const auto used =
        std::ranges::find_if(files_, [this](const auto& file) { return isInUse(context_, file); });
    menu_.select(
        used == files_.end() ? 0 : kShelfTasks + static_cast<std::size_t>(used - files_.begin()));
}

std::optional<words::WordListFile> Shelf::selected() const {
    return menu_.selected() < kShelfTasks
               ? std::nullopt
               : std::optional{files_.at(menu_.selected() - kShelfTasks)};
}

std::filesystem::file_time_type Shelf::timeOfSelected() const {
    std::error_code ignored;
    return last_write_time(selected().value_or(words::WordListFile{}).file, ignored);
}

Text Shelf::labelOf(const words::WordListFile& file) const {
    return context_.words.legible(words::labelOf(file));
}

std::vector<words::WordListFile> Shelf::filesNow() const {
    std::vector<words::WordListFile> files = context_.words.files();
    const std::vector<words::WordListFile> texts = context_.words.texts();
    files.insert(std::ranges::find_if(files, &words::WordListFile::builtIn), texts.begin(),
                 texts.end());
    return files;
}

std::vector<ui::MenuItem> Shelf::tasks() {
    const std::string folder = absolute(context_.folders.playerWords()).string();
    return {{.label = tr("New list"),
             .help = tr("Type or paste some words, name them and play."),
             .icon = "icon-star",
             .choose = [this] { begin(false); }},
            {.label = tr("Paste a text"),
             .help = tr("Type a story or an article in order. A long one keeps your place."),
             .icon = "icon-quill",
             .choose = [this] { begin(true); }},
            {.label = tr("Open the folder"),
             .help = tr("Lists and spreadsheets that you save there appear here at once."),
             .icon = "icon-feather",
             .choose = [this, folder] { context_.events.emplace_back(OpenFolder{folder}); }}};
}

void Shelf::refresh() {
    const std::filesystem::path was = selected().value_or(words::WordListFile{}).file;
    const std::vector<words::WordListFile> before = std::exchange(files_, filesNow());
    std::vector<ui::MenuItem> items = tasks();
    for (const words::WordListFile& file : files_) {
        const Text own = file.isText ? tr("text") : tr("yours");
        const Text kind = file.builtIn ? Text{} : own;
        items.push_back({.label = labelOf(file),
                         .value = isInUse(context_, file) ? tr("in use") : kind,
                         .choose = [this] { clicked_(); }});
    }
    menu_.setItems(std::move(items));
    auto wanted = std::ranges::find_if(files_, [&before](const words::WordListFile& file) {
        return std::ranges::find(before, file.file, &words::WordListFile::file) == before.end();
    });
    if (wanted == files_.end()) {
        wanted = std::ranges::find(files_, was, &words::WordListFile::file);
    }
    if (wanted != files_.end()) {
        menu_.select(kShelfTasks + static_cast<std::size_t>(wanted - files_.begin()));
    }
}

void Shelf::begin(bool isText, std::string text) {
    context_.screens.push(openEditor(context_, {.isText = isText,
                                                .name = isText ? tr("My text") : tr("My list"),
                                                .text = std::move(text)}));
}

void Shelf::handle(const Stroke& stroke) {
    if (isKey(stroke, Command::Home) || isKey(stroke, Command::End)) {
        context_.events.emplace_back(Chime::MenuMove);
        menu_.select(isKey(stroke, Command::Home) ? 0 : menu_.items().size() - 1);
    } else if (const auto* typed = std::get_if<Typed>(&stroke)) {
        const std::size_t next = std::max(menu_.selected() + 1, kShelfTasks) - kShelfTasks;
        if (const auto place = words::nextStartingWith(typed->character, files_, next)) {
            context_.events.emplace_back(Chime::MenuMove);
            menu_.select(kShelfTasks + *place);
        }
    } else {
        menu_.handle(stroke);
    }
}

void Shelf::paste(const Pasted& pasted) {
    ui::TextBuffer cleaned{context_.events, kLongestDraft};
    cleaned.insert(pasted.text);
    if (!cleaned.value().empty()) {
        begin(isOn(Task::NewText) || (!isOn(Task::NewList) && readsAsProse(cleaned.value())),
              toUtf8(cleaned.value()));
    }
}

ui::Node Shelf::view(std::function<void()> clicked) {
    clicked_ = std::move(clicked);
    return menu_.view();
}

ui::Node Shelf::taskView(std::vector<ui::KeyHint>& hints) const {
    const ui::MenuItem& task = menu_.items().at(menu_.selected());
    hints.push_back({Command::Enter, task.label});
    const std::string folder = absolute(context_.folders.playerWords()).string();
    return ui::column({.padding = {40.0, 24.0},
                       .gap = 18.0,
                       .along = ui::Placing::Centre,
                       .fill = palette::kCard},
                      ui::portrait(false),
                      ui::text(task.help, {.size = 24.0, .align = Align::Centre}),
                      ui::when(isOn(Task::OpenFolder),
                               ui::text(isUtf8(folder) ? toText(folder) : excerptOf(folder),
                                        {16.0, palette::kSky, Face::Mono, Align::Centre})),
                      ui::space({.grow = 0.4}));
}

}  // namespace qd::screens::word_lists
