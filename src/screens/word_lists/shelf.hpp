#pragma once

#include <optional>
#include <vector>

#include "screens/context.hpp"

namespace qd::screens::word_lists {

/// The menu of every list and text, under the tasks that bring new ones.
class Shelf {
public:
    /// It starts on the list in use.
    explicit Shelf(Context& context);

    /// None while a task is selected.
    std::optional<words::WordListFile> selected() const;
    std::filesystem::file_time_type timeOfSelected() const;
    Text labelOf(const words::WordListFile& file) const;

    /// Whether the folders hold other files by now.
    bool isStale() const { return filesNow() != files_; }
    /// The selection stays with its file, and a file that is new takes it.
    void refresh();

    /// Takes a menu's keys, Home and End, and a letter for the next list that starts with it.
    void handle(const Stroke& stroke);
    /// Begins a text with it if it reads as prose, and otherwise a list.
    void paste(const Pasted& pasted);
    /// `clicked` hears of a click on a file, which the screen's `handle` does not.
    ui::Node view(std::function<void()> clicked);
    /// What the selected task is for.
    ui::Node taskView(std::vector<ui::KeyHint>& hints) const;

private:
    /// The first rows of the menu.
    enum class Task : std::uint8_t { NewList, NewText, OpenFolder };

    std::vector<words::WordListFile> filesNow() const;
    bool isOn(Task task) const { return menu_.selected() == static_cast<std::size_t>(task); }
    std::vector<ui::MenuItem> tasks();
    void begin(bool isText, std::string text = {});

    Context& context_;
    std::vector<words::WordListFile> files_;
    std::function<void()> clicked_;
    /// The way from a name to a button crosses other names, which must not take the selection.
    ui::Menu menu_{context_.events, {.pitch = 44.0, .hovers = false}};
};

}  // namespace qd::screens::word_lists
