#include "store/history_writer.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <utility>

#include "store/history_tables.hpp"

namespace qd {

HistoryWriter::HistoryWriter(const std::optional<std::filesystem::path>& file) {
    if (file) {
        file_ = *file;
        openFile();
    } else {
        openMemory();
    }
    thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
}

HistoryWriter::~HistoryWriter() {
    // A last try, in case the disk has room by now.
    post([this] { commitBacklog(); });
}

std::future<Profile> HistoryWriter::read(const std::string& profile) {
    const auto promise = std::make_shared<std::promise<Profile>>();
    std::future<Profile> future = promise->get_future();
    post([this, promise, profile] {
        try {
            const SQLite::Transaction snapshot{*database_};
            promise->set_value(readProfile(*database_, profile));
        } catch (const std::exception& fault) {
            // Saving on top of what could not be read would hide the loss.
            report(causeOf(fault));
            openMemory();
            promise->set_value({});
        }
    });
    return future;
}

void HistoryWriter::write(Change change, Retry retry) {
    post(
        [this, change = std::move(change), retry] {
            backlog_.push_back(change);
            commitBacklog();
            if (retry == Retry::No && !backlog_.empty()) {
                backlog_.pop_back();
            }
        },
        retry);
}

std::optional<std::string> HistoryWriter::trouble() const {
    const std::scoped_lock lock{mutex_};
    return trouble_;
}

bool HistoryWriter::isBusy() const {
    const std::scoped_lock lock{mutex_};
    return !jobs_.empty();
}

void HistoryWriter::waitUntilIdle() const {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void HistoryWriter::post(std::function<void()> job, Retry retry) {
    const std::scoped_lock lock{mutex_};
    // The first job may be under way.
    if (std::exchange(lastPosted_, retry) == Retry::No && retry == Retry::No && jobs_.size() > 1) {
        jobs_.pop_back();
    }
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void HistoryWriter::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        std::function<void()> job = std::move(jobs_.front());
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
        jobs_.pop_front();
        changed_.notify_all();
    }
}

void HistoryWriter::openFile() {
    try {
        // If this fails then so does the opening, which says why.
        std::error_code ignored;
        std::filesystem::create_directories(file_.parent_path(), ignored);
        database_ = openHistory(file_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        migrateHistory(*database_, historyMigrations());
        profileNames_ = readProfileNames(*database_);
        if (sqlite3_db_readonly(database_->getHandle(), "main") == 1) {
            report(causeOf(SQLite::Exception{"", SQLITE_READONLY}));
        }
    } catch (const std::exception& fault) {
        report(causeOf(fault));
        openMemory();
    }
}

void HistoryWriter::openMemory() {
    database_ = openHistory(":memory:", SQLite::OPEN_READWRITE);
    migrateHistory(*database_, historyMigrations());
    inMemory_ = true;
}

void HistoryWriter::commitBacklog() {
    if (backlog_.empty()) {
        return;
    }
    try {
        // This reads the whole file, so it waits until there is something to write.
        if (!checked_) {
            checkHistory(*database_);
            checked_ = true;
        }
        for (; !backlog_.empty(); backlog_.pop_front()) {
            SQLite::Transaction transaction{*database_, SQLite::TransactionBehavior::IMMEDIATE};
            // A newer copy of the game may have migrated the file since it was opened.
            historyVersion(*database_);
            backlog_.front()(*database_);
            transaction.commit();
        }
        if (!inMemory_) {
            const std::scoped_lock lock{mutex_};
            trouble_.reset();
        }
    } catch (const std::exception& fault) {
        report(causeOf(fault));
        if (isDamage(fault)) {
            openMemory();
        }
    }
}

void HistoryWriter::report(const std::string& cause) {
    const std::string sentence = "Cannot save your runs: " + cause + ".";
    if (trouble() != sentence) {
        spdlog::warn("{} {} is left as it is.", sentence, file_.string());
        const std::scoped_lock lock{mutex_};
        trouble_ = sentence;
    }
}

}  // namespace qd
