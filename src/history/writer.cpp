#include "history/writer.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <utility>

#include "core/errors.hpp"
#include "core/private_folder.hpp"
#include "history/tables.hpp"
#include "history/trouble.hpp"

namespace qd::history {
namespace {

constexpr auto kRetryEvery = 5s;

bool isReadOnly(const SQLite::Database& database) {
    return sqlite3_db_readonly(database.getHandle(), "main") == 1;
}

}  // namespace

Writer::Writer(const std::optional<std::filesystem::path>& file) {
    if (file) {
        file_ = *file;
        attempt([this] {
            openFile();
            profileNames_ = readProfileNames(*database_);
        });
        if (!database_ && standIn_) {
            attempt([this] { profileNames_ = readProfileNames(*standIn_); });
        }
    } else {
        openMemory();
    }
    thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
}

Writer::~Writer() {
    // A last try, in case the disk has room by now.
    retryNow();
}

void Writer::retryNow() {
    post([this] { commitBacklog(); });
}

std::future<Profile> Writer::read(const std::string& profile) {
    const auto promise = std::make_shared<std::promise<Profile>>();
    std::future<Profile> future = promise->get_future();
    post([this, promise, profile] {
        Profile read;
        // The game waits for this, so it does not wait for a locked file a second time.
        if (SQLite::Database* const source = database_ ? database_.get() : standIn_.get()) {
            attempt([&] {
                const SQLite::Transaction snapshot{*source};
                read = readProfile(*source, storedName(*source, profile));
            });
        }
        promise->set_value(std::move(read));
    });
    return future;
}

void Writer::write(Change change, Retry retry) {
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

void Writer::await(const Change& work, Access access) {
    std::packaged_task<void()> task{[&] {
        commitBacklog();
        const bool writes = access == Access::Write;
        if (const auto cause = trouble(); cause && (inMemory_ || (writes && !backlog_.empty()))) {
            throw BadInput{*cause};
        }
        if (writes || (!database_ && !standIn_)) {
            prepareToWrite();
        }
        SQLite::Database& database = database_ ? *database_ : *standIn_;
        SQLite::Transaction transaction{database, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                         : SQLite::TransactionBehavior::DEFERRED};
        versionOf(database);
        work(database);
        transaction.commit();
    }};
    std::future<void> outcome = task.get_future();
    post([&task] { task(); });
    waitUntilIdle();
    try {
        outcome.get();
    } catch (const BadInput&) {
        throw;
    } catch (const std::exception& fault) {
        throw BadInput{troubleOf(fault)};
    }
}

std::optional<std::string> Writer::trouble() const {
    const std::scoped_lock lock{mutex_};
    return trouble_;
}

bool Writer::isBusy() const {
    const std::scoped_lock lock{mutex_};
    return !jobs_.empty();
}

void Writer::waitUntilIdle() const {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Writer::post(std::function<void()> job, Retry retry) {
    const std::scoped_lock lock{mutex_};
    // The first job may be under way.
    if (std::exchange(lastPosted_, retry) == Retry::No && retry == Retry::No && jobs_.size() > 1) {
        jobs_.pop_back();
    }
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void Writer::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    const auto hasJob = [this] { return !jobs_.empty(); };
    while (hasJob() || !stop.stop_requested()) {
        if (!backlog_.empty() && !changed_.wait_for(lock, stop, kRetryEvery, hasJob)) {
            jobs_.emplace_back([this] { commitBacklog(); });
        } else if (!changed_.wait(lock, stop, hasJob)) {
            return;
        }
        std::function<void()> job = std::move(jobs_.front());
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
        jobs_.pop_front();
        changed_.notify_all();
    }
}

void Writer::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& fault) {
        report(fault);
        // Saving on top of what could not be read would hide the loss.
        if (!mayClear(fault)) {
            openMemory();
        }
    }
}

void Writer::openFile() {
    makePrivateFolder(file_.parent_path());
    auto database = openDatabase(file_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    const bool holdsRuns = versionOf(*database) > 0;
    try {
        migrate(*database, migrations());
    } catch (const std::exception& fault) {
        if (holdsRuns && mayClear(fault) && !standIn_) {
            standIn_ = migratedCopyOf(*database);
        }
        throw;
    }
    database_ = std::move(database);
    standIn_.reset();
    if (isReadOnly(*database_)) {
        report(SQLite::Exception{"", SQLITE_READONLY});
    }
}

void Writer::openMemory() {
    database_ = openDatabase(":memory:", SQLite::OPEN_READWRITE);
    migrate(*database_, migrations());
    inMemory_ = true;
}

void Writer::prepareToWrite() {
    // SQLite never finds out that a file which it opened as read-only has become writable.
    if (!database_ || isReadOnly(*database_)) {
        openFile();
    }
    // This reads the whole file, so it waits until there is something to write.
    if (!checked_) {
        checkIntegrity(*database_);
        checked_ = true;
    }
}

void Writer::commitBacklog() {
    if (backlog_.empty()) {
        return;
    }
    attempt([this] {
        prepareToWrite();
        for (; !backlog_.empty(); backlog_.pop_front()) {
            SQLite::Transaction transaction{*database_, SQLite::TransactionBehavior::IMMEDIATE};
            // A newer copy of the game may have migrated the file since it was opened.
            versionOf(*database_);
            backlog_.front()(*database_);
            transaction.commit();
        }
        if (!inMemory_) {
            const std::scoped_lock lock{mutex_};
            trouble_.reset();
        }
    });
}

void Writer::report(const std::exception& fault) {
    const std::string sentence = troubleOf(fault);
    if (trouble() != sentence) {
        spdlog::warn("Cannot save your runs: {}. {} is left as it is.", causeOf(fault),
                     file_.string());
        const std::scoped_lock lock{mutex_};
        trouble_ = sentence;
    }
}

}  // namespace qd::history
