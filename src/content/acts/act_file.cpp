#include "content/acts/act_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/reading/terrain.hpp"
#include "core/files.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "run/course/hazards.hpp"

namespace qd::content {
namespace {

using run::Section;

constexpr std::size_t kMostActParts = 200;
constexpr NumberRange kPartSeconds{1, 120};
constexpr NumberRange kPacePercent{20, 150};
/// In characters: what fits beside the ribbon, and in a speech bubble.
constexpr std::size_t kLongestSign = 80;
constexpr std::size_t kLongestSpeech = 100;
constexpr std::size_t kLongestTitle = 24;

struct PartSpec {
    std::string_view heading;
    Section section{};
    /// Besides those that any part may have.
    std::array<std::string_view, 5> keys;
};

constexpr std::array kAnyPartKeys{"set-piece"sv, "sign"sv, "bends"sv, "surface"sv};
constexpr std::array kPartSpecs{
    PartSpec{"run", Section::Open, {"seconds", "hazards", "density", "words", "list"}},
    PartSpec{"calm", Section::Calm, {"seconds", "words", "list"}},
    PartSpec{"rush", Section::Rush, {"seconds", "hazards", "words", "list"}},
    PartSpec{"fork", Section::Fork, {"seconds", "hazards", "dare"}},
    PartSpec{"story", Section::Story, {"speaker", "says", "short"}},
    PartSpec{"boss", Section::Boss},
    PartSpec{"pair", Section::Pair},
    PartSpec{"checkpoint", Section::Checkpoint},
    PartSpec{"bank", Section::Bank},
    PartSpec{"super", Section::Super},
};

double shareOf(const FileValue& value, NumberRange percent) {
    const std::vector<FileValue> parts = value.split("%");
    return (parts.size() == 1 ? parts.front() : value).number(percent) / 100.0;
}

std::string phraseOf(const FileValue& value, std::size_t longest) {
    const std::size_t length = toText(trimmed(value.text())).size();
    if (length == 0 || length > longest) {
        value.fail(
            fmt::format("{} has {} characters, and needs 1 to {}", value.key(), length, longest));
    }
    return value.text();
}

std::vector<run::HazardShare> readActHazards(const FileValue& value) {
    const auto names = run::hazardNames();
    std::vector<run::HazardShare> mix;
    for (const FileValue& name : value.split(",; \t")) {
        mix.push_back({.kind = {names.at(name.choice(names))}});
    }
    return mix;
}

void readPartValue(const FileValue& value, run::ActPart& part) {
    const std::string& key = value.key();
    if (key == "hazards") {
        part.hazards = readActHazards(value);
    } else if (key == "density") {
        part.density = shareOf(value, {5, 100});
    } else if (key == "set-piece") {
        part.setPiece = value.choice<SetPiece>();
    } else if (key == "words") {
        part.words = value.choice<run::WordKind>();
    } else if (key == "dare") {
        part.dare = value.choice<Dare>();
    } else if (key == "speaker") {
        part.speaker = value.choice<Speaker>();
    } else if (key == "sign") {
        part.sign = phraseOf(value, kLongestSign);
    } else if (key == "short") {
        part.inShort = toText(phraseOf(value, kLongestSpeech));
    } else if (key == "list") {
        for (const FileValue& word : value.split(",; \t")) {
            part.list.push_back(toText(word.text()));
        }
    }
}

run::ActPart readActPart(const FileSection& section) {
    const PartSpec& spec = *std::ranges::find(kPartSpecs, section.kind, &PartSpec::heading);
    std::vector<std::string_view> keys{spec.keys.begin(), std::ranges::find(spec.keys, ""sv)};
    keys.insert(keys.end(), kAnyPartKeys.begin(), kAnyPartKeys.end());
    section.allow(keys);
    run::ActPart part{.line = {.section = spec.section}};
    if (keys.front() == "seconds") {
        part.line.length = Seconds{section.need("seconds").number(kPartSeconds)};
    } else if (spec.section == Section::Boss) {
        part.line = run::bossLine();
    } else if (spec.section == Section::Story) {
        part.says = toText(phraseOf(section.need("says"), kLongestSpeech));
    }
    if (section.find("bends") != nullptr || section.find("surface") != nullptr) {
        part.terrain = readTerrain(section);
    }
    for (const FileValue& value : section.values) {
        readPartValue(value, part);
    }
    return part;
}

run::ActGoal readActGoal(const FileSection& section) {
    section.allow({"name", "text", "feat", "count"});
    const FileValue& count = section.need("count");
    const double number = count.number({1, 10'000});
    if (number != std::floor(number)) {
        count.refuse("a whole number");
    }
    return {.feat = section.need("feat").choice<run::Feat>(),
            .count = static_cast<int>(number),
            .name = phraseOf(section.need("name"), kLongestTitle),
            .text = phraseOf(section.need("text"), kLongestSign)};
}

/// By its file's name or its title.
ZoneId readActZone(const FileValue& value, std::span<const run::ZoneRules> zones) {
    std::vector<std::string_view> names;
    for (const run::ZoneRules& zone : zones) {
        if (inLowerCase(zone.title) == inLowerCase(value.text())) {
            return static_cast<ZoneId>(names.size());
        }
        names.emplace_back(zone.name);
    }
    return static_cast<ZoneId>(value.choice(names));
}

void readActHead(const FileSection& head, std::span<const run::ZoneRules> zones, run::Act& act) {
    head.allow({"title", "zone", "idea", "pace", "rush-pace"});
    act.title = phraseOf(head.need("title"), kLongestTitle);
    act.zone = readActZone(head.need("zone"), zones);
    if (const FileValue* idea = head.find("idea")) {
        act.idea = phraseOf(*idea, kLongestSign);
    }
    if (const FileValue* pace = head.find("pace")) {
        act.pace = shareOf(*pace, kPacePercent);
    }
    if (const FileValue* pace = head.find("rush-pace")) {
        act.rushPace = shareOf(*pace, kPacePercent);
    }
}

}  // namespace

std::shared_ptr<const run::Act> loadAct(const std::filesystem::path& file,
                                        std::span<const run::ZoneRules> zones) {
    std::vector headings{"act"sv, "goal"sv};
    std::ranges::transform(kPartSpecs, std::back_inserter(headings), &PartSpec::heading);
    const std::string shown = file.string();
    const FileSections sections{shown, readTextFile(file), headings, EmptyHeadings::Keep};
    auto act = std::make_shared<run::Act>();
    act->name = file.stem().string();
    readActHead(sections.one("act"), zones, *act);
    act->goal = readActGoal(sections.one("goal"));
    for (const FileSection& section : sections.all()) {
        if (section.kind == "act" || section.kind == "goal") {
            continue;
        }
        if (act->parts.size() == kMostActParts) {
            section.fail(fmt::format("an act has at most {} parts", kMostActParts));
        }
        act->parts.push_back(readActPart(section));
    }
    if (act->parts.empty()) {
        sections.one("act").fail("an act needs at least one part, such as [run]");
    }
    return act;
}

std::vector<std::shared_ptr<const run::Act>> loadActs(const std::filesystem::path& folder,
                                                      std::span<const run::ZoneRules> zones) {
    std::vector<std::shared_ptr<const run::Act>> acts;
    for (const auto& file : filesIn(folder, ".ini")) {
        acts.push_back(loadAct(file, zones));
    }
    return acts;
}

}  // namespace qd::content
