#pragma once

#include <filesystem>

namespace qd::platform {

std::filesystem::path homeFolder();

}  // namespace qd::platform
