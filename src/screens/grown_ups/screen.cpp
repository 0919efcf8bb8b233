#include "screens/grown_ups/screen.hpp"

#include <fmt/format.h>

#include <ranges>
#include <utility>

#include "core/errors.hpp"
#include "core/private_folder.hpp"
#include "game/classroom/need.hpp"
#include "game/classroom/report.hpp"
#include "game/classroom/wording.hpp"
#include "game/classroom/work.hpp"
#include "game/dates.hpp"
#include "screens/charts/face.hpp"
#include "screens/grown_ups/tasks.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::grown_ups {
namespace {

enum class Task : std::uint8_t { Edit, SetWork, AddNames, Report, Import };
constexpr std::array kTaskLabels{message("Edit"), message("Set work"), message("Add names"),
                                 message("Report"), message("Import")};

/// Shares of the table's width: the name's, and then each figure's.
constexpr double kNameShare = 1.9;
constexpr std::array kFigureShares{0.8, 1.25, 1.0, 1.0, 1.1, 1.0};

ui::Node columnOf(double share, ui::Node inside) {
    return ui::row({.width = {40.0 * share}, .grow = share}, std::move(inside));
}

class GrownUpsScreen final : public Screen {
public:
    explicit GrownUpsScreen(Context& context)
        : context_{context}, overview_{game::overviewOf(context)} {}

    std::string_view name() const override { return "grown_ups"; }

    void shown() override {
        // Any of the tasks may have taken away the profile that was playing.
        context_.followProfile();
        try {
            if (std::exchange(hasBeenShown_, true)) {
                overview_ = game::overviewOf(context_);
                sortByNeed(overview_.pupils, sortedBy());
            }
        } catch (const BadInput& cause) {
            context_.notice.warn(cause.what());
        }
        work_ = game::workThisWeek(context_);
        pupil_.set(std::min(pupil_.index(), overview_.pupils.size() - 1));
    }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        if (isKey(stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(stroke, Command::Enter)) {
            doTask();
        } else if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
            const bool goesUp = isKey(stroke, Command::Up);
            pupil_.step(goesUp ? -1 : 1, overview_.pupils.size());
            // With large text the class's card is above the first row, and both may not fit.
            const bool passesCard = !isRoomy() && (pupil_.index() > 0 || !goesUp);
            scroll_.reveal(pupil_.index() + (passesCard ? 1 : 0));
        } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
            task_.step(isKey(stroke, Command::Left) ? -1 : 1, kTaskLabels.size());
        } else if (isKey(stroke, Command::Tab)) {
            sortBy(ui::stepRound(column_.index(), 1, kFigureShares.size() + 1));
        } else {
            scroll_.handle(stroke);
        }
    }

    ui::Node view() override {
        std::vector<ui::Button> buttons;
        buttons.reserve(kTaskLabels.size());
        for (const Message label : kTaskLabels) {
            buttons.push_back({tr(label)});
        }
        ui::Node rows = ui::scrolling(scroll_, {.grow = 1.0, .gap = isRoomy() ? 0.0 : 8.0},
                                      ui::when(!isRoomy(), classCard()));
        for (std::size_t index = 0; index < overview_.pupils.size(); ++index) {
            rows.add(rowOf(index));
        }
        ui::Node table =
            ui::column({.grow = 1.0, .padding = {10.0, 10.0}, .gap = 6.0, .fill = palette::kCard},
                       ui::when(isRoomy(), headings()), std::move(rows));
        return ui::titledPage(
            tr("Grown-ups"), isRoomy() ? tr("Nothing here leaves this computer") : Text{},
            ui::column({.gap = 12.0},
                       ui::buttonRow(task_, buttons, ui::ButtonKind::Tab, [this] { doTask(); }),
                       ui::row({.grow = 1.0, .gap = 12.0}, std::move(table),
                               ui::when(isRoomy(), ui::column({.width = {216.0}}, classCard())))),
            {{Command::Enter, enterHint()},
             {Command::Up, tr("Who")},
             {Command::Left, tr("What")},
             // TRANSLATORS: a verb: put the table in another order.
             {Command::Tab, tr("Sort")},
             {Command::Escape, tr("Back")}});
    }

private:
    bool isRoomy() const { return context_.typeface.scale() <= 1.0; }
    Task task() const { return static_cast<Task>(task_.index()); }
    const game::Pupil& pupil() const { return overview_.pupils.at(pupil_.index()); }

    game::PupilColumn sortedBy() const { return static_cast<game::PupilColumn>(column_.index()); }

    void sortBy(std::size_t column) {
        column_.moveTo(column);
        sortByNeed(overview_.pupils, sortedBy());
        pupil_.set(0);
        scroll_.reveal(0);
    }

    Text enterHint() const {
        return task() == Task::Edit && isRoomy() ? tr("Edit {name}", {{"name", pupil().name}})
                                                 : tr(kTaskLabels.at(task_.index()));
    }

    void doTask() {
        context_.events.emplace_back(Chime::MenuChoose);
        switch (task()) {
            case Task::Edit:
                context_.screens.push(openMember(context_, pupil()));
                break;
            case Task::SetWork:
                context_.screens.push(openWork(context_));
                break;
            case Task::AddNames:
                context_.screens.push(openClassList(context_));
                break;
            case Task::Report:
                saveReports();
                break;
            case Task::Import:
                context_.screens.push(openImport(context_));
                break;
        }
    }

    void saveReports() {
        const std::filesystem::path folder = context_.folders.data / "reports";
        makeSubfolder(folder);
        game::Overview byName = overview_;
        sortByNeed(byName.pupils, game::PupilColumn::Name);
        for (const char* ending : {".html", ".csv"}) {
            writeReport(byName, folder / ("report-" + game::isoDate(overview_.today) + ending));
        }
        context_.notice.show(tr("Saved a page to print and a spreadsheet in {folder}",
                                {{"folder", asOneLine(folder.string())}}));
        context_.events.emplace_back(OpenFolder{folder.string()});
    }

    /// The name's column is 0.
    ui::Node headingOf(std::size_t column) const {
        return ui::caption(column == 0 ? tr("Name") : tr(game::kPupilHeadings.at(column - 1)),
                           column == column_.index() ? palette::kGold : palette::kMuted);
    }

    ui::Node headings() {
        ui::Node line = ui::row({.padding = {8.0, 0.0}});
        for (std::size_t column = 0; column <= kFigureShares.size(); ++column) {
            const double share = column == 0 ? kNameShare : kFigureShares.at(column - 1);
            line.add(ui::clickable(columnOf(share, headingOf(column)),
                                   [this, column] { sortBy(column); }));
        }
        return line;
    }

    ui::Node rowOf(std::size_t index) {
        const game::Pupil& each = overview_.pupils[index];
        const bool lit = index == pupil_.index();
        const ui::TextStyle style{.size = 17.0};
        ui::Node name = ui::row({.gap = 8.0}, charts::face(each.look, ui::scaled(22.0)),
                                ui::text(toText(each.name), style));
        ui::Node line = ui::group(
            isRoomy() ? ui::Flow::Row : ui::Flow::Wrap,
            {.padding = {8.0, isRoomy() ? 2.0 : 8.0},
             .gap = isRoomy() ? 0.0 : 22.0,
             .fill = lit ? rgb(0x38448C) : palette::kPanel.faded(index % 2 == 0 ? 0.4 : 0.0),
             .border = lit ? palette::kGold : Colour{},
             .radius = 6.0},
            isRoomy() ? columnOf(kNameShare, std::move(name)) : std::move(name));
        const auto figures = figuresOf(each);
        for (std::size_t column = 0; column < figures.size(); ++column) {
            const auto& [text, change] = figures.at(column);
            ui::Node figure = ui::wrap(
                {.gap = 6.0}, ui::when(!isRoomy(), headingOf(column + 1)), ui::text(text, style),
                ui::when(change != 0, ui::caption(game::changeText(change),
                                                  change > 0 ? palette::kLime : palette::kOrange)));
            line.add(isRoomy() ? columnOf(kFigureShares.at(column), std::move(figure))
                               : std::move(figure));
        }
        return ui::clickable(std::move(line), [this, index] { pupil_.moveTo(index); });
    }

    ui::Node classCard() const {
        constexpr int kMostWords = 8;
        ui::Node words = ui::group(isRoomy() ? ui::Flow::Column : ui::Flow::Wrap,
                                   {.gap = isRoomy() ? 5.0 : 18.0});
        for (const game::MissedWord& missed : overview_.missed | std::views::take(kMostWords)) {
            words.add(ui::row({.gap = 8.0},
                              ui::text(context_.words.legible(missed.word),
                                       {.size = 17.0, .oneLine = true}, {.grow = 1.0}),
                              ui::caption(ui::number(missed.pupils), palette::kOrange)));
        }
        return ui::column(
            {.grow = 1.0, .padding = {14.0, 12.0}, .gap = 7.0, .fill = palette::kCard},
            ui::caption(tr("This week's work")),
            ui::text(work_ ? work_->title : tr("None is set"),
                     {.size = 18.0, .colour = work_ ? palette::kGold : palette::kWhite}),
            ui::space({.height = {6.0}}), ui::caption(tr("Words most missed, and by how many")),
            overview_.missed.empty() ? ui::text(tr("None yet"), {.size = 18.0}) : std::move(words));
    }

    Context& context_;
    /// It has at least the profile that is playing.
    game::Overview overview_;
    std::optional<game::Work> work_;
    /// The one that the table is sorted by.
    ui::Focus column_{context_.events};
    ui::Focus pupil_{context_.events};
    ui::Focus task_{context_.events};
    ui::Scroll scroll_;
    bool hasBeenShown_ = false;
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<GrownUpsScreen>(context);
}

}  // namespace qd::screens::grown_ups
