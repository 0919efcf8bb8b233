#include "game/classroom/import.hpp"

#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <cstdlib>

#include "core/text/parsing.hpp"
#include "history/copies.hpp"
#include "screens/grown_ups/tasks.hpp"

namespace qd::screens::grown_ups {
namespace {

namespace fs = std::filesystem;

/// The home folder, and where each system puts a memory stick. Only its own exist.
std::vector<fs::path> startingPlaces() {
    std::vector<fs::path> places;
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (const char* home = std::getenv(variable)) {
            places.emplace_back(home);
        }
    }
    places.insert(places.end(), {"/media", "/run/media", "/mnt", "/Volumes", "/"});
    for (char drive = 'C'; drive <= 'Z'; ++drive) {
        places.emplace_back(drive + std::string{":\\"});
    }
    std::erase_if(places, [](const fs::path& place) {
        std::error_code ignored;
        return !place.is_absolute() || !is_directory(place, ignored);
    });
    return places;
}

/// Its histories, and then its folders.
std::vector<fs::path> choicesIn(const fs::path& folder) {
    constexpr std::size_t kMostChoices = 300;
    std::vector<std::pair<std::pair<bool, Text>, fs::path>> found;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder, ignored}) {
        const Text name = nameKey(entry.path().filename().string());
        const bool isFolder = entry.is_directory(ignored);
        if (!name.starts_with(U'.') &&
            (isFolder || nameKey(entry.path().extension().string()) == U".sqlite")) {
            found.push_back({{isFolder, name}, entry.path()});
        }
    }
    std::ranges::sort(found);
    std::vector<fs::path> choices(std::min(found.size(), kMostChoices));
    std::ranges::transform(found.begin(), found.begin() + std::ssize(choices), choices.begin(),
                           [](const auto& each) { return each.second; });
    return choices;
}

class ImportScreen final : public Screen {
public:
    explicit ImportScreen(Context& context) : context_{context} { listItems(); }

    std::string_view name() const override { return "import"; }

    void handle(const Input& input) override {
        if (const auto* pasted = std::get_if<Pasted>(&input.stroke)) {
            // Explorer's "Copy as path" adds quotes.
            Text path = pasted->text;
            std::erase_if(path, [](char32_t each) { return each == U'"' || isControl(each); });
            visit(toUtf8(path));
        } else if (!isKey(input.stroke, Command::Escape)) {
            menu_.handle(input.stroke);
        } else if (trail_.empty()) {
            context_.goBack();
        } else {
            trail_.pop_back();
            listItems();
        }
    }

    ui::Node view() override {
        const Text where = trail_.empty()
                               ? tr("Find the other computer's history.sqlite, or paste its path.")
                               : legible(trail_.back());
        return ui::titledPage(
            tr("Import"), {},
            ui::column({.padding = {24.0, 20.0}, .gap = 14.0, .fill = palette::kCard},
                       ui::text(where, {.size = 22.0}),
                       menu_.items().empty()
                           ? ui::emptyNote(tr("There is no history in this folder."))
                           : menu_.view()),
            {{Command::Enter, tr("Choose")},
             {Command::Up, tr("Move")},
             {Command::Escape, tr("Back")}});
    }

private:
    Text legible(const fs::path& path) const {
        return context_.words.legible(toText(asOneLine(path.string())));
    }

    void listItems() {
        std::vector<ui::MenuItem> items;
        for (const fs::path& path : trail_.empty() ? startingPlaces() : choicesIn(trail_.back())) {
            std::error_code ignored;
            items.push_back({.label = legible(trail_.empty() ? path : path.filename()),
                             .value = is_directory(path, ignored) ? U"…" : tr("Import"),
                             .choose = [this, path] { visit(path); }});
        }
        menu_.setItems(std::move(items));
        menu_.select(0);
    }

    void visit(const fs::path& path) {
        if (std::error_code ignored; is_directory(path, ignored)) {
            trail_.push_back(path);
            listItems();
        } else {
            context_.notice.show(
                game::importHistory(context_.trainer.history(), *history::copyToImport(path)));
            context_.screens.pop();
        }
    }

    Context& context_;
    /// The folders that have been opened, the present one last.
    std::vector<fs::path> trail_;
    ui::Menu menu_{context_.events, {.pitch = 46.0}};
};

}  // namespace

std::unique_ptr<Screen> openImport(Context& context) {
    return std::make_unique<ImportScreen>(context);
}

}  // namespace qd::screens::grown_ups
