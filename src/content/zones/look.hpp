#pragma once

#include "content/reading/sections.hpp"
#include "scene/zone_look.hpp"

namespace qd::content {

/// `sprites` are the names that the file may use.
ZoneLook readZoneLook(const FileSections& sections, NameList sprites);

}  // namespace qd::content
