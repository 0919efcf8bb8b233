#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "core/errors.hpp"
#include "support/temporary_folder.hpp"
#include "words/reading/reader.hpp"

namespace qd::words {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using WordStrings = std::vector<std::string>;

inline const GlyphTest& ribbonGlyphs() {
    static const GlyphTest glyphs = glyphsOf(
        {QUILLDASH_FONTS "/JetBrainsMono-Medium.ttf", QUILLDASH_FONTS "/DejaVuSansMono.ttf"});
    return glyphs;
}

inline WordStrings entriesOf(const WordList& list) {
    WordStrings entries;
    for (const Text& entry : list.entries) {
        entries.push_back(toUtf8(entry));
    }
    return entries;
}

inline WordList readWordFixture(const std::string& name, const Reading& reading = {}) {
    return readWordList(QUILLDASH_CHECKOUT "/tests/words/fixtures/" + name, ribbonGlyphs(),
                        reading);
}

inline WordList readSaved(std::string_view text, const std::string& name = "list.txt",
                          const Reading& reading = {}) {
    const TemporaryFolder folder;
    return readWordList(folder.write(name, text), ribbonGlyphs(), reading);
}

inline void expectEachToGive(const WordStrings& expected, const WordStrings& texts,
                             const std::string& name = "list.txt") {
    for (const std::string& text : texts) {
        EXPECT_EQ(entriesOf(readSaved(text, name)), expected) << text;
    }
}

template <typename... Parts>
auto isRefusedSaying(const Parts&... parts) {
    return ThrowsMessage<BadInput>(AllOf(HasSubstr(parts)...));
}

}  // namespace qd::words
