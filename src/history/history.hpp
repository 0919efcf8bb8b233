#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "history/profile.hpp"

namespace qd::history {

class Writer;

/// The players' runs. It belongs to the update thread, and answers from memory while a thread of
/// its own does the writing. Trouble with the disk never throws: see `trouble`.
class History {
public:
    /// Without a folder, nothing outlives the program. Without a name, the profile is the one last
    /// chosen. Throws `BadInput` for a name that is blank or too long.
    explicit History(const std::optional<std::filesystem::path>& folder,
                     const std::optional<std::string>& name = std::nullopt);
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    /// Finishes the writing.
    ~History();

    const std::string& profileName() const { return name_; }
    const std::vector<std::string>& profileNames() const { return names_; }
    /// The first call after a choice of profile waits until it has been read.
    const Profile& profile() const { return loaded(); }
    /// Makes the profile if no name matches in any letter case, and remembers the choice.
    void chooseProfile(const std::string& name);

    /// Keeps a run that is still going, and has a key. The history's thread calls `describe`,
    /// unless a later save has come by then.
    void saveSoFar(std::function<PlayedRun()> describe);
    /// Keeps a run that has ended or been left, and learns from it. Call it once for a run.
    /// One with no key is never stored.
    void saveEnded(PlayedRun run);
    void markSolved(const std::string& level);
    /// The caller knows what is unlocked, and which mission may be swapped.
    void chooseOutfit(Outfit outfit);
    void swapMission(const std::string& mission);

    /// Empty if there is none.
    std::string note(const NoteName& name) const;
    /// An empty value removes it.
    void setNote(const NoteName& name, const std::string& value);
    /// Changes the profile at once in memory, and later in the file, in one transaction on the
    /// writer's thread, so `onDisk` must hold values of its own.
    void change(const std::function<void(Profile&)>& inMemory,
                std::function<void(SQLite::Database&, const std::string& profile)> onDisk);

    /// Runs `work` on the file in one transaction and waits for it. Throws `BadInput`, with
    /// nothing changed, if it fails.
    void consult(const std::function<void(SQLite::Database&)>& work);
    /// The same for work that changes profiles. Afterwards the profile is `name`, if that is there.
    void rework(const std::function<void(SQLite::Database&)>& work, const std::string& name);

    /// A sentence for the player, while runs are not being saved.
    std::optional<std::string> trouble() const;
    /// Whether `trouble` may yet change without another save.
    bool isSaving() const;
    void waitUntilSaved() const;
    /// Tries once more whatever could not be saved, and waits.
    void saveNow();

private:
    void switchTo(const std::string& name);
    std::optional<std::string> owner() const;
    Profile& loaded() const;

    std::unique_ptr<Writer> writer_;
    std::string name_;
    /// The file could not say at the start whose runs these are, so it is asked at each save.
    bool nameIsGuessed_ = false;
    std::vector<std::string> names_;
    mutable std::future<Profile> loading_;
    mutable Profile profile_;
};

std::filesystem::path historyFileIn(const std::filesystem::path& folder);

}  // namespace qd::history
