#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace qd::words {

/// A row of a table, with at least one cell filled.
struct TableRow {
    /// Where it starts, from 1.
    std::size_t line{};
    std::vector<std::string> cells;
    /// Its one cell is the whole line, which starts with `#` or is a Markdown fence.
    bool isComment{};

    /// Empty beyond the row's end.
    std::string_view cell(std::size_t column) const;
    std::size_t filled() const;
    /// The filled cells, for a message.
    std::string joined() const;
};

/// Hands over the rows of CSV text one by one, for as long as `take` returns true. Returns the line
/// of a row whose quote is never closed, or else zero.
std::size_t readTableRows(std::string_view text, char delimiter,
                          const std::function<bool(TableRow&)>& take);

}  // namespace qd::words
