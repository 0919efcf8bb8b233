#pragma once

#include "scene/zone_look.hpp"
#include "store/zone_section.hpp"

namespace qd {

/// `sprites` are the names that the file may use.
ZoneLook readZoneLook(const ZoneSections& sections, NameList sprites);

}  // namespace qd
