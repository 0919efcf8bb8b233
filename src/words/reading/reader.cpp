#include "words/reading/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/errors.hpp"
#include "core/parsing.hpp"
#include "core/text_file.hpp"
#include "words/reading/json.hpp"
#include "words/reading/lines.hpp"
#include "words/reading/list_builder.hpp"
#include "words/reading/table.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

constexpr auto kDocumentEndings = std::to_array<TextView>(
    {U".doc", U".docx", U".odt", U".pages", U".rtf", U".pdf", U".xls", U".xlsx", U".ods"});

Text endingOf(const std::filesystem::path& file) {
    return nameKey(file.extension().string());
}

/// `{"` or `["`, with any blanks between.
bool opensAsJson(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kBlanks);
    const std::size_t second = text.find_first_not_of(kBlanks, first + 1);
    return second != std::string_view::npos && (text[first] == '{' || text[first] == '[') &&
           text[second] == '"';
}

template <typename Read>
WordList buildList(const std::filesystem::path& file, const GlyphTest& canShow, Read read) {
    if (std::ranges::find(kDocumentEndings, endingOf(file)) != kDocumentEndings.end()) {
        throw BadInput{fmt::format(
            "{}: this is a document, not plain text. Save it as UTF-8 text (.txt) or as CSV UTF-8",
            file.string())};
    }
    const std::string text = withKeyboardSpelling(readTextFile(file));
    try {
        ListBuilder builder{canShow};
        read(text, builder);
        builder.entitle(file.stem().string());
        WordList list = std::move(builder).finish();
        list.name = writableName(file.stem());
        return list;
    } catch (const BadInput& cause) {
        throw BadInput{fmt::format("{}: {}", file.string(), cause.what())};
    }
}

}  // namespace

WordList readWordList(const std::filesystem::path& file, const GlyphTest& canShow,
                      const std::optional<std::string>& column) {
    const Text ending = endingOf(file);
    const TableHint hint =
        ending == U".csv" || ending == U".tsv" ? TableHint::Spreadsheet : TableHint::None;
    return buildList(file, canShow, [&](const std::string& text, ListBuilder& builder) {
        if (ending == U".json" || opensAsJson(text)) {
            if (column) {
                throw BadInput{"JSON has no columns. Leave out --column"};
            }
            readWordJson(text, builder);
        } else if (!readWordTable(text, hint, column, builder)) {
            readWordLines(text, builder);
        }
    });
}

WordList readProse(const std::filesystem::path& file, const GlyphTest& canShow) {
    return buildList(file, canShow, [](const std::string& text, ListBuilder& builder) {
        std::size_t number = 0;
        for (const std::string_view line : linesOf(text)) {
            ++number;
            for (const std::string_view word : piecesOf(line)) {
                builder.offer(number, word);
            }
        }
    });
}

}  // namespace qd::words
