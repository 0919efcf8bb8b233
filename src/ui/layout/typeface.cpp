#include "ui/layout/typeface.hpp"

#include <algorithm>
#include <ranges>

namespace qd::ui {
namespace {

constexpr double kLargestScaledText = 30.0;
/// A word that would need less than this share of its size, such as a path, is cut instead.
constexpr double kMostSqueeze = 0.7;
constexpr double kSmallestText = 8.0;
/// So that text fits the width that it asked for, whatever the rounding.
constexpr double kWidthSlack = 0.01;

}  // namespace

void Typeface::choose(Percent textSize, bool dyslexic) {
    scale_ = textSize / Percent{100.0};
    dyslexic_ = dyslexic;
}

double Typeface::sizeOf(const TextStyle& style) const {
    return std::max(std::min(style.size, kLargestScaledText) * scale_,
                    style.size * std::min(scale_, 1.0));
}

double Typeface::width(TextView text, Face face, double size) {
    return fonts_.width(text, fonts::fontOf(faceFor(face), dyslexic_)) * size;
}

double Typeface::longestWord(TextView text, const TextStyle& style) {
    double longest = 0.0;
    for (const auto word : std::views::split(text, U' ')) {
        longest = std::max(longest, width({word.begin(), word.end()}, style));
    }
    return longest;
}

Paragraph Typeface::fit(TextView text, const TextStyle& style, Vec2 room) {
    double size = sizeOf(style);
    if (style.oneLine) {
        // It keeps its height, so that less width never makes a page shorter.
        return {Text{text}, size * std::min(1.0, room.x / width(text, style)),
                size * style.leading};
    }
    size *= std::clamp(room.x / longestWord(text, style), kMostSqueeze, 1.0);
    Paragraph paragraph = wrapped(text, style, size, room.x);
    while (paragraph.height > room.y + 0.5 && paragraph.size > kSmallestText) {
        paragraph = wrapped(text, style, paragraph.size * 0.95, room.x);
    }
    return paragraph;
}

Paragraph Typeface::wrapped(TextView text, const TextStyle& style, double size, double room) {
    Paragraph paragraph{.size = size, .height = size * style.leading};
    while (true) {
        std::size_t fits = 0;
        for (double used = 0.0; fits < text.size(); ++fits) {
            used += width(text.substr(fits, 1), style.face, size);
            if (used > room + kWidthSlack && fits > 0) {
                break;
            }
        }
        if (fits == text.size()) {
            paragraph.text += text;
            return paragraph;
        }
        if (const std::size_t space = text.rfind(U' ', fits); space != TextView::npos) {
            paragraph.text += text.substr(0, space);
            text.remove_prefix(space + 1);
        } else {
            // A path is cut after a slash, and a word with a hyphen.
            const std::size_t slash = text.rfind(U'/', fits - 1) + 1;
            const std::size_t kept = slash > 1 ? slash : std::max(fits - 1, std::size_t{1});
            paragraph.text += Text{text.substr(0, kept)} + (slash > 1 ? U"" : U"-");
            text.remove_prefix(kept);
        }
        paragraph.text += U'\n';
        paragraph.height += size * kLineSpacing;
    }
}

}  // namespace qd::ui
