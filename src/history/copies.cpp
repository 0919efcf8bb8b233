#include "history/copies.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/scratch_folder.hpp"
#include "history/history.hpp"
#include "history/roster.hpp"
#include "history/tables.hpp"
#include "history/trouble.hpp"

namespace qd::history {
namespace {

namespace fs = std::filesystem;

/// SQLite undoes a save that was cut short by writing to the file, so it is given a copy.
fs::path copyInto(const ScratchFolder& scratch, const fs::path& file) {
    for (const char* ending : {"", "-journal"}) {
        const fs::path to = historyFileIn(scratch.path()) += ending;
        if (const fs::path from = fs::path{file} += ending; exists(from)) {
            copy_file(from, to);
            permissions(to, fs::perms::owner_write, fs::perm_options::add);
        }
    }
    return historyFileIn(scratch.path());
}

std::unique_ptr<SQLite::Database> checkedCopyOf(const fs::path& file) {
    if (!is_regular_file(file)) {
        throw std::runtime_error{"there is no such file"};
    }
    if (file_size(file) > kLargestImportMegabytes << 20U) {
        throw std::runtime_error{
            fmt::format("it is larger than the limit of {} MB", kLargestImportMegabytes)};
    }
    const ScratchFolder scratch;
    const auto source = openDatabase(copyInto(scratch, file), SQLite::OPEN_READWRITE);
    if (versionOf(*source) == 0) {
        throw std::runtime_error{"the file holds no history"};
    }
    checkIntegrity(*source);
    auto copy = migratedCopyOf(*source);
    // What the game could not read must not get into its own history.
    for (const std::string& name : readProfileNames(*copy)) {
        checkedProfileName(name);
        readProfile(*copy, name);
    }
    return copy;
}

}  // namespace

std::unique_ptr<SQLite::Database> openToRead(const fs::path& folder) {
    const fs::path file = historyFileIn(folder);
    // Opened for writing where that is allowed, so that SQLite can undo a save cut short.
    auto database = exists(file) ? openDatabase(file, SQLite::OPEN_READWRITE) : nullptr;
    if (!database || versionOf(*database) == 0) {
        database = openDatabase(":memory:", SQLite::OPEN_READWRITE);
    }
    return versionOf(*database) < std::ssize(migrations()) ? migratedCopyOf(*database)
                                                           : std::move(database);
}

std::unique_ptr<SQLite::Database> copyToImport(const fs::path& file) {
    try {
        std::error_code ignored;
        return checkedCopyOf(is_directory(file, ignored) ? historyFileIn(file) : file);
    } catch (const std::exception& fault) {
        throw BadInput{
            toUtf8(tr("Cannot import {file}: {cause}. Nothing has changed.",
                      {{"file", asOneLine(file.string())}, {"cause", asOneLine(causeOf(fault))}}))};
    }
}

}  // namespace qd::history
