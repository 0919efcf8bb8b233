#include "game/classroom/work.hpp"

#include <algorithm>

#include "core/text/parsing.hpp"
#include "game/spelling/graded.hpp"

namespace qd::game {

using history::Topic;

bool Work::isOf(const words::WordListFile& file) const {
    return !file.isText && nameKey(file.name) == nameKey(list);
}

std::optional<Work> workThisWeek(const Services& services) {
    const history::History& history = services.trainer.history();
    const std::string title = history.note({Topic::Work, "title"});
    const auto day = parseNumber(history.note({Topic::Work, "day"}));
    const std::chrono::sys_days today = services.today();
    const double age = static_cast<double>(today.time_since_epoch().count()) - day.value_or(0.0);
    if (!day || age < 0.0 || age >= static_cast<double>(kWorkLasts.count()) || !isUtf8(title)) {
        return std::nullopt;
    }
    const Work work{history.note({Topic::Work, "list"}), toText(title),
                    today - std::chrono::days{static_cast<int>(age)}};
    const bool isThere = spellingListFile(services.folders, work.list) != work.list ||
                         std::ranges::any_of(services.words.files(),
                                             [&work](const auto& file) { return work.isOf(file); });
    return isThere ? std::optional{work} : std::nullopt;
}

void setWork(Services& services, const std::optional<Work>& work) {
    history::History& history = services.trainer.history();
    history.rework(
        [&work](SQLite::Database& database) {
            const auto write = [&database](const char* name, const std::string& value) {
                history::writeNote(database, history::kEveryone, {Topic::Work, name}, value);
            };
            write("list", work ? work->list : "");
            write("title", work ? toUtf8(work->title) : "");
            write("day", work ? std::to_string(work->setOn.time_since_epoch().count()) : "");
        },
        history.profileName());
}

}  // namespace qd::game
