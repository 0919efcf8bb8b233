#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "core/text/text_file.hpp"

namespace qd::app {

using Json = nlohmann::json;

/// The events of one name in what `--events` has written, leaving out a line that is half written.
inline std::vector<Json> eventsCalled(std::string_view name, std::string_view lines) {
    std::vector<Json> found;
    for (const std::string_view line : linesOf(lines.substr(0, lines.rfind('\n') + 1))) {
        if (Json event = Json::parse(line); event.at("event") == name) {
            found.push_back(std::move(event));
        }
    }
    return found;
}

}  // namespace qd::app
