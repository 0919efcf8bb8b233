#include "screens/layout_faults.hpp"

#include <algorithm>
#include <ranges>

namespace qd::screens {
namespace {

/// At a text size of 100%.
constexpr double kSmallestLegible = 13.9;

bool meet(Rect one, Rect other) {
    one = grownBy(one, -0.5);
    return one.left < other.right() && other.left < one.right() && one.top < other.bottom() &&
           other.top < one.bottom();
}

bool holds(Rect outer, Rect inner) {
    outer = grownBy(outer, 0.5);
    return outer.contains({inner.left, inner.top}) &&
           outer.contains({inner.right(), inner.bottom()});
}

Rect clipped(Rect area, Clip clip) {
    const double top = std::max(area.top, clip.top);
    return {area.left, top, area.width, std::min(area.bottom(), clip.bottom) - top};
}

Text outsideMarks(TextView text) {
    Text rest;
    bool isMarked = false;
    for (const char32_t character : text) {
        isMarked = (isMarked || character == U'«') && character != U'»';
        if (!isMarked && isLetter(character)) {
            rest += character;
        }
    }
    return rest;
}

}  // namespace

std::vector<WrittenLine> LayoutFaults::linesOf(const Label& label,
                                               const Presentation& presentation) {
    const fonts::Font font = fonts::fontOf(label.face, presentation.dyslexicFont);
    const bool isTranslated = label.text.find(U'«') != Text::npos;
    const std::size_t dash = label.text.find(U"-\n");
    if (isTranslated && dash != Text::npos && dash > 0 && label.text[dash - 1] != U' ') {
        add("cut in a word", label.text);
    }
    // A key's legend keeps to the size of its key.
    const bool isLegend = label.maxWidth > 0.0;
    if (isTranslated && !isLegend &&
        label.size < kSmallestLegible * (presentation.textSize / Percent{100.0})) {
        add("shrunk", label.text);
    }
    if (const Text rest = outsideMarks(label.text); label.face != Face::Typing && rest.size() > 2) {
        untranslated_.insert(toUtf8(rest));
    }
    std::vector<WrittenLine> lines;
    double middle = label.place.y;
    for (const auto part : std::views::split(label.text, U'\n')) {
        const Text text{part.begin(), part.end()};
        const double natural = fonts_.width(text, font) * label.size;
        const double width = isLegend ? std::min(natural, label.maxWidth) : natural;
        const double height = 0.8 * label.size * width / natural;
        if (!text.empty()) {
            lines.push_back({text,
                             {label.place.x - width * shareAcross(label.align),
                              middle - height / 2.0, width, height}});
        }
        middle += label.size * kLineSpacing;
    }
    return lines;
}

void LayoutFaults::inspect(const Scene& scene) {
    Clip clip;
    std::vector<Rect> panels;
    std::vector<WrittenLine> shown;
    const auto cover = [&](Rect area) {
        std::erase_if(shown, [&](const WrittenLine& line) {
            if (meet(line.box, area) && !holds(area, line.box)) {
                add("half covered", line.text);
            }
            return meet(line.box, area);
        });
        panels.push_back(area);
    };
    bool isTranslated = false;
    const auto write = [&](const WrittenLine& line) {
        const Rect seen = clipped(line.box, clip);
        if (seen.height <= 0.0) {
            return;
        }
        if (isTranslated) {
            (holds(seen, line.box) ? seenWhole_ : seenCut_).insert(line.text);
        }
        const auto under = std::ranges::find_if(panels.rbegin(), panels.rend(), [&](Rect panel) {
            return panel.contains(seen.centre());
        });
        if (under != panels.rend() && !holds(*under, seen)) {
            add("over its panel's edge", line.text);
        }
        shown.push_back({line.text, seen});
    };
    for (const Widget& widget : scene.widgets) {
        if (const auto* next = std::get_if<Clip>(&widget)) {
            clip = *next;
        } else if (const auto* label = std::get_if<Label>(&widget)) {
            isTranslated = label->text.find(U'«') != Text::npos;
            std::ranges::for_each(linesOf(*label, scene.presentation), write);
        } else if (const auto* panel = std::get_if<Panel>(&widget);
                   // Less the caret, and the bump on a key.
                   panel != nullptr && panel->fill.alpha == 255 &&
                   std::min(panel->area.width, clipped(panel->area, clip).height) > 3.0) {
            cover(clipped(panel->area, clip));
        }
    }
    inspect(shown, kPage);
}

void LayoutFaults::inspect(const std::vector<WrittenLine>& lines, Rect window) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!holds(window, line->box)) {
            add("off the page", line->text);
        }
        for (const WrittenLine& other : std::ranges::subrange{lines.begin(), line}) {
            if (meet(line->box, grownBy(other.box, -0.5))) {
                add("overlapping", line->text + U" and " + other.text);
            }
        }
    }
}

std::set<std::string> LayoutFaults::all() const {
    std::set<std::string> faults = faults_;
    for (const Text& text : seenCut_) {
        if (!seenWhole_.contains(text)) {
            faults.insert("never whole: " + toUtf8(text));
        }
    }
    return faults;
}

void LayoutFaults::add(std::string_view fault, TextView text) {
    faults_.insert(std::string{fault} + ": " + toUtf8(text));
}

}  // namespace qd::screens
