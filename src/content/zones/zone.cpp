#include "content/zones/zone.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "content/reading/terrain.hpp"
#include "content/zones/look.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text/text_file.hpp"
#include "run/course/hazards.hpp"

namespace qd::content {
namespace {

constexpr std::array kZoneHeadings{"zone"sv,  "hazards"sv, "piece"sv, "sky"sv,
                                   "layer"sv, "earth"sv,   "track"sv, "roadside"sv};
constexpr std::size_t kMostZones = 100;
constexpr std::size_t kMostTerrainPieces = 64;
constexpr NumberRange kLoopRadii{120, 260};
constexpr NumberRange kChoiceWeights{0.01, 100};

std::vector<std::string> spriteNamesIn(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    for (const auto& file : filesIn(folder, ".txt")) {
        const std::string index = readTextFile(file);
        for (const std::string_view line : linesOf(index)) {
            if (!line.empty()) {
                names.emplace_back(line.substr(0, line.find(' ')));
            }
        }
    }
    return names;
}

std::string readMusicName(const FileValue& value, const std::filesystem::path& folder) {
    std::vector<std::string> tracks;
    for (const auto& file : filesIn(folder, ".ogg")) {
        tracks.push_back(file.stem().string());
    }
    return value.name(std::vector<std::string_view>{tracks.begin(), tracks.end()});
}

run::TerrainPiece readTerrainPiece(const FileSection& section) {
    section.allow({"bends", "surface", "weight"});
    run::TerrainPiece piece = readTerrain(section);
    if (const FileValue* weight = section.find("weight")) {
        piece.weight = weight->number(kChoiceWeights);
    }
    return piece;
}

std::vector<run::HazardShare> readHazardMix(const FileSection& section) {
    const auto names = run::hazardNames();
    section.allow(names);
    std::vector<run::HazardShare> mix;
    mix.reserve(section.values.size());
    for (const FileValue& value : section.values) {
        mix.push_back({.kind = {*std::ranges::find(names, value.key())},
                       .weight = value.number(kChoiceWeights)});
    }
    return mix;
}

run::ZoneRules readZoneRules(const FileSections& sections, const std::filesystem::path& file) {
    const FileSection& head = sections.one("zone");
    head.allow({"title", "order", "music", "boss", "loop-radius", "forks", "camera-roll"});
    run::ZoneRules rules;
    rules.name = file.stem().string();
    rules.title = head.need("title").text();
    if (rules.title.empty()) {
        head.need("title").refuse("the name that players see");
    }
    rules.music = readMusicName(head.need("music"), file.parent_path() / ".." / "music");
    const auto bosses = run::bossNames();
    rules.boss = {bosses.at(head.need("boss").choice(bosses))};
    if (const FileValue* radius = head.find("loop-radius")) {
        rules.loopRadius = radius->length(kLoopRadii);
    }
    if (const FileValue* forks = head.find("forks")) {
        rules.hasForks = forks->flag();
    }
    if (const FileValue* roll = head.find("camera-roll")) {
        rules.cameraRolls = roll->flag();
    }
    rules.hazards = readHazardMix(sections.one("hazards"));
    for (const FileSection& piece : sections.several("piece", 1, kMostTerrainPieces)) {
        rules.pieces.push_back(readTerrainPiece(piece));
    }
    return rules;
}

template <typename Part>
std::vector<Part> partOfEach(const std::vector<Zone>& zones, Part Zone::* part) {
    std::vector<Part> parts(zones.size());
    std::ranges::transform(zones, parts.begin(), part);
    return parts;
}

}  // namespace

std::vector<Zone> loadZones(const std::filesystem::path& folder) {
    const auto files = filesIn(folder, ".ini");
    if (files.empty() || files.size() > kMostZones) {
        throw BadInput{fmt::format("{}: found {} zone files (*.ini), and there must be 1 to {}",
                                   folder.string(), files.size(), kMostZones)};
    }
    const std::vector<std::string> spriteNames = spriteNamesIn(folder / ".." / "sprites");
    const std::vector<std::string_view> sprites{spriteNames.begin(), spriteNames.end()};

    std::multimap<double, Zone> byOrder;
    for (const auto& file : files) {
        const std::string shown = file.string();
        const FileSections sections{shown, readTextFile(file), kZoneHeadings, EmptyHeadings::Skip};
        Zone zone{.rules = readZoneRules(sections, file), .look = readZoneLook(sections, sprites)};
        byOrder.emplace(sections.one("zone").need("order").number({0, 1000}), std::move(zone));
    }
    std::vector<Zone> zones;
    zones.reserve(byOrder.size());
    for (auto& [order, zone] : byOrder) {
        zones.push_back(std::move(zone));
    }
    return zones;
}

std::vector<run::ZoneRules> rulesOf(const std::vector<Zone>& zones) {
    return partOfEach(zones, &Zone::rules);
}

std::vector<ZoneLook> looksOf(const std::vector<Zone>& zones) {
    return partOfEach(zones, &Zone::look);
}

}  // namespace qd::content
