#pragma once

#include "content/zones/section.hpp"
#include "scene/zone_look.hpp"

namespace qd {

/// `sprites` are the names that the file may use.
ZoneLook readZoneLook(const ZoneSections& sections, NameList sprites);

}  // namespace qd
