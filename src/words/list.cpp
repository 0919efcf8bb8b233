#include "words/list.hpp"

#include <fmt/core.h>

namespace qd::words {

std::string_view explain(SkipReason reason) {
    static_assert(kLongestEntry == 64, "the limit is spelt out below");
    switch (reason) {
        case SkipReason::Title:
            return "a title";
        case SkipReason::Header:
            return "a column header";
        case SkipReason::Total:
            return "a total of the rows above";
        case SkipReason::Comment:
            return "a comment";
        case SkipReason::Remark:
            return "a remark on the word";
        case SkipReason::EmptyCell:
            return "the word's cell is empty";
        case SkipReason::NotText:
            return "not text in quotes";
        case SkipReason::Decoration:
            return "not a word";
        case SkipReason::TooLong:
            return "over the limit of 64 characters";
        case SkipReason::NoGlyph:
            return "the font cannot show it";
        case SkipReason::NoKey:
            break;
    }
    return "no key types it";
}

std::string describe(const Skipped& skipped) {
    return fmt::format("line {}: skipped \"{}\" ({})", skipped.line, toUtf8(skipped.excerpt),
                       explain(skipped.reason));
}

std::vector<std::string> remarksOn(const WordList& list) {
    std::vector<std::string> remarks;
    if (!list.note.empty()) {
        remarks.push_back(list.note);
    }
    for (const Skipped& skipped : list.skipped) {
        remarks.push_back(describe(skipped));
    }
    return remarks;
}

}  // namespace qd::words
