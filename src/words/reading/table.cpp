#include "words/reading/table.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "typing/languages.hpp"
#include "words/reading/anki.hpp"
#include "words/reading/line.hpp"
#include "words/reading/rows.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

constexpr std::string_view kWordHeaders =
    "word|words|term|spelling|spellings|spelling word|spelling words|vocabulary|lemma|wort|mot|"
    "palabra|parola|palavra|слово";
constexpr std::string_view kOtherHeaders =
    "meaning|definition|translation|example|sentence|clue|notes|count|frequency|rank|id|front|back|"
    "irish|englisch|anglais|inglés";

/// The first rows of a table, which show how it is laid out.
struct TableTop {
    char delimiter = ',';
    /// The rows above the header, or above the words if there is none, are not among them.
    std::vector<TableRow> rows;
    std::optional<TableRow> header;
    std::size_t width{};
    std::size_t wideRows{};
};

/// By the delimiter that divides the most rows. Commas come last, since cells often hold them.
TableTop topOf(std::string_view text, std::string_view delimiters) {
    constexpr std::size_t kRowsStudied = 60;
    TableTop best;
    for (const char delimiter : delimiters) {
        TableTop top{.delimiter = delimiter};
        readTableRows(text, delimiter, [&top](const TableRow& row) {
            if (!row.isComment) {
                top.rows.push_back(row);
                top.width = std::max(top.width, row.cells.size());
                top.wideRows += row.cells.size() > 1 ? 1U : 0U;
            }
            return top.rows.size() < kRowsStudied;
        });
        if (top.wideRows > best.wideRows ||
            (delimiter == delimiters.back() && best.wideRows == 0)) {
            best = std::move(top);
        }
    }
    return best;
}

std::size_t columnNamed(const TableRow& row, std::string_view names) {
    const auto found = std::ranges::find_if(
        row.cells, [names](const std::string& cell) { return isAmong(cell, names); });
    return found == row.cells.end() ? kNone : static_cast<std::size_t>(found - row.cells.begin());
}

/// It has a header's words, or a name over a column of numbers.
bool readsAsHeader(const TableRow& row, std::span<const TableRow> below) {
    const auto isKnown = [](const std::string& cell) {
        return isAmong(cell, kOtherHeaders) ||
               std::ranges::any_of(typing::wordLanguages(), [key = nameKey(cell)](const auto& one) {
                   return toUtf8(key) == one.name || key == lowerCase(one.ownName);
               });
    };
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& cell = row.cells[column];
        const auto holdsFigure = [column](const TableRow& one) {
            return isFigure(one.cell(column));
        };
        if (isAmong(cell, kWordHeaders) || (isKnown(cell) && startsWithCapital(cell)) ||
            (!cell.empty() && !isFigure(cell) && !below.empty() &&
             std::ranges::all_of(below, holdsFigure))) {
            return true;
        }
    }
    return std::ranges::count_if(row.cells, isKnown) > 1;
}

/// Finds the header, and drops what stands above it or above the words.
void dropHead(TableTop& top, const std::optional<std::string>& wanted) {
    constexpr std::ptrdiff_t kMostTitleRows = 10;
    // Such as `Class 4 spelling`, `Date:,3 May` or Excel's `sep=;`.
    const auto isCaption = [&top](const TableRow& row) {
        return row.cell(0).ends_with(':') || row.cell(0).starts_with("sep=") ||
               (top.width > 1 && row.filled() == 1 && row.joined().find(' ') != kNone);
    };
    auto& rows = top.rows;
    for (auto row = rows.begin(); row != rows.end() && row - rows.begin() < kMostTitleRows; ++row) {
        const bool underTitles = std::all_of(rows.begin(), row, [&](const TableRow& above) {
            return isCaption(above) || above.filled() < row->filled();
        });
        const bool isWide = row->filled() > 1 || top.wideRows * 2 <= rows.size();
        if (wanted ? columnNamed(*row, *wanted) != kNone
                   : underTitles && isWide && !row->cell(0).ends_with(':') &&
                         readsAsHeader(*row, {row + 1, rows.end()})) {
            top.header = *row;
            rows.erase(rows.begin(), row + 1);
            return;
        }
    }
    if (const auto first = std::ranges::find_if_not(rows, isCaption); first != rows.end()) {
        rows.erase(rows.begin(), first);
    }
}

/// A file of another ending must leave no doubt: `cat, dog` on each of two lines is a list.
bool isTable(const TableTop& top, bool byEnding) {
    const bool isHeaded = top.header && columnNamed(*top.header, kWordHeaders) != kNone;
    if (byEnding) {
        return isHeaded || (top.width > 1 && (top.header || top.rows.size() > 1)) ||
               (top.width == 1 && std::ranges::any_of(top.rows, [&top](const TableRow& row) {
                    return row.cell(0).find(top.delimiter) != kNone;
                }));
    }
    // A word processor puts a tab after each bullet.
    const auto isPair = [](const TableRow& row) {
        return row.filled() == 2 && !WordLine{.text = row.cells[0] + '\t'}.isMarked();
    };
    return !top.rows.empty() &&
           ((isHeaded && columnNamed(*top.header, kOtherHeaders) != kNone) ||
            (top.delimiter == '\t' && top.wideRows > 1 && std::ranges::all_of(top.rows, isPair)));
}

/// The one with a word's header, or else the first that is mostly words.
std::size_t likelyColumn(const TableTop& top, const AnkiHeader& anki) {
    if (top.header && columnNamed(*top.header, kWordHeaders) != kNone) {
        return columnNamed(*top.header, kWordHeaders);
    }
    for (std::size_t column = 0; column < top.width; ++column) {
        if (std::ranges::count(anki.notFields, column) == 0 &&
            most(top.rows, [column](const TableRow& row) {
                return std::ranges::any_of(excerptOf(row.cell(column)), isLetter);
            })) {
            return column;
        }
    }
    return 0;
}

std::size_t chosenColumn(const TableTop& top, const std::string& column) {
    const std::optional<double> number = parseNumber(column);
    if (number && *number >= 1.0 && *number <= static_cast<double>(top.width) &&
        *number == std::floor(*number)) {
        return static_cast<std::size_t>(*number) - 1;
    }
    if (!number && top.header) {
        return columnNamed(*top.header, toUtf8(nameKey(column)));
    }
    throw BadInput{fmt::format(
        R"(there is no column "{}". Give a number from 1 to {} or a name from the header ("{}"))",
        toUtf8(excerptOf(column)), top.width,
        toUtf8(excerptOf((top.header ? *top.header : top.rows.front()).joined())))};
}

void announceColumns(const TableTop& top, std::size_t chosen, const AnkiHeader& anki,
                     std::size_t lines, ListBuilder& builder) {
    constexpr std::size_t kMostCellsKept = 8'000'000;
    const auto nameOfColumn = [&top](std::size_t column) {
        return top.header ? excerptOf(top.header->cell(column)) : Text{};
    };
    std::vector<Column> others;
    for (std::size_t column = 0; column < top.width; ++column) {
        if ((others.size() + 1) * lines > kMostCellsKept) {
            builder.note({message("The table is too large to keep column {number} and later ones."),
                          {},
                          column + 1});
            break;
        }
        if (column != chosen && std::ranges::count(anki.notFields, column) == 0) {
            others.push_back({nameOfColumn(column), column + 1});
        }
    }
    builder.keepColumns(nameOfColumn(chosen), std::move(others));
    if (top.width > 1) {
        builder.note({top.header ? message("The words are those of column {number} ({text}).")
                                 : message("The words are those of column {number}. No header was "
                                           "seen, so the first row is read too."),
                      nameOfColumn(chosen), chosen + 1,
                      "--column picks another, and --split commas takes every cell"});
    }
}

/// Tells a row of totals from the word "total" by its adding up. Any other row joins the sums.
bool isTotal(const TableRow& row, std::vector<double>& sums) {
    sums.resize(std::max(sums.size(), row.cells.size()));
    bool addsUp = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (isFigure(row.cells[column])) {
            const double figure = parseNumber(row.cells[column]).value_or(0.0);
            addsUp = addsUp || (figure > 0.0 && std::abs(figure - sums[column]) < 1e-6);
            sums[column] += figure;
        }
    }
    return addsUp && columnNamed(row, "total|totals|grand total|sum") != kNone;
}

}  // namespace

bool readWordTable(std::string_view text, bool byEnding, const std::optional<std::string>& column,
                   ListBuilder& builder) {
    const AnkiHeader anki = ankiHeaderOf(text);
    TableTop top = topOf(text, anki.separator.value_or('\t') + std::string{"\t;|,"});
    if (top.rows.empty()) {
        return false;
    }
    // No spreadsheet is so wide, but a list on one line may be.
    constexpr std::size_t kMostColumns = 16'384;
    if (!column && top.rows.size() == 1 && top.width > kMostColumns) {
        return false;
    }
    const bool byName = column && !parseNumber(*column);
    dropHead(top, byName ? std::optional{toUtf8(nameKey(*column))} : std::nullopt);
    if (!column && !anki.separator && !isTable(top, byEnding)) {
        return false;
    }
    const std::size_t chosen = column ? chosenColumn(top, *column) : likelyColumn(top, anki);
    announceColumns(top, chosen, anki, static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1,
                    builder);
    if (anki.isHtml) {
        builder.note({message("The cards' HTML is left out.")});
    }
    const std::size_t firstLine = (top.header ? *top.header : top.rows.front()).line;
    std::vector<double> sums;
    const std::size_t unclosed = readTableRows(text, top.delimiter, [&](TableRow& row) {
        if (anki.isHtml) {
            std::ranges::transform(row.cells, row.cells.begin(), withoutHtml);
        }
        if (row.isComment) {
            builder.comment(row.line, row.cell(0));
        } else if (row.line < firstLine) {
            builder.skip(row.line, row.joined(), SkipReason::Title);
        } else if (top.header && (row.line == firstLine ||
                                  (row.filled() > 1 && row.cells == top.header->cells))) {
            builder.skip(row.line, row.joined(), SkipReason::Header);
        } else if (isTotal(row, sums)) {
            builder.skip(row.line, row.joined(), SkipReason::Total);
        } else if (row.cell(chosen).empty()) {
            builder.skip(row.line, row.joined(), SkipReason::EmptyCell);
        } else {
            builder.offer(row.line, row.cell(chosen), row.cells);
        }
        return true;
    });
    if (unclosed != 0) {
        throw BadInput{fmt::format("line {}: a quotation mark is never closed", unclosed)};
    }
    return true;
}

}  // namespace qd::words
