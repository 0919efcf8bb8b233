#include "words/list.hpp"

#include <fmt/format.h>

namespace qd::words {

Message explain(SkipReason reason) {
    static_assert(kLongestEntry == 64, "the limit is spelt out below");
    switch (reason) {
        case SkipReason::Title:
            return message("a title");
        case SkipReason::Header:
            return message("a column header");
        case SkipReason::Total:
            return message("a total of the rows above");
        case SkipReason::Comment:
            return message("a comment");
        case SkipReason::Remark:
            return message("a remark on the word");
        case SkipReason::EmptyCell:
            return message("the word's cell is empty");
        case SkipReason::NotText:
            return message("not text in quotes");
        case SkipReason::Decoration:
            return message("not a word");
        case SkipReason::TooLong:
            return message("over the limit of 64 characters");
        case SkipReason::NoGlyph:
            return message("the font cannot show it");
        case SkipReason::NoKey:
            break;
    }
    return message("no key types it");
}

std::string describe(const Skipped& skipped) {
    return fmt::format("line {}: skipped \"{}\" ({})", skipped.line, toUtf8(skipped.excerpt),
                       explain(skipped.reason).english);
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
