#include "game/classroom/report.hpp"

#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "game/classroom/wording.hpp"

namespace qd::game {
namespace {

using testing::HasSubstr;
using testing::Not;

Overview mischievousClass() {
    constexpr std::chrono::sys_days kDay = std::chrono::March / 15 / 2025;
    Pupil first{{.name = "<b>=1+1"}};
    first.thisWeek = 61s;
    first.speed = Trend<Wpm>{{21.6}, Wpm{-2.2}};
    first.accuracy = Trend<Percent>{{93.0}};
    first.lesson = 4;
    first.weakKeys = U"= ;";
    first.marks = {{kDay, U"@\"week\" <i>", 7, 10}};
    first.missed = {{U"-<script>", 1, 2}};
    first.days[kDay] = {1, 61s, 20_wpm, {100.0}};
    return {kDay, {first, Pupil{{.name = "=1+1"}}}, first.missed};
}

TEST(ClassReport, TheTableOpensInExcelWithNamesAndWordsAsText) {
    const std::string csv = reportAsCsv(mischievousClass());
    EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBFName,Minutes this week,"));
    EXPECT_TRUE(
        csv.ends_with("\r\n<b>=1+1,2,22,-2,93,,4,\"'= ;\",7,10,\"'@\"\"week\"\" "
                      "<i>\",2025-03-15,'-<script>,'-<script>"
                      "\r\n'=1+1,0,,,,,,,,,,,,'-<script>\r\n"))
        << csv;
}

TEST(ClassReport, ThePageHasASheetForEachPupilAndNoneOfTheirMarkup) {
    const std::string html = reportAsHtml(mischievousClass());
    EXPECT_THAT(html, HasSubstr("<h2>&#60;b&#62;=1+1</h2>"));
    EXPECT_THAT(html, HasSubstr("<section id='pupil-1'>"));
    EXPECT_THAT(html, HasSubstr("<svg"));
    for (const char* unwanted : {"<b>", "<i>", "<script", "http:", "https:", "nan", "inf"}) {
        EXPECT_THAT(html, Not(HasSubstr(unwanted)));
    }
}

TEST(ClassReport, SaysWhichMarksWereForWordsThatWereShown) {
    auto pupils = mischievousClass();
    EXPECT_THAT(reportAsHtml(pupils), Not(HasSubstr("shown and covered")));
    pupils.pupils.front().marks.push_back(
        {.list = U"week 2", .right = 9, .outOf = 10, .shown = true});
    const std::string html = reportAsHtml(pupils);
    EXPECT_THAT(html, HasSubstr("* Words were shown and covered"));
    EXPECT_THAT(html, HasSubstr(toUtf8(outOfText(9, 10)) + " *"));
    EXPECT_THAT(html, Not(HasSubstr(toUtf8(outOfText(7, 10)) + " *")));
}

TEST(ClassReport, ItsFormGoesByTheEnding) {
    EXPECT_EQ(reportFormOf("Class.CSV"), ReportForm::Csv);
    EXPECT_EQ(reportFormOf("class.htm"), ReportForm::Html);
    EXPECT_THROW(reportFormOf("class.xlsx"), BadInput);
}

}  // namespace
}  // namespace qd::game
