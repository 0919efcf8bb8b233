#include "game/classroom/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "game/dates.hpp"
#include "history/csv.hpp"

namespace qd::game {
namespace {

using Cells = std::vector<std::string>;

std::string textCell(TextView text) {
    return history::csvCell(toUtf8(text));
}

/// Whole numbers, since a decimal point reads as a date or a thousand in some countries.
template <typename Figure>
Cells cellsOf(const std::optional<Trend<Figure>>& trend) {
    const auto whole = [](Figure figure) { return std::to_string(std::lround(figure.value)); };
    return {trend ? whole(trend->now) : "", trend && trend->change ? whole(*trend->change) : ""};
}

/// The mark is two cells, because "7/10" would become a date.
Cells cellsOf(const std::vector<TestMark>& marks) {
    if (marks.empty()) {
        return Cells(4);
    }
    const TestMark& last = marks.back();
    return {std::to_string(last.right), std::to_string(last.outOf), textCell(last.list),
            isoDate(last.day)};
}

std::string wordsCell(const std::vector<MissedWord>& missed) {
    constexpr int kMostWords = 10;
    Text words;
    for (const MissedWord& each : missed | std::views::take(kMostWords)) {
        words += (words.empty() ? U"" : U", ") + each.word;
    }
    return textCell(words);
}

std::string csvLine(const std::vector<Cells>& groups) {
    Cells cells;
    for (const Cells& group : groups) {
        cells.insert(cells.end(), group.begin(), group.end());
    }
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

}  // namespace

std::string reportAsCsv(const Overview& overview) {
    Cells header;
    for (const Message heading :
         {message("Name"), message("Minutes this week"), message("Words a minute"),
          message("Change in speed"), message("Accuracy in percent"), message("Change in accuracy"),
          message("Lesson reached"), message("Weakest keys"), message("Last spelling mark"),
          message("Out of"), message("Spelling list"), message("Tested on"),
          message("Words most missed"), message("Words most missed in the class")}) {
        header.push_back(textCell(tr(heading)));
    }
    std::string csv = "\xEF\xBB\xBF" + csvLine({header});
    for (const Pupil& pupil : overview.pupils) {
        csv += csvLine(
            {{history::csvCell(pupil.name), std::to_string(pupil.minutes())},
             cellsOf(pupil.speed),
             cellsOf(pupil.accuracy),
             Cells{pupil.lesson > 0 ? std::to_string(pupil.lesson) : "", textCell(pupil.weakKeys)},
             cellsOf(pupil.marks),
             {wordsCell(pupil.missed), wordsCell(overview.missed)}});
    }
    return csv;
}

ReportForm reportFormOf(const std::filesystem::path& file) {
    const Text ending = nameKey(file.extension().string());
    if (ending != U".csv" && ending != U".html" && ending != U".htm") {
        throw BadInput{fmt::format("{}: a report's name ends in .csv or .html", file.string())};
    }
    return ending == U".csv" ? ReportForm::Csv : ReportForm::Html;
}

void writeReport(Overview overview, const std::filesystem::path& file) {
    // A history starts with this profile, whether or not anyone uses it.
    std::erase_if(overview.pupils, [](const Pupil& pupil) {
        return pupil.name == history::kFirstProfile && !pupil.speed && pupil.marks.empty() &&
               pupil.minutes() == 0;
    });
    const bool isCsv = reportFormOf(file) == ReportForm::Csv;
    try {
        replaceFile(file, isCsv ? reportAsCsv(overview) : reportAsHtml(overview));
    } catch (const std::system_error& error) {
        throw BadInput{toUtf8(tr(
            "Cannot save {file}: {cause}",
            {{"file", asOneLine(file.string())}, {"cause", asOneLine(error.code().message())}}))};
    }
}

}  // namespace qd::game
