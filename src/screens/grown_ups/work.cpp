#include "game/classroom/work.hpp"

#include <ranges>

#include "game/dates.hpp"
#include "game/spelling/graded.hpp"
#include "screens/dialogs.hpp"
#include "screens/grown_ups/tasks.hpp"
#include "screens/word_lists/screen.hpp"

namespace qd::screens::grown_ups {
namespace {

void giveToClass(Context& context, const std::string& list) {
    // Read now, so that a list that cannot be used stops the grown-up and not the class.
    const game::Work work{list, loadSpellingList(context, list)->title, context.today()};
    setWork(context, work);
    context.notice.show(tr("“{list}” is first on everyone's menu until {date}",
                           {{"list", work.title}, {"date", game::dateText(work.lastDay())}}));
}

Option newListOption(Context& context) {
    const word_lists::Errand errand{tr("Set work"), [&context](const words::WordListFile& file) {
                                        giveToClass(context, file.name);
                                    }};
    return {.label = tr("New list"), .take = [&context, errand] {
                context.screens.push(word_lists::write(context, std::nullopt, errand));
            }};
}

Option editOption(Context& context, const words::WordListFile& file, const Text& name) {
    return {.label = tr("Edit {name}", {{"name", name}}), .take = [&context, file] {
                context.screens.push(word_lists::write(context, file, {tr("Just save")}));
            }};
}

/// A title says little of how hard a list is.
Text firstWordsOf(Context& context, const std::string& list) {
    constexpr int kWordsShown = 3;
    const auto loaded = loadSpellingList(context, list);
    Text words;
    for (const Text& word : loaded->entries | std::views::take(kWordsShown)) {
        words += word + U", ";
    }
    return words + U'…';
}

}  // namespace

std::unique_ptr<Screen> openWork(Context& context) {
    const auto work = game::workThisWeek(context);
    const auto giving = [&context](const std::string& list) {
        return [&context, list] { giveToClass(context, list); };
    };
    std::vector<Option> options{newListOption(context)};
    if (work) {
        options.push_back(
            {.label = tr("Set no work"), .take = [&context] { setWork(context, {}); }});
    }
    for (const words::WordListFile& file : context.words.files()) {
        if (file.builtIn) {
            continue;
        }
        const Text name = context.words.legible(toText(file.name));
        options.push_back({.label = name, .take = giving(file.name)});
        if (work && work->isOf(file)) {
            options.insert(options.begin() + 1, editOption(context, file, name));
        }
    }
    for (const auto& list : game::gradedLists(context)) {
        options.push_back(
            {.label = list.title,
             .value = context.typeface.isLarge() ? Text{} : firstWordsOf(context, list.name),
             .take = giving(list.name)});
    }
    return askWhich(context, {tr("Set work"), tr("Which list should everyone learn this week?")},
                    std::move(options));
}

}  // namespace qd::screens::grown_ups
