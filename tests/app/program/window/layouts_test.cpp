#include <fmt/format.h>

#include "app/program/window/real_window.hpp"
#include "history/lessons/standing.hpp"

namespace qd::app {
namespace {

/// By X key codes, so that xdotool remaps nothing.
std::string keyCodesOf(const typing::KeyPress& press) {
    constexpr std::array kFirstOfRow{9, 24, 38, 52, 65};
    const typing::BoardKey& key = press.key;
    int code = kFirstOfRow.at(key.row) + key.column;
    if (key.row == 0 && key.column == 0) {
        code = 49;
    } else if (key.column == typing::kIsoColumn) {
        code = 94;
    } else if (code == 36 || code == 49) {
        code = 51;
    }
    return fmt::format("{}{}{}", press.withAltGr ? "108+" : "", press.withShift ? "50+" : "", code);
}

struct LessonAt {
    const char* layout{};
    /// The lesson is the one that teaches this.
    char32_t key{};
};

void PrintTo(const LessonAt& lesson, std::ostream* out) {
    *out << lesson.layout;
}

class SystemLayout : public RealWindow {
protected:
    void startLessons() { start({"--mode", "lessons", "--data-dir", "data"}); }

    /// Leaves a slow learner, whose lessons are short, at the one for this key.
    void skipTo(char32_t key, const typing::KeyboardLayout& layout) const {
        const std::vector<typing::Lesson> lessons = syllabusFor(layout);
        const auto lesson = std::ranges::find_if(
            lessons, [key](const typing::Lesson& each) { return typing::holds(each.fresh, key); });
        history::History history{home.path() / "data"};
        saveLessonTry(history, layout.name,
                      {.lesson = std::prev(lesson)->name, .verdict = {.stars = 3}, .speed = 3_wpm});
    }

    /// What was left of the word after each right key. Empty while there is no word.
    std::vector<std::string> restsSeen() const {
        std::vector<std::string> rests{""};
        for (const Json& prompts : seen("prompts")) {
            const Json& choices = prompts.at("choices");
            if (std::string rest = choices.empty() ? "" : choices.front().get<std::string>();
                rest != rests.back()) {
                rests.push_back(std::move(rest));
            }
        }
        return rests;
    }

    /// Up to the next accent, since SFML 2.5 would put that behind a key in the same poll.
    Text typeSomeOf(const Text& word, const typing::KeyboardLayout& layout) const {
        Arguments keys;
        Text typed;
        for (const char32_t character : word) {
            const std::vector<typing::KeyPress> presses = layout.pressesFor(character);
            std::ranges::transform(presses, std::back_inserter(keys), keyCodesOf);
            typed += character;
            if (presses.size() > 1) {
                break;
            }
        }
        press(keys);
        return typed;
    }
};

class SystemLayoutLesson : public SystemLayout, public testing::WithParamInterface<LessonAt> {};
INSTANTIATE_TEST_SUITE_P(Setxkbmap, SystemLayoutLesson,
                         testing::Values(LessonAt{"de", U'ß'}, LessonAt{"fr", U'î'},
                                         LessonAt{"gb", U'"'}, LessonAt{"pl", U'ł'},
                                         LessonAt{"ru", U'ё'}, LessonAt{"tr", U'İ'}));

TEST_P(SystemLayoutLesson, IsFinishedWithoutAnErrorByTheKeysThatItShows) {
    const auto [id, key] = GetParam();
    const auto layout =
        typing::readLayout(fmt::format("{}/assets/layouts/{}.txt", QUILLDASH_CHECKOUT, id));
    skipTo(key, layout);
    x({"setxkbmap", id});
    startLessons();
    EXPECT_THAT(await("lesson").at("keys").get<std::string>(), testing::HasSubstr(toUtf8(key)));
    EXPECT_THAT(log(), testing::HasSubstr(fmt::format("keyboard layout is {}\n", id)));

    press({"23"});
    await("zone");
    require([this] { return !restsSeen().back().empty(); }, "the first word");
    const std::size_t before = restsSeen().size();
    Text typed;
    const auto isOver = [this] { return !seen("summary").empty(); };
    while (!isOver()) {
        typed += typeSomeOf(toText(restsSeen().back()), layout);
        require(
            [&] {
                return isOver() ||
                       (restsSeen().size() >= before + typed.size() && !restsSeen().back().empty());
            },
            toUtf8(typed));
    }
    const Json summary = await("summary");
    EXPECT_EQ(summary.at("errors"), 0);
    EXPECT_EQ(summary.at("keys"), typed.size());
    EXPECT_TRUE(typing::holds(typed, key)) << toUtf8(typed);
}

TEST_F(SystemLayout, IsFollowedWhileTheGameRuns) {
    startLessons();
    press({"36"});
    EXPECT_EQ(await("lesson").at("keys"), "fj");
    x({"setxkbmap", "-layout", "gr,ru"});
    EXPECT_EQ(await("lesson", 2).at("keys"), "φξ");
}

}  // namespace
}  // namespace qd::app
