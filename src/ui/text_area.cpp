#include "ui/text_area.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/layout/page.hpp"
#include "ui/layout/scroll.hpp"
#include "ui/layout/scroll_bar.hpp"

namespace qd::ui {
namespace {

constexpr double kAreaTextSize = 24.0;
constexpr double kShortestAreaThumb = 16.0;

std::size_t howManyFit(double room, double each) {
    return static_cast<std::size_t>(std::max(1.0, room / each));
}

}  // namespace

void TextArea::setValue(Text value) {
    buffer_.setValue(std::move(value));
    viewport_.followsCaret = true;
}

bool TextArea::handle(const Stroke& stroke) {
    if (const auto* pointer = std::get_if<Pointer>(&stroke)) {
        return point(*pointer);
    }
    if (const auto* typed = std::get_if<Typed>(&stroke)) {
        buffer_.insert(Text{typed->character});
    } else if (const auto* pasted = std::get_if<Pasted>(&stroke)) {
        buffer_.insert(pasted->text);
    } else if (isKey(stroke, Command::Enter)) {
        buffer_.insert(U"\n");
    } else if (!buffer_.handle(stroke) && !moveByRow(stroke)) {
        return false;
    }
    viewport_.followsCaret = true;
    return true;
}

std::vector<TextArea::Row> TextArea::rows() const {
    const TextView whole = value();
    std::vector<Row> all;
    for (std::size_t start = 0; start <= whole.size();) {
        const TextView ahead = whole.substr(start, viewport_.columns + 1);
        std::size_t gap = ahead.find(U'\n');
        if (gap == TextView::npos) {
            gap = ahead.size() > viewport_.columns ? ahead.rfind(U' ') : ahead.size();
        }
        const bool cutsWord = gap == TextView::npos;
        all.push_back({start, cutsWord ? viewport_.columns : gap});
        start += cutsWord ? viewport_.columns : gap + 1;
    }
    return all;
}

std::size_t TextArea::caretRow(const std::vector<Row>& all) const {
    const auto next = std::ranges::upper_bound(all, buffer_.caret(), {}, &Row::start);
    return static_cast<std::size_t>(next - all.begin()) - 1;
}

bool TextArea::moveByRow(const Stroke& stroke) {
    const std::vector<Row> all = rows();
    std::size_t index = caretRow(all);
    std::size_t across = buffer_.caret() - all[index].start;
    if (isKey(stroke, Command::Home)) {
        across = 0;
    } else if (isKey(stroke, Command::End)) {
        across = all[index].length;
    } else if (isKey(stroke, Command::Up) && index > 0) {
        --index;
    } else if (isKey(stroke, Command::Down) && index + 1 < all.size()) {
        ++index;
    } else {
        return false;
    }
    buffer_.moveTo(all[index].start + std::min(across, all[index].length));
    return true;
}

bool TextArea::point(const Pointer& pointer) {
    constexpr std::size_t kRowsATurn = 3;
    Viewport& port = viewport_;
    if (port.places.empty() || !port.area.contains(pointer.place)) {
        return false;
    }
    if (const int step = wheelStep(pointer); step != 0) {
        port.firstRow = step > 0 ? port.firstRow + kRowsATurn
                                 : port.firstRow - std::min(port.firstRow, kRowsATurn);
        port.followsCaret = false;
        return true;
    }
    if (pointer.gesture != Gesture::Press) {
        return false;
    }
    const Vec2 within = pointer.place - Vec2{port.area.left, port.area.top};
    const std::size_t shown =
        std::min(static_cast<std::size_t>(within.y / port.rowHeight), port.places.size() - 1);
    const std::vector<double>& places = port.places[shown];
    const auto nearest = std::ranges::min_element(
        places, {}, [&within](double across) { return std::abs(across - within.x); });
    const std::vector<Row> all = rows();
    buffer_.moveTo(all[std::min(port.firstRow + shown, all.size() - 1)].start +
                   static_cast<std::size_t>(nearest - places.begin()));
    return true;
}

void TextArea::draw(Page& page, Rect area, const TextStyle& style, bool hasFocus) const {
    Typeface& typeface = page.typeface();
    Viewport& port = viewport_;
    const double room = area.width - kScrollBarRoom;
    port.area = area;
    port.rowHeight = typeface.sizeOf(style) * kLineSpacing;
    port.columns = howManyFit(room, typeface.width(U"n", style));
    const std::vector<Row> all = rows();
    const std::size_t shown = std::min(howManyFit(area.height, port.rowHeight), all.size());
    const std::size_t atCaret = caretRow(all);
    if (port.followsCaret) {
        port.firstRow = std::clamp(port.firstRow, std::max(atCaret + 1, shown) - shown, atCaret);
    }
    port.firstRow = std::min(port.firstRow, all.size() - shown);
    port.places.assign(shown, {0.0});

    for (std::size_t index = 0; index < shown; ++index) {
        const Row part = all[port.firstRow + index];
        Text line = value().substr(part.start, part.length);
        std::ranges::replace(line, U'\t', U'→');
        // A row of wide letters shrinks to fit.
        const double squeeze = room / std::max(room, typeface.width(line, style));
        std::vector<double>& places = port.places[index];
        for (const char32_t character : line) {
            places.push_back(places.back() + typeface.width(Text{character}, style) * squeeze);
        }
        const double top = area.top + static_cast<double>(index) * port.rowHeight;
        if (!line.empty()) {
            page.write(std::move(line), {area.left, top + port.rowHeight / 2.0}, style, room);
        }
        if (hasFocus && port.firstRow + index == atCaret) {
            const double across = area.left + places[buffer_.caret() - part.start];
            page.widgets.emplace_back(Panel{.area = {across - 1.0, top, 3.0, port.rowHeight},
                                            .fill = palette::kGold,
                                            .radius = 1.0});
        }
    }
    if (shown < all.size()) {
        const auto total = static_cast<double>(all.size());
        describeScrollBar(page.widgets, area, static_cast<double>(port.firstRow) / total,
                          static_cast<double>(shown) / total, kShortestAreaThumb);
    }
}

Node TextArea::view(Text prompt, bool hasFocus) const {
    const auto paint = [this, hasFocus](Page& page, Rect area) {
        draw(page, area, {kAreaTextSize, palette::kWhite, Face::Mono}, hasFocus);
    };
    return stack({.grow = 1.0,
                  .padding = {22.0, 14.0},
                  .fill = palette::kPanel,
                  .border = hasFocus ? palette::kGold : palette::kEdge},
                 when(value().empty(), column({.padding = {10.0, 2.0}},
                                              text(std::move(prompt), {22.0, palette::kMuted}))),
                 picture({.height = scaled(2.0 * kAreaTextSize * kLineSpacing + 1.0)}, paint));
}

}  // namespace qd::ui
