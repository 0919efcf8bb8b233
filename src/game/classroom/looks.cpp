#include "game/classroom/looks.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/errors.hpp"
#include "game/classroom/names.hpp"
#include "history/roster.hpp"

namespace qd::game {
namespace {

constexpr std::size_t kRunners = namesOf(Runner{}).size();
constexpr std::size_t kTints = namesOf(Tint{}).size();

history::NoteName runnerNote() {
    return {history::Topic::Look, "runner"};
}
history::NoteName tintNote() {
    return {history::Topic::Look, "colour"};
}

/// Goes through every pair, and changes both parts from one to the next.
Look lookNumber(std::size_t number) {
    return {static_cast<Runner>((number + number / kTints) % kRunners),
            static_cast<Tint>(number % kTints)};
}

/// For a profile that has never been given one. It is the same on every computer.
Look lookByName(const std::string& name) {
    std::size_t number = 0;
    for (const char32_t letter : toText(name)) {
        number = (number * 7 + letter) % (kRunners * kTints);
    }
    return lookNumber(name == history::kFirstProfile ? 0 : number);
}

void writeLook(SQLite::Database& database, const Member& member) {
    writeNote(database, member.name, runnerNote(), std::string{nameOf(member.look.runner)});
    writeNote(database, member.name, tintNote(), std::string{nameOf(member.look.tint)});
}

Look rarestLook(const std::vector<Member>& members) {
    std::vector<Look> looks(kRunners * kTints);
    std::ranges::generate(looks, [next = std::size_t{}]() mutable { return lookNumber(next++); });
    return std::ranges::min(
        looks, {}, [&](Look look) { return std::ranges::count(members, look, &Member::look); });
}

}  // namespace

std::vector<Member> readMembers(SQLite::Database& database, std::vector<std::string> names) {
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair{plainName(toText(name)), name};
    });
    std::vector<Member> members;
    for (const std::string& name : names) {
        history::Notes notes = history::readNotes(database, name);
        const Look usual = lookByName(name);
        members.push_back({name,
                           {fromName<Runner>(notes[runnerNote()]).value_or(usual.runner),
                            fromName<Tint>(notes[tintNote()]).value_or(usual.tint)}});
    }
    return members;
}

std::vector<Member> membersOf(history::History& history) {
    std::vector<Member> members;
    for (const std::string& name : history.profileNames()) {
        members.push_back({name, lookByName(name)});
    }
    // The game plays on through trouble with the file, and must not wait for it again.
    try {
        if (!history.trouble()) {
            history.consult(
                [&](auto& database) { members = readMembers(database, history.profileNames()); });
        }
    } catch (const BadInput& cause) {
        spdlog::warn("{}", cause.what());
    }
    return members;
}

void setLook(history::History& history, const Member& member) {
    history.rework([&](auto& database) { writeLook(database, member); }, history.profileName());
}

void rename(history::History& history, const Member& member, const std::string& name) {
    history.rework(
        [&](auto& database) {
            writeLook(database, member);
            history::renameProfile(database, member.name, name);
        },
        member.name == history.profileName() ? history::checkedProfileName(name)
                                             : history.profileName());
}

int addMembers(history::History& history, const std::vector<std::string>& names) {
    std::vector<Member> members = membersOf(history);
    int added = 0;
    history.rework(
        [&](auto& database) {
            for (const std::string& name : names) {
                if (history::enrol(database, name)) {
                    members.push_back({history::checkedProfileName(name), rarestLook(members)});
                    writeLook(database, members.back());
                    ++added;
                }
            }
        },
        history.profileName());
    return added;
}

}  // namespace qd::game
