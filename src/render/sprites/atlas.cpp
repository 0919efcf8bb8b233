#include "render/sprites/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/files.hpp"

namespace qd::render {

namespace {

/// Nearly any first frame needs these, so they are decoded while the window opens.
constexpr std::array kFirstSheets{"play", "scenery"};

/// On the stack.
fmt::memory_buffer joinedName(std::string_view name, std::string_view variant) {
    fmt::memory_buffer joined;
    joined.append(name);
    if (!variant.empty()) {
        joined.push_back('-');
        joined.append(variant);
    }
    return joined;
}

std::vector<std::filesystem::path> sheetIndexes(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = filesIn(folder, ".txt");
    if (files.empty()) {
        throw std::runtime_error{fmt::format("there are no sprite sheets in {}", folder.string())};
    }
    return files;
}

}  // namespace

const Sprite& Animation::looped(double played) const {
    const double turns = played / static_cast<double>(frames.size());
    return once(turns - std::floor(turns));
}

const Sprite& Animation::once(double share) const {
    const auto count = static_cast<double>(frames.size());
    return frames.at(static_cast<std::size_t>(std::clamp(share * count, 0.0, count - 1.0)));
}

Atlas::Atlas(const std::filesystem::path& folder) {
    const auto turn = std::make_shared<std::mutex>();
    for (const auto& file : sheetIndexes(folder)) {
        const bool isFirst = std::ranges::find(kFirstSheets, file.stem()) != kFirstSheets.end();
        Sheet& sheet = sheets_.emplace_back(std::filesystem::path{file}.replace_extension(".png"),
                                            isFirst ? std::make_shared<std::mutex>() : turn);
        index(file, sheet);
        if (isFirst) {
            sheet.startDecoding();
        }
    }
    gatherFrames();
}

void Atlas::prepare(std::string_view name, std::string_view variant) {
    const fmt::memory_buffer joined = joinedName(name, variant);
    const std::string_view start{joined.data(), joined.size()};
    for (auto row = animations_.lower_bound(start);
         row != animations_.end() && row->first.starts_with(start); ++row) {
        if (row->first.size() == start.size() || row->first.at(start.size()) == '-') {
            row->second.frames.front().sheet->startDecoding();
        }
    }
}

void Atlas::prepareAllBut(const std::set<const Sheet*>& spared) {
    for (Sheet& sheet : sheets_) {
        if (!spared.contains(&sheet)) {
            sheet.startDecoding();
        }
    }
}

void Atlas::freeIdleBitmaps(Seconds now) {
    constexpr Seconds kIdleTime = 4s;
    if (now - lastFreed_ >= kIdleTime) {
        lastFreed_ = now;
        std::ranges::for_each(sheets_, &Sheet::freeIdleBitmaps);
    }
}

std::size_t Atlas::pixelsHeld() const {
    std::size_t pixels = 0;
    for (const Sheet& sheet : sheets_) {
        pixels += sheet.pixelsHeld();
    }
    return pixels;
}

std::vector<std::string> Atlas::sheetsIn(Demand demand) const {
    std::vector<std::string> names;
    for (const Sheet& sheet : sheets_) {
        if (sheet.demand() == demand) {
            names.push_back(sheet.name());
        }
    }
    std::ranges::sort(names);
    return names;
}

void Atlas::index(const std::filesystem::path& file, Sheet& sheet) {
    std::ifstream lines{file};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        std::istringstream fields{line};
        std::string name;
        SheetCell cell;
        Vec2 pivot;
        double density{};
        if (!(fields >> name)) {
            continue;
        }
        fields >> cell.left >> cell.top >> cell.width >> cell.height >> pivot.x >> pivot.y >>
            density;
        if (!fields || density <= 0.0 || std::min(cell.left, cell.top) < 0 ||
            std::min(cell.width, cell.height) < 2) {
            throw std::runtime_error{
                fmt::format("{}, line {}: expected name x y width height pivotX pivotY density",
                            file.string(), number)};
        }
        const Rect bounds{-pivot.x / density, -pivot.y / density, cell.width / density,
                          cell.height / density};
        animations_[name].frames = {Sprite{&sheet, sheet.add(cell), density, bounds}};
    }
}

void Atlas::gatherFrames() {
    decltype(animations_) gathered;
    for (const auto& [first, unused] : animations_) {
        if (!first.ends_with("-1")) {
            continue;
        }
        const std::string name = first.substr(0, first.size() - 2);
        for (int number = 1;; ++number) {
            const Animation* frame = find(name, std::to_string(number));
            if (frame == nullptr) {
                break;
            }
            gathered[name].frames.push_back(frame->frames.front());
        }
    }
    animations_.merge(gathered);
}

const Animation* Atlas::find(std::string_view name, std::string_view variant) const {
    const fmt::memory_buffer joined = joinedName(name, variant);
    const auto found = animations_.find(std::string_view{joined.data(), joined.size()});
    return found == animations_.end() ? nullptr : &found->second;
}

const Animation& Atlas::animation(std::string_view name, std::string_view variant) const {
    if (const Animation* found = find(name, variant)) {
        return *found;
    }
    throw std::runtime_error{fmt::format("the sprite {}{}{} is in none of the sprite sheets", name,
                                         variant.empty() ? "" : "-", variant)};
}

const Sprite& Atlas::sprite(std::string_view name, std::string_view variant) const {
    return animation(name, variant).frames.front();
}

}  // namespace qd::render
