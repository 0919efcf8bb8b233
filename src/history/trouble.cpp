#include "history/trouble.hpp"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <optional>

namespace qd::history {
namespace {

int sqliteCodeOf(const std::exception& fault) {
    const auto* const sqlite = dynamic_cast<const SQLite::Exception*>(&fault);
    constexpr int kPrimaryCodeBits = 0xFF;
    return sqlite == nullptr ? SQLITE_OK : sqlite->getErrorCode() & kPrimaryCodeBits;
}

/// A lock that the file system refuses, as opposed to one that someone else holds.
bool isLockFailure(const std::exception& fault) {
    constexpr std::array kCodes{SQLITE_IOERR_LOCK, SQLITE_IOERR_RDLOCK, SQLITE_IOERR_UNLOCK,
                                SQLITE_IOERR_CHECKRESERVEDLOCK};
    const auto* const sqlite = dynamic_cast<const SQLite::Exception*>(&fault);
    return sqlite != nullptr && std::ranges::count(kCodes, sqlite->getExtendedErrorCode()) > 0;
}

/// Each has its cause between a colon and a full stop, where `causeOf` finds it.
std::optional<Message> sentenceFor(const std::exception& fault) {
    if (const auto* const unusable = dynamic_cast<const UnusableFile*>(&fault)) {
        return unusable->sentence;
    }
    if (isLockFailure(fault)) {
        return message(
            "Cannot save your runs: the history file cannot be locked, as happens on network "
            "drives. Start the game with --data-dir and a folder on this computer.");
    }
    switch (sqliteCodeOf(fault)) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return kDamaged;
        case SQLITE_FULL:
            return message("Cannot save your runs: the disk is full.");
        case SQLITE_IOERR:
            return message("Cannot save your runs: the disk is full or failing.");
        case SQLITE_READONLY:
            return message("Cannot save your runs: the history file or its folder is read-only.");
        case SQLITE_CANTOPEN:
        case SQLITE_PERM:
            return message("Cannot save your runs: the data folder cannot be written to.");
        case SQLITE_BUSY:
            return message(
                "Cannot save your runs: another program or a network drive has locked the history "
                "file. On a network drive, start the game with --data-dir and a folder on this "
                "computer.");
        default:
            return std::nullopt;
    }
}

}  // namespace

std::string troubleOf(const std::exception& fault) {
    return toUtf8(tr(sentenceFor(fault).value_or(message("Cannot save your runs: {cause}.")),
                     {{"cause", asOneLine(fault.what())}}));
}

std::string causeOf(const std::exception& fault) {
    const auto sentence = sentenceFor(fault);
    if (!sentence) {
        return fault.what();
    }
    const std::string_view cause = sentence->english.substr(sentence->english.find(": ") + 2);
    return std::string{cause.substr(0, cause.size() - 1)};
}

bool mayClear(const std::exception& fault) {
    constexpr std::array kPassing{SQLITE_BUSY,     SQLITE_LOCKED,   SQLITE_FULL, SQLITE_IOERR,
                                  SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM, SQLITE_NOMEM};
    return std::ranges::count(kPassing, sqliteCodeOf(fault)) > 0;
}

}  // namespace qd::history
