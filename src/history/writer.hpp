#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "history/profile.hpp"
#include "history/schema.hpp"

namespace qd::history {

/// The thread that owns a history's database. Jobs are posted by the update thread and done in
/// order. While the file is out of reach, changes wait and are tried again. One that can never be
/// used is set aside for a database in memory.
class Writer {
public:
    using Change = std::function<void(SQLite::Database&)>;
    /// Whether a change that failed is tried again before the next one. One that is not also gives
    /// way to the next such change, if that comes while it waits, so a slow disk piles nothing up.
    enum class Retry : std::uint8_t { No, Yes };

    explicit Writer(const std::optional<std::filesystem::path>& file);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer();

    /// As they were at the start, the one to start with first.
    const std::vector<std::string>& profileNames() const { return profileNames_; }
    std::future<Profile> read(const std::string& profile);
    /// Makes the change in one transaction.
    void write(Change change, Retry retry);
    enum class Access : std::uint8_t { Read, Write };
    /// Does the work in one transaction, after all that was posted, and waits. It is tried once.
    /// Throws `BadInput` if it fails.
    void await(const Change& work, Access access);
    /// Tries the changes that failed again now.
    void retryNow();

    std::optional<std::string> trouble() const;
    bool isBusy() const;
    void waitUntilIdle() const;

private:
    void post(std::function<void()> job, Retry retry = Retry::Yes);
    void work(const std::stop_token& stop);
    /// Reports a failure instead of throwing it.
    void attempt(const std::function<void()>& work);
    void openFile();
    void openMemory();
    void prepareToWrite();
    void commitBacklog();
    void report(const std::exception& fault);

    std::vector<std::string> profileNames_;

    // The writer's own, once it has started.
    std::filesystem::path file_;
    /// Null until the file could be opened.
    std::unique_ptr<SQLite::Database> database_;
    /// What is read while an older file cannot be migrated, as on a full or read-only disk.
    std::unique_ptr<SQLite::Database> standIn_;
    std::deque<Change> backlog_;
    bool checked_ = false;
    bool inMemory_ = false;

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    /// A job stays here until it is done.
    std::deque<std::function<void()>> jobs_;
    Retry lastPosted_ = Retry::Yes;
    std::optional<std::string> trouble_;

    std::jthread thread_;
};

}  // namespace qd::history
