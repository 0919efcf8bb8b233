#include "words/reading/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <vector>

#include "core/errors.hpp"
#include "core/parsing.hpp"
#include "words/reading/line.hpp"
#include "words/reading/rows.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

constexpr std::size_t kRowsStudied = 60;
constexpr std::size_t kMostTitleRows = 10;

constexpr auto kWordHeaders = std::to_array<TextView>(
    {U"word", U"words", U"term", U"spelling", U"spellings", U"spelling word", U"spelling words",
     U"vocabulary", U"lemma", U"wort", U"mot", U"palabra", U"parola", U"palavra", U"слово"});
constexpr auto kOtherHeaders = std::to_array<TextView>(
    {U"meaning", U"definition", U"translation", U"example", U"notes", U"count", U"frequency",
     U"rank", U"id", U"front", U"english", U"french", U"german", U"spanish"});

constexpr auto kTotalNames = std::to_array<TextView>({U"total", U"totals", U"grand total", U"sum"});

/// The first rows of a table, which show how it is laid out.
struct TableTop {
    char delimiter = ',';
    std::vector<TableRow> rows;

    std::size_t wideRows() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(rows, [](const TableRow& row) { return row.cells.size() > 1; }));
    }
    std::size_t width() const {
        std::size_t widest = 0;
        for (const TableRow& row : rows) {
            widest = std::max(widest, row.cells.size());
        }
        return widest;
    }
};

/// By the delimiter that divides the most rows. Commas come last, since cells often hold them.
TableTop topOf(std::string_view text) {
    TableTop best;
    for (const char delimiter : {'\t', ';', '|', ','}) {
        TableTop top{.delimiter = delimiter};
        readTableRows(text, delimiter, [&](const TableRow& row) {
            top.rows.push_back(row);
            return top.rows.size() < kRowsStudied;
        });
        if (top.wideRows() > best.wideRows() || (delimiter == ',' && best.wideRows() == 0)) {
            best = std::move(top);
        }
    }
    return best;
}

std::optional<std::size_t> columnNamed(const TableRow& row, std::span<const TextView> names) {
    const auto found = std::ranges::find_if(row.cells, [&](const std::string& cell) {
        return std::ranges::find(names, nameKey(cell)) != names.end();
    });
    return found == row.cells.end()
               ? std::nullopt
               : std::optional{static_cast<std::size_t>(found - row.cells.begin())};
}

bool isCommentRow(const TableRow& row) {
    return row.filled() == 1 && row.cell(0).starts_with('#');
}

/// A row such as `Class 4 spelling`, `Date:,3 May` or Excel's `sep=;`.
bool isCaptionRow(const TableRow& row) {
    const std::string_view first = row.cell(0);
    return isCommentRow(row) || first.ends_with(':') || first.starts_with("sep=") ||
           (row.filled() == 1 && row.joined().find(' ') != std::string::npos);
}

/// A header in words that are not known: it has a name above figures, or capitals above none.
bool standsOverRows(const TableRow& row, std::span<const TableRow> below) {
    bool capitalsAboveNone = false;
    for (std::size_t column = 0; column < row.cells.size() && !below.empty(); ++column) {
        const std::string_view name = row.cell(column);
        const auto cellIs = [column](auto test) {
            return [=](const TableRow& one) { return test(one.cell(column)); };
        };
        if (!name.empty() && !isFigure(name) && std::ranges::all_of(below, cellIs(isFigure))) {
            return true;
        }
        capitalsAboveNone |=
            startsWithCapital(name) && std::ranges::none_of(below, cellIs(startsWithCapital));
    }
    return capitalsAboveNone && row.filled() > 1 &&
           std::ranges::all_of(row.cells, [](const std::string& cell) {
               return cell.empty() || startsWithCapital(cell);
           });
}

struct TableHead {
    /// How many rows stand above the header, or above the words if there is none.
    std::size_t titles{};
    const TableRow* header{};
};

TableHead headOf(const TableTop& top, TableHint hint, const std::optional<Text>& wanted) {
    const std::span<const TableRow> rows = top.rows;
    for (std::size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
        const TableRow& row = rows[index];
        if (wanted && columnNamed(row, std::array{TextView{*wanted}})) {
            return {index, &row};
        }
        const bool underTitles = std::ranges::all_of(rows.first(index), [&](const TableRow& above) {
            return isCaptionRow(above) || above.filled() < row.filled();
        });
        const bool wideEnough = row.filled() > 1 || !isMost(top.wideRows(), rows.size());
        if (!wanted && underTitles && wideEnough &&
            (columnNamed(row, kWordHeaders) || columnNamed(row, kOtherHeaders).has_value())) {
            return {index, &row};
        }
    }
    const auto first = std::ranges::find_if_not(rows, isCaptionRow);
    if (first == rows.end() || top.wideRows() == 0) {
        return {};
    }
    const bool headed =
        hint == TableHint::Spreadsheet && standsOverRows(*first, {first + 1, rows.end()});
    return {static_cast<std::size_t>(first - rows.begin()), headed ? &*first : nullptr};
}

/// Text of another name is a table only if it leaves no doubt: `cat, dog` on two lines is a list.
bool isTable(const TableTop& top, const TableHead& head, TableHint hint) {
    const bool wide = top.rows.size() > 1 && isMost(top.wideRows(), top.rows.size() - head.titles);
    if (hint == TableHint::Spreadsheet) {
        return wide || (head.header != nullptr && columnNamed(*head.header, kWordHeaders));
    }
    const bool known = head.header != nullptr && columnNamed(*head.header, kWordHeaders) &&
                       columnNamed(*head.header, kOtherHeaders);
    const bool pairs = top.delimiter == '\t' &&
                       std::ranges::all_of(std::span{top.rows}.subspan(head.titles),
                                           [](const TableRow& row) { return row.filled() == 2; });
    // A word processor puts a tab after each bullet.
    return wide && (known || (pairs && markerLength(top.rows.back().cells[0] + '\t') == 0));
}

/// The one with a word's header, or else the first that is mostly words.
std::size_t likelyColumn(const TableTop& top, const TableHead& head) {
    if (const auto named =
            head.header != nullptr ? columnNamed(*head.header, kWordHeaders) : std::nullopt) {
        return *named;
    }
    const auto body = std::span{top.rows}.subspan(head.titles + (head.header != nullptr ? 1 : 0));
    for (std::size_t column = 0, width = top.width(); column < width; ++column) {
        const auto words = std::ranges::count_if(body, [&](const TableRow& row) {
            return std::ranges::any_of(excerptOf(row.cell(column)), isLetter);
        });
        if (isMost(static_cast<std::size_t>(words), body.size())) {
            return column;
        }
    }
    return 0;
}

std::optional<std::size_t> columnNumber(std::string_view text) {
    std::size_t number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() ? std::optional{number} : std::nullopt;
}

std::size_t chosenColumn(const TableTop& top, const TableHead& head, const std::string& column) {
    const Text name = nameKey(column);
    if (const auto number = columnNumber(column)) {
        if (*number >= 1 && *number <= top.width()) {
            return *number - 1;
        }
    } else if (head.header != nullptr) {
        if (const auto named = columnNamed(*head.header, std::array{TextView{name}})) {
            return *named;
        }
    }
    throw BadInput{fmt::format(
        R"(there is no column "{}". Give a number from 1 to {} or a name from the header ("{}"))",
        toUtf8(excerptOf(column)), top.width(), toUtf8(excerptOf(top.rows[head.titles].joined())))};
}

std::string noteOn(const TableTop& top, const TableHead& head, std::size_t column) {
    const std::string name =
        head.header != nullptr
            ? fmt::format(" ({})", toUtf8(excerptOf(head.header->cell(column))))
            : fmt::format(", from line {} on, as no header was seen", top.rows[head.titles].line);
    return fmt::format("Read column {} of {}{}. --column NAME picks another.", column + 1,
                       top.width(), name);
}

/// Tells a row of totals from the word "total", by its adding up.
class ColumnSums {
public:
    void add(const TableRow& row) {
        sums_.resize(std::max(sums_.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            sums_[column] += parseNumber(row.cell(column)).value_or(0.0);
        }
    }

    bool areIn(const TableRow& row) const {
        for (std::size_t column = 0; column < sums_.size(); ++column) {
            const double figure = parseNumber(row.cell(column)).value_or(0.0);
            if (figure > 0.0 && std::abs(figure - sums_[column]) < 1e-6) {
                return columnNamed(row, kTotalNames).has_value();
            }
        }
        return false;
    }

private:
    std::vector<double> sums_;
};

}  // namespace

bool readWordTable(std::string_view text, TableHint hint, const std::optional<std::string>& column,
                   ListBuilder& builder) {
    const TableTop top = topOf(text);
    hint = column ? TableHint::Spreadsheet : hint;
    const bool byName = column && !columnNumber(*column);
    const TableHead head =
        headOf(top, hint, byName ? std::optional{nameKey(*column)} : std::nullopt);
    if (top.rows.empty() || (!column && !isTable(top, head, hint))) {
        return false;
    }
    const std::size_t chosen = column ? chosenColumn(top, head, *column) : likelyColumn(top, head);
    if (top.width() > 1 && (!column || head.header == nullptr)) {
        builder.note(noteOn(top, head, chosen));
    }
    ColumnSums sums;
    const std::size_t unclosed = readTableRows(text, top.delimiter, [&](const TableRow& row) {
        if (isCommentRow(row)) {
            builder.comment(row.line, row.cell(0));
        } else if (row.line < top.rows[head.titles].line) {
            builder.skip(row.line, row.joined(), SkipReason::Title);
        } else if (head.header != nullptr &&
                   (row.line == head.header->line ||
                    (row.filled() > 1 && row.cells == head.header->cells))) {
            builder.skip(row.line, row.joined(), SkipReason::Header);
        } else if (sums.areIn(row)) {
            builder.skip(row.line, row.joined(), SkipReason::Total);
        } else if (row.cell(chosen).empty()) {
            builder.skip(row.line, row.joined(), SkipReason::EmptyCell);
        } else {
            sums.add(row);
            builder.offer(row.line, row.cell(chosen));
        }
        return true;
    });
    if (unclosed != 0) {
        throw BadInput{fmt::format("line {}: a quotation mark is never closed", unclosed)};
    }
    return true;
}

}  // namespace qd::words
