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
std::optional<KindName> findHazard(std::string_view name);

std::vector<std::string_view> bossNames();
std::optional<KindName> findBoss(std::string_view name);

}  // namespace qd::run
