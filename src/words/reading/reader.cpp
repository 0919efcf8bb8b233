#include "words/reading/reader.hpp"

#include <fmt/format.h>

#include <array>

#include "core/errors.hpp"
#include "core/text/text_file.hpp"
#include "words/reading/json.hpp"
#include "words/reading/plain.hpp"
#include "words/reading/table.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

/// A format that is refused, by any of its endings or by what its text holds near the start.
struct OtherFormat {
    std::string_view name;
    std::string_view endings;
    std::string_view signs;
};

constexpr auto kOtherFormats = std::to_array<OtherFormat>({
    {"a word processor's document", ".doc|.docx|.odt|.pages|.rtf", "{\\rtf"},
    {"a PDF document", ".pdf", "%PDF-"},
    {"a spreadsheet's own file", ".xls|.xlsx|.ods|.numbers"},
    {"a file of subtitles (such as SRT)", ".srt|.vtt|.ass|.ssa|.sub", "WEBVTT|0 --> 00:"},
    {"a web page (HTML)", ".html|.htm|.xhtml", "<!DOCTYPE html|<!doctype html"},
    {"XML", ".xml|.kvtml", "<?xml "},
    {"a GNU Typist script", ".typ"},
    {"an e-book", ".epub|.mobi"},
    {"an Anki package", ".apkg|.colpkg"},
    {"YAML or TOML", ".yaml|.yml|.toml"},
    {"an archive", ".zip|.gz|.7z"},
    {"a picture", ".png|.jpg|.jpeg|.heic"},
});

std::string refusalOf(std::string_view format) {
    return fmt::format(
        "this is {}, which the game does not read. Save its words as plain UTF-8 text (.txt), or "
        "as CSV UTF-8",
        format);
}

bool endsIn(const std::filesystem::path& file, std::string_view endings) {
    return isAmong(file.extension().string(), endings);
}

bool holdsAny(std::string_view text, std::string_view signs, std::string_view between = "|") {
    return std::ranges::any_of(piecesOf(signs, between),
                               [text](std::string_view sign) { return text.find(sign) != kNone; });
}

/// By its ending, or by opening with `{"`, `["` or `[{`.
bool isJson(std::string_view text, const std::filesystem::path& file) {
    std::string start{text.substr(0, 100)};
    std::erase_if(start, [](char byte) { return kBlanks.find(byte) != kNone; });
    return endsIn(file, ".json") || start.starts_with("{\"") || start.starts_with("[\"") ||
           start.starts_with("[{\"");
}

template <typename Read>
WordList buildList(std::string_view text, const std::filesystem::path& file,
                   const GlyphTest& canShow, Read read) {
    constexpr std::size_t kStartBytes = 60;
    try {
        for (const OtherFormat& format : kOtherFormats) {
            if (holdsAny(text.substr(0, kStartBytes), format.signs)) {
                throw BadInput{refusalOf(format.name)};
            }
        }
        // Headings and bullets alone are a plain list's too.
        if (endsIn(file, ".md|.markdown") && holdsAny(text, "|- -| ** ](", " ")) {
            throw BadInput{refusalOf("Markdown with tables, links or bold type")};
        }
        ListBuilder builder{canShow};
        read(builder);
        builder.entitle(file.stem().string());
        WordList list = std::move(builder).finish();
        list.name = writableName(file.stem());
        list.file = file;
        return list;
    } catch (const BadInput& cause) {
        throw BadInput{fmt::format("{}: {}", file.string(), cause.what())};
    }
}

/// Of a book from Project Gutenberg, only what lies between its marks is read.
void readProse(std::string_view text, ListBuilder& builder) {
    const std::vector<std::string_view> lines = linesOf(text);
    const auto markOf = [&lines](std::string_view edge) {
        return std::ranges::find_if(lines, [edge](std::string_view line) {
            return line.starts_with("***") && line.find(edge) != kNone &&
                   line.find("PROJECT GUTENBERG") != kNone;
        });
    };
    const bool isBook = markOf("START OF") < markOf("END OF");
    if (isBook) {
        builder.note(
            {message("Project Gutenberg's notes around the book are left out, and so are "
                     "the underscores that stand for italics.")});
    }
    const auto end = isBook ? markOf("END OF") : lines.end();
    for (auto line = isBook ? markOf("START OF") + 1 : lines.begin(); line != end; ++line) {
        for (const std::string_view piece : piecesOf(*line)) {
            std::string word{piece};
            std::erase_if(word, [isBook](char byte) { return isBook && byte == '_'; });
            builder.offer(static_cast<std::size_t>(line - lines.begin()) + 1, word);
        }
    }
}

}  // namespace

WordList parseWordList(std::string_view text, const std::filesystem::path& file,
                       const GlyphTest& canShow, const Reading& reading) {
    return buildList(text, file, canShow, [&](ListBuilder& builder) {
        if (reading.split && (reading.column || endsIn(file, ".json"))) {
            throw BadInput{"--split is for a plain list, and not for a column or JSON"};
        }
        const std::string spelt = builder.respelt(text);
        if (!reading.split && isJson(text, file)) {
            readWordJson(spelt, reading.column, builder);
        } else if (reading.split ||
                   !readWordTable(spelt, endsIn(file, ".csv|.tsv"), reading.column, builder)) {
            readPlainList(spelt, reading.split, builder);
        }
    });
}

WordList parseProse(std::string_view text, const std::filesystem::path& file,
                    const GlyphTest& canShow) {
    return buildList(text, file, canShow, [&](ListBuilder& builder) {
        if (isJson(text, file)) {
            throw BadInput{"this is JSON, and not prose. Save the text itself as UTF-8 (.txt)"};
        }
        readProse(builder.respelt(text), builder);
    });
}

std::string readSource(const std::filesystem::path& file) {
    for (const OtherFormat& format : kOtherFormats) {
        if (endsIn(file, format.endings)) {
            throw BadInput{fmt::format("{}: {}", file.string(), refusalOf(format.name))};
        }
    }
    return readTextFile(file);
}

}  // namespace qd::words
