#include "words/reading/rows.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "core/text/text_file.hpp"

namespace qd::words {
namespace {

struct RowUnderWay {
    TableRow row;
    bool ended = true;
};

void onCellEnd(void* bytes, std::size_t size, void* underWay) {
    static_cast<RowUnderWay*>(underWay)->row.cells.emplace_back(
        trimmed({static_cast<const char*>(bytes), size}));
}

void onRowEnd(int /*terminator*/, void* underWay) {
    static_cast<RowUnderWay*>(underWay)->ended = true;
}

}  // namespace

std::string_view TableRow::cell(std::size_t column) const {
    return column < cells.size() ? std::string_view{cells[column]} : std::string_view{};
}

std::size_t TableRow::filled() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string{}));
}

std::string TableRow::joined() const {
    std::string text;
    for (const std::string& one : cells) {
        text.append(text.empty() || one.empty() ? "" : ", ").append(one);
    }
    return text;
}

std::size_t readTableRows(std::string_view text, char delimiter,
                          const std::function<bool(TableRow&)>& take) {
    // libcsv grows a cell by this many bytes at a time.
    constexpr std::size_t kCellGrowth = std::size_t{1} << 16U;
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner{&parser, csv_free};
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser, kCellGrowth);
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });

    RowUnderWay underWay;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        // `#,Word` is a header. A spreadsheet pads a comment with empty cells.
        const std::string_view bare = line.substr(0, line.find_last_not_of(delimiter) + 1);
        const bool isComment =
            line.starts_with('#') && bare.find_first_of(" :") <= bare.find(delimiter);
        if (underWay.ended && (isComment || line.starts_with("```"))) {
            if (TableRow row{number, {std::string{bare}}, true}; !take(row)) {
                break;
            }
            continue;
        }
        // A stray quote within a line is harmless, but one that runs on would swallow rows.
        csv_set_opts(&parser, underWay.ended ? CSV_REPALL_NL : CSV_REPALL_NL | CSV_STRICT);
        if (underWay.ended) {
            underWay = {.row = {.line = number}, .ended = false};
        }
        if (csv_parse(&parser, line.data(), line.size(), onCellEnd, onRowEnd, &underWay) !=
            line.size()) {
            break;
        }
        csv_parse(&parser, "\n", 1, onCellEnd, onRowEnd, &underWay);
        if (underWay.ended && underWay.row.filled() > 0 && !take(underWay.row)) {
            break;
        }
    }
    return underWay.ended ? 0 : underWay.row.line;
}

}  // namespace qd::words
