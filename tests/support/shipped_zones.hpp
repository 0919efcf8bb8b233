#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "content/zones/zone.hpp"

namespace qd {

/// In the order of the cycle.
inline const std::vector<run::ZoneRules>& shippedZoneRules() {
    static const auto kRules =
        content::rulesOf(content::loadZones(QUILLDASH_CHECKOUT "/assets/zones"));
    return kRules;
}

inline ZoneId shippedZone(std::string_view name) {
    const std::vector<run::ZoneRules>& zones = shippedZoneRules();
    const auto found = std::ranges::find(zones, name, &run::ZoneRules::name);
    if (found == zones.end()) {
        throw std::invalid_argument{"no zone is called " + std::string{name}};
    }
    return static_cast<ZoneId>(found - zones.begin());
}

inline std::vector<ZoneId> everyShippedZone() {
    std::vector<ZoneId> zones(shippedZoneRules().size());
    std::ranges::transform(shippedZoneRules(), zones.begin(),
                           [](const run::ZoneRules& zone) { return shippedZone(zone.name); });
    return zones;
}

}  // namespace qd
