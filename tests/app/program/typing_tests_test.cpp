#include <fmt/format.h>

#include "app/program/command_line.hpp"
#include "core/text/unicode.hpp"

namespace qd::app {
namespace {

class TypingTests : public CommandLine {
protected:
    /// The summary of keys that are 200 ms apart. `<` is Backspace.
    Json summaryOf(Arguments flags, TextView keys, std::string_view errors) const {
        std::string lines;
        for (int time = 0; const char32_t key : keys) {
            const std::string name = key == U' ' ? "space" : toUtf8(key);
            lines += fmt::format("{} {}\n", time += 200, key == U'<' ? "backspace" : name);
        }
        flags.insert(
            flags.end(),
            {"--headless", "--seed", "5", "--keys", home.write("keys.txt", lines).string(),
             "--settings",
             home.write("settings.ini", fmt::format("[TYPING]\nerrors = {}\n", errors)).string()});
        return Json::parse(outputOf(flags));
    }

    Text textOf(Arguments flags) const {
        flags.insert(flags.end(),
                     {"--headless", "--seed", "5", "--typist", "200", "--events", "-"});
        Text text;
        for (const Json& word : eventsCalled("word", outputOf(flags))) {
            text += (text.empty() ? U"" : U" ") + toText(word.at("text").get<std::string>());
        }
        return text;
    }

    static void expectFigures(const Json& summary, double seconds, double wpm, double raw,
                              double accuracy) {
        EXPECT_NEAR(summary.at("seconds").get<double>(), seconds, 0.011) << summary;
        EXPECT_NEAR(summary.at("wpm").get<double>(), wpm, 0.011) << summary;
        EXPECT_NEAR(summary.at("raw").get<double>(), raw, 0.011) << summary;
        EXPECT_NEAR(summary.at("accuracy").get<double>(), accuracy, 0.011) << summary;
    }
};

TEST_F(TypingTests, ByCountHaveTheFiguresOfPencilAndPaper) {
    const Arguments flags{"--count", "4", "--words", home.write("cat.txt", "cat\n").string()};
    // 15 characters, and 16 keys in 3 s. The seconds have 5, 4 and 5 that advance.
    const Json stop = summaryOf(flags, U"cat caxt cat cat", "stop");
    expectFigures(stop, 3.0, 60.0, 60.0, 93.75);
    EXPECT_NEAR(stop.at("consistency").get<double>(), 89.90, 0.011);
    // 16 characters stand, of which the 11 of three words and their spaces earn.
    expectFigures(summaryOf(flags, U"cat catx cat cat", "free"), 3.0, 44.0, 64.0, 93.75);
}

TEST_F(TypingTests, ByTimeHaveTheFiguresOfPencilAndPaper) {
    const Arguments flags{"--sprint", "15", "--words", home.write("cat.txt", "cat\n").string()};
    Text keys = U"cot ";
    while (keys.size() < 80) {
        keys += U"cat ";
    }
    // Of the 75 keys before the bell, 4 earn nothing.
    keys.resize(75);
    expectFigures(summaryOf(flags, keys, "free"), 15.0, 56.8, 60.0, 98.67);
    expectFigures(summaryOf(flags, keys, "stop"), 15.0, 56.8, 60.0, 98.67);
}

TEST_F(TypingTests, WithCapitalsNumbersOrAPassageHaveThemToo) {
    for (const Arguments& flags : {Arguments{"--count", "25", "--punctuation"},
                                   {"--count", "10", "--numbers"},
                                   {"--count", "10", "--punctuation", "--numbers"},
                                   {"--quote", "short"},
                                   {"--quote", "medium"},
                                   {"--quote", "long"}}) {
        const Text text = textOf(flags);
        SCOPED_TRACE(toUtf8(text));
        // One wrong key and a Backspace make two more intervals, and one more key.
        const auto size = static_cast<double>(text.size());
        const double seconds = 0.2 * (size + 1.0);
        for (const char* errors : {"stop", "free"}) {
            expectFigures(summaryOf(flags, text.substr(0, 1) + U"#<" + text.substr(1), errors),
                          seconds, 12.0 * size / seconds, 12.0 * size / seconds,
                          100.0 * size / (size + 1.0));
        }
    }
}

}  // namespace
}  // namespace qd::app
