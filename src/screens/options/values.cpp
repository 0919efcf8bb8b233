#include "screens/options/values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/parsing.hpp"
#include "screens/keyboards/screen.hpp"
#include "screens/setting_words.hpp"
#include "words/labels.hpp"

namespace qd::screens::options {
namespace {

struct WindowShape {
    int width{};
    int height{};

    auto operator<=>(const WindowShape&) const = default;
};
constexpr std::array<WindowShape, 8> kWindowShapes{{{800, 600},
                                                    {1024, 576},
                                                    {1280, 720},
                                                    {1366, 768},
                                                    {1600, 900},
                                                    {1920, 1080},
                                                    {2560, 1080},
                                                    {2560, 1440}}};

/// Words go round in a ring. Numbers stop at their ends, so that a volume never leaps from nothing
/// to full, and one that is not on the list steps to its neighbour.
std::string nextChoice(const std::vector<std::string>& choices, const std::string& now, int step) {
    if (!parseNumber(choices.back())) {
        const auto place = std::ranges::find(choices, now) - choices.begin();
        return choices[ui::stepRound(std::min(static_cast<std::size_t>(place), choices.size() - 1),
                                     step, choices.size())];
    }
    const auto number = [](const std::string& text) { return parseNumber(text).value_or(-1.0); };
    if (step > 0) {
        const auto above = std::ranges::upper_bound(choices, number(now), {}, number);
        return above == choices.end() ? now : *above;
    }
    const auto notBelow = std::ranges::lower_bound(choices, number(now), {}, number);
    return notBelow == choices.begin() ? now : *std::prev(notBelow);
}

std::vector<std::string> choicesFor(const Context& context, const settings::SettingRow& row) {
    if (row.key == "language") {
        std::vector<std::string> codes = game::menuLanguages(context.folders.assets);
        codes.insert(codes.begin(), game::kSystemsLanguage);
        return codes;
    }
    if (row.key == "layout") {
        return keyboards::choices(context);
    }
    std::vector<std::string> choices = row.value.choices;
    if (row.key == "words") {
        for (const words::WordListFile& list : context.words.files()) {
            choices.push_back(list.name);
        }
    }
    return choices;
}

void resize(Context& context, int step) {
    const WindowShape now{context.settings.window.width, context.settings.window.height};
    const std::ptrdiff_t place =
        step > 0 ? std::ranges::upper_bound(kWindowShapes, now) - kWindowShapes.begin()
                 : std::ranges::lower_bound(kWindowShapes, now) - kWindowShapes.begin() - 1;
    if (place >= 0 && place < std::ssize(kWindowShapes)) {
        const WindowShape next = kWindowShapes.at(static_cast<std::size_t>(place));
        context.changeSetting("width", std::to_string(next.width));
        context.changeSetting("height", std::to_string(next.height));
    }
}

}  // namespace

Text valueShown(Context& context, const settings::SettingRow& row) {
    const settings::WindowSettings& window = context.settings.window;
    if (row.key == "width") {
        return toText(fmt::format("{} × {}", window.width, window.height));
    }
    if (row.key == "layout") {
        return keyboards::settingShown(context);
    }
    if (row.key == "fullscreen") {
        return settingWord(window.fullscreen ? "on" : "off");
    }
    const std::string value = row.value.write(context.settings);
    if (row.key == "language") {
        const std::string choice = context.language.value_or(value);
        return choice == game::kSystemsLanguage ? settingWord(choice)
                                                : context.languages.nameOf(choice);
    }
    if (row.key == "words") {
        const std::vector<words::WordListFile> lists = context.words.files();
        const auto list = std::ranges::find(lists, value, &words::WordListFile::name);
        return list != lists.end() && list->builtIn ? words::labelOf(*list) : toText(value);
    }
    return row.value.choices.empty() ? toText(value) : settingWord(value);
}

void stepValue(Context& context, const settings::SettingRow& row, int step) {
    if (row.key == "width") {
        resize(context, step);
    } else if (row.key == "language") {
        const std::string now =
            std::exchange(context.language, std::nullopt).value_or(context.settings.language);
        context.changeSetting(row.key, nextChoice(choicesFor(context, row), now, step));
    } else {
        context.changeSetting(
            row.key, nextChoice(choicesFor(context, row), row.value.write(context.settings), step));
    }
}

}  // namespace qd::screens::options
