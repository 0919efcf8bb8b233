#include "app/class_commands.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "app/language.hpp"
#include "app/output.hpp"
#include "core/errors.hpp"
#include "game/classroom/import.hpp"
#include "game/classroom/report.hpp"
#include "history/copies.hpp"
#include "history/csv.hpp"
#include "history/roster.hpp"
#include "history/tables.hpp"
#include "history/trouble.hpp"

namespace qd::app {
namespace {

/// Or a mistyped `--data-dir` would look like an empty history.
game::Folders foldersToRead(const Flags& flags, const Content& content) {
    game::Folders folders = foldersFor(flags, content);
    if (std::error_code ignored; flags.dataFolder && !is_directory(folders.data, ignored)) {
        throw BadInput{fmt::format("{}: there is no such folder, so there is no history to read",
                                   folders.data.string())};
    }
    return folders;
}

/// Neither makes the history nor migrates it.
template <typename Read>
auto fromHistory(const std::filesystem::path& folder, const Read& read) {
    try {
        const auto database = history::openToRead(folder);
        const SQLite::Transaction snapshot{*database};
        return read(*database);
    } catch (const std::exception& fault) {
        throw BadInput{fmt::format("Cannot read {}: {}.", history::historyFileIn(folder).string(),
                                   history::causeOf(fault))};
    }
}

void importHistory(const Flags& flags, const Content& content) {
    // First, so that a refusal does not even make a history.
    const auto source = history::copyToImport(*flags.importHistory);
    history::History history{foldersFor(flags, content).data};
    Output{}.write(toUtf8(game::importHistory(history, *source)) + '\n');
}

void writeReport(const Flags& flags, const Content& content, game::Languages& languages) {
    const game::Folders folders = foldersToRead(flags, content);
    const settings::Settings usual = loadSettings(flags, content).values();
    languages.show(languageFlag(flags, content.assets).value_or(usual.language));
    const std::string& usualLayout = usual.layout;
    game::Trainer layouts{folders.assets, std::nullopt};
    game::writeReport(fromHistory(folders.data,
                                  [&](auto& database) {
                                      return game::readOverview(
                                          database, history::storedProfileNames(database),
                                          flags.date(), layouts, usualLayout);
                                  }),
                      *flags.report);
}

}  // namespace

std::string settingsInForce(const Flags& flags, const Content& content) {
    settings::SettingsFile settings = loadSettings(flags, content);
    if (flags.profile) {
        const std::string name = history::checkedProfileName(*flags.profile);
        settings.layOver(fromHistory(foldersFor(flags, content).data, [&](auto& database) {
            return game::ownSettingsIn(
                history::readNotes(database, history::storedName(database, name)));
        }));
    }
    if (const auto language = languageFlag(flags, content.assets)) {
        settings.unsaved().language = *language;
    }
    return settings.printed();
}

void exportHistory(const Flags& flags, const Content& content) {
    // Read first, so that a failure leaves an earlier export whole.
    const std::string table = history::historyAsCsv(foldersToRead(flags, content).data);
    Output{*flags.exportHistory}.write(table);
}

void importAndReport(const Flags& flags, const Content& content) {
    if (flags.report) {
        game::reportFormOf(*flags.report);
    }
    game::Languages languages{content.assets, systemLanguagesFor(flags),
                              languageFlag(flags, content.assets).value_or(game::kEnglishCode)};
    if (flags.importHistory) {
        importHistory(flags, content);
    }
    if (flags.report) {
        writeReport(flags, content, languages);
    }
}

}  // namespace qd::app
