#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace qd::run {

/// The row of an obstacle, enemy or boss table with this name, or null.
template <typename Table>
constexpr const typename Table::value_type* findRow(const Table& table, std::string_view name) {
    const auto row =
        std::ranges::find_if(table, [name](const auto& spec) { return spec.kind.text == name; });
    return row == table.end() ? nullptr : &*row;
}

/// The obstacles and enemies that a zone's file may name. The names outlive any file.
std::vector<std::string_view> hazardNames();
std::vector<std::string_view> bossNames();

}  // namespace qd::run
