#include "game/classroom/import.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include "history/copies.hpp"
#include "history/roster.hpp"

namespace qd::game {

Text importHistory(history::History& history, const std::filesystem::path& file) {
    const auto source = history::copyToImport(file);
    history::Imported imported;
    history.rework([&](auto& database) { imported = history::importProfiles(database, *source); },
                   history.profileName());
    return tr("Imported {runs} and {profiles}.",
              {{"runs", trPlural("{count} new run", "{count} new runs", imported.newRuns)},
               {"profiles",
                trPlural("{count} new profile", "{count} new profiles", imported.newProfiles)}});
}

}  // namespace qd::game
