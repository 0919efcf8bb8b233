#include "history/history.hpp"

#include <utility>

#include "history/adventure/tables.hpp"
#include "history/roster.hpp"
#include "history/tables.hpp"
#include "history/writer.hpp"

namespace qd::history {
namespace {

std::string profileToStartWith(const std::vector<std::string>& names) {
    return names.empty() ? kFirstProfile : names.front();
}

template <typename Write>
Writer::Change changeTo(std::optional<std::string> profile, Write write) {
    return [profile = std::move(profile), write = std::move(write)](SQLite::Database& database) {
        write(database, profile ? storedName(database, *profile)
                                : profileToStartWith(readProfileNames(database)));
    };
}

}  // namespace

History::History(const std::optional<std::filesystem::path>& folder,
                 const std::optional<std::string>& name)
    : writer_{std::make_unique<Writer>(folder ? std::optional{historyFileIn(*folder)}
                                              : std::nullopt)},
      names_{writer_->profileNames()} {
    const bool guessed = !name && names_.empty() && trouble();
    switchTo(name.value_or(profileToStartWith(names_)));
    nameIsGuessed_ = guessed;
}

History::~History() = default;

void History::chooseProfile(const std::string& name) {
    switchTo(name);
    writer_->write(changeTo(owner(), writeChoice), Writer::Retry::Yes);
}

void History::saveSoFar(std::function<PlayedRun()> describe) {
    writer_->write(changeTo(owner(),
                            [describe = std::move(describe)](auto& database, const auto& name) {
                                writeRun(database, name, describe());
                            }),
                   Writer::Retry::No);
}

void History::saveEnded(PlayedRun run) {
    if (run.result.keys.empty()) {
        return;
    }
    loaded().add(run);
    writer_->write(changeTo(owner(),
                            [run = std::move(run)](auto& database, const auto& name) {
                                writeRun(database, name, run);
                                writeLearning(database, name, run);
                            }),
                   Writer::Retry::Yes);
}

void History::markSolved(const std::string& level) {
    if (!profile().solvedLevels.contains(level)) {
        change([&](Profile& profile) { profile.solvedLevels.insert(level); },
               [level](auto& database, const auto& name) { writeSolved(database, name, level); });
    }
}

void History::chooseOutfit(Outfit outfit) {
    change([&](Profile& profile) { profile.progress.outfit = outfit; },
           [outfit](auto& database, const auto& name) { writeOutfit(database, name, outfit); });
}

void History::swapMission(const std::string& mission) {
    change([&](Profile& profile) { profile.progress.swapAway(mission); },
           [mission](auto& database, const auto& name) { writeSwap(database, name, mission); });
}

std::string History::note(const NoteName& name) const {
    const auto found = profile().notes.find(name);
    return found != profile().notes.end() ? found->second : std::string{};
}

void History::setNote(const NoteName& name, const std::string& value) {
    if (note(name) == value) {
        return;
    }
    change(
        [&](Profile& profile) {
            if (value.empty()) {
                profile.notes.erase(name);
            } else {
                profile.notes[name] = value;
            }
        },
        [name, value](auto& database, const auto& profile) {
            writeNote(database, profile, name, value);
        });
}

void History::change(const std::function<void(Profile&)>& inMemory,
                     std::function<void(SQLite::Database&, const std::string& profile)> onDisk) {
    inMemory(loaded());
    writer_->write(changeTo(owner(),
                            [onDisk = std::move(onDisk)](auto& database, const auto& name) {
                                addProfile(database, name);
                                onDisk(database, name);
                            }),
                   Writer::Retry::Yes);
}

void History::consult(const std::function<void(SQLite::Database&)>& work) {
    writer_->await(work, Writer::Access::Read);
}

void History::rework(const std::function<void(SQLite::Database&)>& work, const std::string& name) {
    std::vector<std::string> names;
    writer_->await(
        [&](SQLite::Database& database) {
            addProfile(database, storedName(database, name_));
            work(database);
            names = readProfileNames(database);
        },
        Writer::Access::Write);
    names_ = std::move(names);
    const std::string next = findProfile(names_, name).value_or(profileToStartWith(names_));
    name_.clear();
    switchTo(next);
}

std::optional<std::string> History::trouble() const {
    return writer_->trouble();
}

bool History::isSaving() const {
    return writer_->isBusy();
}

void History::waitUntilSaved() const {
    writer_->waitUntilIdle();
}

void History::saveNow() {
    writer_->retryNow();
    waitUntilSaved();
}

void History::switchTo(const std::string& name) {
    const std::string wanted = checkedProfileName(name);
    const auto known = findProfile(names_, wanted);
    const std::string chosen = known ? *known : names_.emplace_back(wanted);
    nameIsGuessed_ = false;
    if (chosen != name_) {
        name_ = chosen;
        loading_ = writer_->read(name_);
    }
}

std::optional<std::string> History::owner() const {
    return nameIsGuessed_ ? std::nullopt : std::optional{name_};
}

Profile& History::loaded() const {
    if (loading_.valid()) {
        profile_ = loading_.get();
    }
    return profile_;
}

std::filesystem::path historyFileIn(const std::filesystem::path& folder) {
    return folder / "history.sqlite";
}

}  // namespace qd::history
