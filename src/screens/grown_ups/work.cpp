#include "game/classroom/work.hpp"

#include "game/dates.hpp"
#include "game/spelling/graded.hpp"
#include "screens/dialogs.hpp"
#include "screens/grown_ups/tasks.hpp"

namespace qd::screens::grown_ups {
namespace {

Option optionFor(Context& context, const Text& label, const std::string& list) {
    return {.label = label, .take = [&context, list] {
                // Read now, so that a list that cannot be used stops the grown-up and not the
                // class.
                const game::Work work{list, loadSpellingList(context, list)->title,
                                      context.today()};
                setWork(context, work);
                context.notice.show(
                    tr("“{list}” is first on everyone's title until {date}",
                       {{"list", work.title}, {"date", game::dateText(work.lastDay())}}));
            }};
}

}  // namespace

std::unique_ptr<Screen> openWork(Context& context) {
    std::vector<Option> options;
    if (const auto work = game::workThisWeek(context)) {
        options.push_back(
            {.label = tr("Set no work"), .take = [&context] { setWork(context, {}); }});
    }
    for (const words::WordListFile& list : context.words.files()) {
        if (!list.builtIn) {
            options.push_back(
                optionFor(context, context.words.legible(toText(list.name)), list.name));
        }
    }
    for (const auto& list : game::gradedLists(context)) {
        options.push_back(optionFor(context, list.title, list.name));
    }
    return askWhich(context,
                    {tr("Set work"), tr("Which list should everyone learn this week? Make your own "
                                        "under Learn, in Word lists.")},
                    std::move(options));
}

}  // namespace qd::screens::grown_ups
