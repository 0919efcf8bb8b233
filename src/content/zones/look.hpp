#pragma once

#include "content/zones/section.hpp"
#include "scene/zone_look.hpp"

namespace qd::content {

/// `sprites` are the names that the file may use.
ZoneLook readZoneLook(const ZoneSections& sections, NameList sprites);

}  // namespace qd::content
