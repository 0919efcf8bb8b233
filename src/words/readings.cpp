#include "words/readings.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "core/errors.hpp"
#include "core/names.hpp"
#include "core/text/text_file.hpp"

namespace qd::words {
namespace {

constexpr std::string_view kReadingsFile = ".readings.json";

/// Only what is well formed: objects of strings.
nlohmann::json readingsIn(const std::filesystem::path& folder) {
    using Stored = std::map<std::string, std::map<std::string, std::string>>;
    try {
        return nlohmann::json::parse(readTextFile(folder / kReadingsFile)).get<Stored>();
    } catch (const BadInput&) {
        return nlohmann::json::object();
    } catch (const nlohmann::json::exception&) {
        return nlohmann::json::object();
    }
}

}  // namespace

Reading Readings::of(const std::filesystem::path& list) const {
    const nlohmann::json own = readingsIn(folder_).value(keyOf(list), nlohmann::json::object());
    if (own.contains("column")) {
        return {.column = own.at("column").get<std::string>()};
    }
    return {.split = fromName<Split>(own.value("split", ""))};
}

void Readings::remember(const std::filesystem::path& list, const Reading& reading) const {
    if (of(list) == reading) {
        return;
    }
    nlohmann::json all = readingsIn(folder_);
    all.erase(keyOf(list));
    if (reading.column) {
        all[keyOf(list)]["column"] = *reading.column;
    } else if (reading.split) {
        all[keyOf(list)]["split"] = std::string{nameOf(*reading.split)};
    }
    replaceTextFile(folder_ / kReadingsFile, all.dump(2));
}

/// A list in the folder goes by its name alone, so that the folder can be moved.
std::string Readings::keyOf(const std::filesystem::path& list) const {
    std::error_code ignored;
    const std::filesystem::path whole = absolute(list, ignored).lexically_normal();
    return writableName(equivalent(whole.parent_path(), folder_, ignored) ? whole.filename()
                                                                          : whole);
}

Reading nextReading(const Reading& now, const std::function<WordList(const Reading&)>& read) {
    const auto attempt = [&read](const Reading& reading) {
        try {
            return read(reading);
        } catch (const BadInput&) {
            return WordList{};
        }
    };
    const WordList byRules = attempt({});
    std::vector<Reading> ways(1);
    for (const Column& column : byRules.otherColumns) {
        ways.push_back({column.name.empty() ? std::to_string(column.number) : toUtf8(column.name)});
    }
    // A header leaves no doubt that it is a table.
    if (byRules.heading.empty()) {
        ways.insert(ways.end(), {{{}, Split::Lines}, {{}, Split::Commas}, {{}, Split::Spaces}});
    }
    const std::vector<Text> present = attempt(now).entries;
    if (const auto place = std::ranges::find(ways, now); place != ways.end()) {
        std::ranges::rotate(ways, place + 1);
    }
    const auto next = std::ranges::find_if(ways, [&](const Reading& way) {
        const std::vector<Text> entries = attempt(way).entries;
        return !entries.empty() && entries != present;
    });
    return next != ways.end() ? *next : now;
}

}  // namespace qd::words
