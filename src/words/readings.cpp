#include "words/readings.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "core/errors.hpp"
#include "core/names.hpp"
#include "core/text_file.hpp"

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

}  // namespace qd::words
