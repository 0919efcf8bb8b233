#pragma once

#include <filesystem>
#include <vector>

#include "run/course/zone_rules.hpp"
#include "scene/zone_look.hpp"

namespace qd::content {

/// One file of `assets/zones`. The format is in docs/making/zones.md.
struct Zone {
    run::ZoneRules rules;
    ZoneLook look;
};

/// Every `.ini` file in `folder`, in the order of the cycle, so a `ZoneId` is an index into them.
/// Names are checked against the `sprites` and `music` folders beside it. Throws
/// `BadInput`, with the file, the line and what is allowed, if one is broken or there is none.
std::vector<Zone> loadZones(const std::filesystem::path& folder);

std::vector<run::ZoneRules> rulesOf(const std::vector<Zone>& zones);
std::vector<ZoneLook> looksOf(const std::vector<Zone>& zones);

}  // namespace qd::content
