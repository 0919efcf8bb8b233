#pragma once

#include <set>
#include <string>
#include <vector>

#include "fonts/fonts.hpp"
#include "scene/scene.hpp"

namespace qd::screens {

/// One line of text, as it is drawn.
struct WrittenLine {
    Text text;
    Rect box;
};

/// Finds what is wrong with the text of scenes, from their widgets and the fonts alone.
class LayoutFaults {
public:
    /// Text that leaves the page or its panel, lies under or over anything, or has been shrunk or
    /// cut to make it fit.
    void inspect(const Scene& scene);
    /// Lines that leave the window or overlap.
    void inspect(const std::vector<WrittenLine>& lines, Rect window);

    /// Those, and each translated line that a scroll's edge has cut and that has never been seen
    /// whole.
    std::set<std::string> all() const;
    /// What the labels say outside « and », apart from words to type.
    const std::set<std::string>& untranslated() const { return untranslated_; }

private:
    std::vector<WrittenLine> linesOf(const Label& label, const Presentation& presentation);
    void add(std::string_view fault, TextView text);

    fonts::Fonts fonts_{fonts::fontFilesIn(QUILLDASH_FONTS)};
    std::set<std::string> faults_;
    std::set<Text> seenCut_;
    std::set<Text> seenWhole_;
    std::set<std::string> untranslated_;
};

}  // namespace qd::screens
