#include "screens/typing_test/line.hpp"

#include <algorithm>
#include <array>

#include "ui/buttons.hpp"

namespace qd::screens::typing_test {
namespace {

using game::TestMeasure;

constexpr std::array kUsualCounts{10, 25, 50, 100};
constexpr std::size_t kMostCountDigits = 5;
constexpr std::array kMeasureLabels{message("time"), message("words"), message("passage")};
constexpr std::array kPassageLabels{message("short"), message("medium"), message("long")};
/// In the order of `Dial`.
constexpr std::array kDialHelp{
    message("Test by time, by words or by passage."),
    message("How long the test is."),
    message("Sentences, with capitals that count."),
    message("Numbers among the words."),
    message("The 200 commonest English words, in place of your list."),
    message("Wrong letters go into the text, and Backspace takes them out."),
    message("Three still lines, and nothing in your way."),
};

int wayOf(const Stroke& stroke, Command back, Command on) {
    return (isKey(stroke, on) ? 1 : 0) - (isKey(stroke, back) ? 1 : 0);
}

}  // namespace

bool OptionLine::handle(const Stroke& stroke) {
    if (const int along = wayOf(stroke, Command::Left, Command::Right); along != 0) {
        const std::vector<Dial> all = dials();
        const auto at =
            static_cast<std::size_t>(std::ranges::find(all, state_.focus) - all.begin());
        state_.focus = all[ui::stepRound(at, along, all.size())];
        digits_.reset();
        context_.events.emplace_back(Chime::MenuMove);
        return true;
    }
    if (const int way = wayOf(stroke, Command::Up, Command::Down); way != 0) {
        turn(way);
        return true;
    }
    return digits_ && enterCount(stroke);
}

bool OptionLine::enterCount(const Stroke& stroke) {
    std::string& digits = digits_.value();
    const auto* typed = std::get_if<Typed>(&stroke);
    if (typed != nullptr && typed->character >= U'0' && typed->character <= U'9') {
        digits += digits.size() < kMostCountDigits ? toUtf8(typed->character) : "";
    } else if (takesBack(stroke)) {
        digits.resize(isKey(stroke, Command::Backspace) && !digits.empty() ? digits.size() - 1 : 0);
    } else if (isKey(stroke, Command::Enter)) {
        const int count = digits.empty() ? 0 : std::stoi(digits);
        const bool isAllowed = count >= 1 && count <= game::kMostTestWords;
        context_.events.emplace_back(isAllowed ? Chime::MenuChoose : Chime::Refuse);
        if (isAllowed) {
            state_.choice.count = count;
            changed_();
        }
    } else if (typed != nullptr || isKey(stroke, Command::Escape)) {
        // A letter is the start of the test as it stands.
        digits_.reset();
        return typed == nullptr;
    } else {
        return false;
    }
    return true;
}

std::vector<Dial> OptionLine::dials() const {
    using enum Dial;
    if (state_.choice.measure == TestMeasure::Passage) {
        return {Measure, Size, Errors, Plain};
    }
    if (context_.settings.words == game::kCommonWords && !context_.flags.words) {
        return {Measure, Size, Punctuation, Numbers, Errors, Plain};
    }
    return {Measure, Size, Punctuation, Numbers, Common, Errors, Plain};
}

std::vector<OptionLine::Chip> OptionLine::chipsOf(Dial dial) const {
    const auto toggle = [this](Text label, bool game::TestChoice::* member) {
        return std::vector<Chip>{{std::move(label), state_.choice.*member, [member](LineState& to) {
                                      to.choice.*member = !(to.choice.*member);
                                  }}};
    };
    switch (dial) {
        case Dial::Size:
            return sizeChips();
        case Dial::Punctuation:
            return toggle(tr("punctuation"), &game::TestChoice::punctuation);
        case Dial::Numbers:
            return toggle(tr("numbers"), &game::TestChoice::numbers);
        case Dial::Common:
            return toggle(tr("top 200"), &game::TestChoice::common);
        case Dial::Plain:
            return toggle(tr("plain"), &game::TestChoice::plain);
        case Dial::Errors:
            return {{tr("free errors"), state_.freeErrors,
                     [](LineState& to) { to.freeErrors = !to.freeErrors; }}};
        case Dial::Measure:
            break;
    }
    std::vector<Chip> chips;
    for (const Message label : kMeasureLabels) {
        const auto measure = static_cast<TestMeasure>(chips.size());
        chips.push_back({tr(label), measure == state_.choice.measure,
                         [measure](LineState& to) { to.choice.measure = measure; }});
    }
    return chips;
}

std::vector<OptionLine::Chip> OptionLine::sizeChips() const {
    const game::TestChoice& choice = state_.choice;
    std::vector<Chip> chips;
    if (choice.measure == TestMeasure::Time) {
        for (const std::chrono::seconds length : game::kSprintLengths) {
            chips.push_back({toText(std::to_string(length.count())), length == choice.length,
                             [length](LineState& to) { to.choice.length = length; }});
        }
    } else if (choice.measure == TestMeasure::Passage) {
        for (const Message label : kPassageLabels) {
            const auto length = static_cast<game::PassageLength>(chips.size());
            chips.push_back({tr(label), length == choice.passage,
                             [length](LineState& to) { to.choice.passage = length; }});
        }
    } else {
        for (const int count : kUsualCounts) {
            chips.push_back({toText(std::to_string(count)), !digits_ && count == choice.count,
                             [count](LineState& to) { to.choice.count = count; }});
        }
        const bool isOwn = std::ranges::count(kUsualCounts, choice.count) == 0;
        const Text own = isOwn ? toText(std::to_string(choice.count)) : tr("any");
        chips.push_back({digits_ ? toText(*digits_) + U'_' : own, digits_ || isOwn, nullptr});
    }
    return chips;
}

void OptionLine::pick(Dial dial, std::size_t chip) {
    const auto change = chipsOf(dial).at(chip).pick;
    state_.focus = dial;
    digits_ = change ? std::nullopt : std::optional{std::string{}};
    if (change) {
        change(state_);
        changed_();
    }
    context_.events.emplace_back(Chime::MenuMove);
}

void OptionLine::turn(int way) {
    const std::vector<Chip> chips = chipsOf(state_.focus);
    const auto lit = std::ranges::find(chips, true, &Chip::isOn) - chips.begin();
    pick(state_.focus, ui::stepRound(static_cast<std::size_t>(lit), way, chips.size()));
}

ui::Node OptionLine::groupOf(Dial dial, bool showsAll) {
    const std::vector<Chip> chips = chipsOf(dial);
    const bool hasFocus = dial == state_.focus;
    ui::Node group = ui::row({.padding = {4.0, 4.0},
                              .gap = 2.0,
                              .fill = palette::kCard,
                              .border = hasFocus ? palette::kWhite : Colour{},
                              .radius = 11.0});
    for (std::size_t index = 0; index < chips.size(); ++index) {
        const Chip& chip = chips[index];
        if (showsAll || chip.isOn || chips.size() == 1) {
            const std::size_t picked = showsAll ? index : ui::stepRound(index, 1, chips.size());
            group.add(ui::clickable(ui::text(chip.label,
                                             {18.0, chip.isOn ? palette::kPanel : palette::kMuted,
                                              Face::Label, Align::Centre},
                                             {.padding = {10.0, 5.0},
                                              .fill = chip.isOn ? palette::kTeal : Colour{},
                                              .radius = 8.0}),
                                    [this, dial, picked] { pick(dial, picked); }));
        }
    }
    return group;
}

ui::Node OptionLine::view() {
    const auto groups = [this](bool showsAll) {
        ui::Node line = ui::wrap({.gap = 8.0, .along = ui::Placing::Centre});
        for (const Dial dial : dials()) {
            line.add(groupOf(dial, showsAll));
        }
        return line;
    };
    return ui::firstThatFits(groups(true), groups(false));
}

Text OptionLine::help() const {
    if (digits_) {
        return tr("Type a number of words from 1 to {most}, and then Enter.",
                  {{"most", game::kMostTestWords}});
    }
    return tr(kDialHelp.at(static_cast<std::size_t>(state_.focus)));
}

}  // namespace qd::screens::typing_test
