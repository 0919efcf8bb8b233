#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "core/names.hpp"

namespace qd::run {

/// The row of an obstacle, enemy or boss table with this name, or null.
template <typename Table>
constexpr const typename Table::value_type* findRow(const Table& table, std::string_view name) {
    const auto row =
        std::ranges::find_if(table, [name](const auto& spec) { return spec.kind.text == name; });
    return row == table.end() ? nullptr : &*row;
}

/// The obstacles and enemies that a zone's file may name.
std::vector<std::string_view> hazardNames();
std::vector<std::string_view> bossNames();

/// The same name as it is kept in its table, so that it outlives the file.
inline std::optional<KindName> findName(const std::vector<std::string_view>& names,
                                        std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional{KindName{*found}};
}

}  // namespace qd::run
