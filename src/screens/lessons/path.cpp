#include <algorithm>
#include <utility>

#include "game/lessons/course.hpp"
#include "screens/lessons/flow.hpp"
#include "screens/lessons/parts.hpp"
#include "screens/lessons/wording.hpp"

namespace qd::screens::lessons {
namespace {

constexpr std::size_t kStopsInARow = 8;
constexpr double kStopHeight = 84.0;

/// Every lesson with its stars, a row or two for each stage.
class PathScreen final : public Screen {
public:
    PathScreen(Context& context, game::RunRequest request)
        : context_{context},
          request_{std::move(request)},
          layout_{context.layout()},
          standing_{standingOf(context)},
          focus_{context.events} {
        request_.lesson = {};
        const std::vector<typing::Lesson>& lessons = standing_.lessons;
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            const bool beginsStage =
                index == 0 || (lessons[index].stage != lessons[index - 1].stage &&
                               lessons[index].kind != typing::LessonKind::Review);
            if (beginsStage || index - rows_.back() == kStopsInARow) {
                rows_.push_back(index);
            }
            stars_.push_back(standing_.starsAt(index));
        }
        focus_.set(standing_.reached);
        scroll_.reveal(rowOf(standing_.reached));
    }

    std::string_view name() const override { return "path"; }
    std::string_view music() const override { return "map"; }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        if (isKey(stroke, Command::Enter)) {
            play();
        } else if (isKey(stroke, Command::Tab)) {
            goOn(context_, openPlacement(context_, request_));
        } else if (isKey(stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
            focus_.step(isKey(stroke, Command::Left) ? -1 : 1, stars_.size());
            scroll_.reveal(rowOf(focus_.index()));
        } else if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
            const std::size_t from = rowOf(focus_.index());
            const std::size_t to =
                ui::stepRound(from, isKey(stroke, Command::Up) ? -1 : 1, rows_.size());
            focus_.moveTo(std::min(rows_[to] + focus_.index() - rows_[from], endOfRow(to) - 1));
            scroll_.reveal(to);
        } else {
            scroll_.handle(stroke);
        }
    }

    void update() override {
        if (&context_.layout() != &layout_) {
            context_.screens.replace(openPath(context_, request_));
        }
    }

    std::optional<Stroke> suggestion() const override { return Command::Enter; }

    ui::Node view() override {
        ui::Nodes rows;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows.push_back(rowView(row));
        }
        const std::size_t index = focus_.index();
        const Text remark =
            tr("Lesson {number}: {name}",
               {{"number", index + 1}, {"name", lessonName(standing_.lessons[index], layout_)}});
        return ui::titledPage(
            tr("Lessons"), remark, ui::scrolling(scroll_, {.gap = 4.0}, std::move(rows)),
            {{Command::Enter, index < standing_.reached ? tr("Play again") : tr("Play")},
             {Command::Tab, tr("Skip ahead")},
             {Command::Escape, tr("Back")}});
    }

private:
    std::size_t rowOf(std::size_t index) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(rows_, index) - rows_.begin()) - 1;
    }
    std::size_t endOfRow(std::size_t row) const {
        return row + 1 < rows_.size() ? rows_[row + 1] : stars_.size();
    }

    void play() {
        if (focus_.index() > standing_.reached) {
            context_.events.emplace_back(Chime::Refuse);
            context_.notice.show(
                tr("Finish lesson {number} first", {{"number", standing_.number()}}));
            return;
        }
        request_.lesson.index = focus_.index();
        goOn(context_, openLesson(context_, request_));
    }

    ui::Node rowView(std::size_t row) {
        const std::size_t first = rows_[row];
        const typing::LessonStage stage = standing_.lessons[first].stage;
        const bool isNamed = first == 0 || standing_.lessons[first - 1].stage != stage;
        ui::Node stops = ui::row({.grow = 1.0});
        for (std::size_t index = first; index < first + kStopsInARow; ++index) {
            ui::Node stop = ui::space({.width = {70.0}, .height = {kStopHeight}, .grow = 1.0});
            if (index < endOfRow(row)) {
                stop.picture = [this, index, goesOn = index + 1 < endOfRow(row)](ui::Page& page,
                                                                                 Rect area) {
                    drawStop(page.widgets, area, index, goesOn);
                };
                stop.onPointer = [this, index](Gesture gesture) {
                    focus_.moveTo(index);
                    if (gesture == Gesture::Press) {
                        play();
                    }
                };
            }
            stops.add(std::move(stop));
        }
        const Colour ink = first <= standing_.reached ? palette::kWhite : palette::kMuted;
        return ui::row(
            {.padding = {14.0, 0.0}, .across = ui::Placing::Centre, .fill = palette::kCard},
            ui::text(isNamed ? tr(titleOf(stage)) : Text{}, {.size = 22.0, .colour = ink},
                     {.width = ui::scaled(190.0)}),
            std::move(stops));
    }

    void drawStop(Widgets& widgets, Rect area, std::size_t index, bool goesOn) const {
        const bool isOpen = index <= standing_.reached;
        const bool isReached = index == standing_.reached;
        const Vec2 centre{area.centre().x, area.top + 33.0};
        const Rect cap{centre.x - 33.0, centre.y - 24.0, 66.0, 48.0};
        if (goesOn) {
            const bool isTrodden = index < standing_.reached;
            widgets.emplace_back(Line{{{cap.right(), centre.y}, {cap.left + area.width, centre.y}},
                                      isTrodden ? palette::kTeal : palette::kEdge,
                                      isTrodden ? 6.0 : 3.0,
                                      !isTrodden});
        }
        if (index == focus_.index()) {
            widgets.emplace_back(
                Panel{.area = grownBy(cap, 5.0), .fill = palette::kWhite, .radius = 17.0});
        }
        const Colour open = isReached ? palette::kGold : palette::kTeal;
        widgets.emplace_back(Panel{.area = cap,
                                   .fill = isOpen ? open : palette::kPanel,
                                   .border = isOpen ? Colour{} : palette::kEdge,
                                   .radius = 12.0});
        drawEmblem(widgets, centre, standing_.lessons[index], isOpen);
        if (isOpen) {
            for (int star = 0; star < 3; ++star) {
                describeStar(widgets, centre + Vec2{21.0 * (star - 1), 39.0}, 10.5,
                             star < stars_[index]);
            }
        } else {
            widgets.emplace_back(
                Icon{"icon-lock", centre + Vec2{0.0, 38.0}, 0.55, {}, palette::kWhite.faded(0.5)});
        }
    }

    static void drawEmblem(Widgets& widgets, Vec2 centre, const typing::Lesson& lesson,
                           bool isOpen) {
        if (lesson.kind != typing::LessonKind::Keys) {
            constexpr std::array kEmblems{"", "badge-fast", "badge-boss", "icon-crown"};
            widgets.emplace_back(Icon{kEmblems.at(static_cast<std::size_t>(lesson.kind)),
                                      centre,
                                      1.2,
                                      {},
                                      palette::kWhite.faded(isOpen ? 1.0 : 0.5)});
            return;
        }
        const Text& keys = lesson.fresh;
        const Text legend = keys.size() == 1 ? keys : Text{keys[0], U' ', keys[1]};
        widgets.emplace_back(Label{legend, centre - Vec2{0.0, 2.0}, 24.0,
                                   isOpen ? palette::kPanel : palette::kMuted, Face::Mono,
                                   Align::Centre});
    }

    Context& context_;
    game::RunRequest request_;
    const typing::KeyboardLayout& layout_;
    history::Standing standing_;
    std::vector<int> stars_;
    /// The first lesson of each.
    std::vector<std::size_t> rows_;
    ui::Focus focus_;
    ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> openPath(Context& context, game::RunRequest request) {
    return std::make_unique<PathScreen>(context, std::move(request));
}

}  // namespace qd::screens::lessons
