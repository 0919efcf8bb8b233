#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "run/acts/act.hpp"

namespace qd::content {

/// The format is in docs/making/acts.md. Throws `BadInput`, with the file, the line and what is
/// allowed.
std::shared_ptr<const run::Act> loadAct(const std::filesystem::path& file,
                                        std::span<const run::ZoneRules> zones);

/// Every `.ini` file in `folder`, in the order of their names.
std::vector<std::shared_ptr<const run::Act>> loadActs(const std::filesystem::path& folder,
                                                      std::span<const run::ZoneRules> zones);

}  // namespace qd::content
