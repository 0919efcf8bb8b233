#include "render/atlas.hpp"

#include <fmt/format.h>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <future>
#include <span>
#include <sstream>
#include <stdexcept>

namespace qd {

namespace {

constexpr std::size_t kChannels = 4;

/// RGBA with premultiplied alpha, which filters without dark fringes.
struct SheetPixels {
    std::size_t width{};
    std::size_t height{};
    std::vector<std::uint8_t> bytes;
};

SheetPixels decodeSheet(const std::filesystem::path& file) {
    sf::Image image;
    if (!image.loadFromFile(file.string())) {
        throw std::runtime_error{fmt::format("cannot read the sprite sheet {}", file.string())};
    }
    SheetPixels pixels{.width = image.getSize().x, .height = image.getSize().y};
    const std::span source{image.getPixelsPtr(), pixels.width * pixels.height * kChannels};
    pixels.bytes.assign(source.begin(), source.end());
    for (std::size_t at = 0; at < source.size(); at += kChannels) {
        const unsigned alpha = source[at + 3];
        for (std::size_t channel = at; alpha < 255 && channel < at + 3; ++channel) {
            pixels.bytes[channel] = static_cast<std::uint8_t>(source[channel] * alpha / 255);
        }
    }
    return pixels;
}

SheetPixels halved(const SheetPixels& full) {
    SheetPixels half{.width = full.width / 2, .height = full.height / 2};
    half.bytes.resize(half.width * half.height * kChannels);
    const std::size_t row = full.width * kChannels;
    auto out = half.bytes.begin();
    for (std::size_t y = 0; y < half.height; ++y) {
        for (std::size_t x = 0; x < half.width; ++x) {
            const auto block = std::span{full.bytes}.subspan(2 * (y * row + x * kChannels));
            for (std::size_t at = 0; at < kChannels; ++at) {
                const int sum = block[at] + block[at + kChannels] + block[at + row] +
                                block[at + row + kChannels];
                *out++ = static_cast<std::uint8_t>((sum + 2) / 4);
            }
        }
    }
    return half;
}

void uploadSheet(sf::Texture& texture, const SheetPixels& pixels) {
    if (!texture.create(static_cast<unsigned>(pixels.width),
                        static_cast<unsigned>(pixels.height))) {
        throw std::runtime_error{fmt::format("the graphics driver refused a {}x{} texture",
                                             pixels.width, pixels.height)};
    }
    texture.update(pixels.bytes.data());
    texture.setSmooth(true);
}

std::vector<std::filesystem::path> sheetIndexes(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
        if (entry.path().extension() == ".txt") {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw std::runtime_error{fmt::format("there are no sprite sheets in {}", folder.string())};
    }
    std::ranges::sort(files);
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

struct Atlas::Sheet {
    sf::Texture full;
    sf::Texture half;
};

Atlas::Atlas(const std::filesystem::path& folder) {
    const auto files = sheetIndexes(folder);
    // Decoding is most of the start-up, and needs no graphics context.
    std::vector<std::future<SheetPixels>> decoding;
    decoding.reserve(files.size());
    for (auto file : files) {
        decoding.push_back(
            std::async(std::launch::async, decodeSheet, file.replace_extension(".png")));
    }
    for (std::size_t number = 0; number < files.size(); ++number) {
        const SheetPixels pixels = decoding[number].get();
        Sheet& sheet = *sheets_.emplace_back(std::make_unique<Sheet>());
        uploadSheet(sheet.full, pixels);
        uploadSheet(sheet.half, halved(pixels));
        index(files[number], sheet);
    }
    gatherFrames();
}

Atlas::~Atlas() = default;

void Atlas::index(const std::filesystem::path& file, const Sheet& sheet) {
    std::ifstream lines{file};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        std::istringstream fields{line};
        std::string name;
        Rect texels;
        Vec2 pivot;
        double density{};
        if (!(fields >> name)) {
            continue;
        }
        fields >> texels.left >> texels.top >> texels.width >> texels.height >> pivot.x >>
            pivot.y >> density;
        if (!fields || density <= 0.0) {
            throw std::runtime_error{
                fmt::format("{}, line {}: expected name x y width height pivotX pivotY density",
                            file.string(), number)};
        }
        const Rect bounds{-pivot.x / density, -pivot.y / density, texels.width / density,
                          texels.height / density};
        animations_[name].frames = {Sprite{&sheet.full, &sheet.half, texels, bounds}};
    }
}

void Atlas::gatherFrames() {
    decltype(animations_) gathered;
    for (const auto& [first, unused] : animations_) {
        if (!first.ends_with("-1")) {
            continue;
        }
        const std::string name = first.substr(0, first.size() - 2);
        for (int number = 1; find(name, std::to_string(number)) != nullptr; ++number) {
            gathered[name].frames.push_back(find(name, std::to_string(number))->frames.front());
        }
    }
    animations_.merge(gathered);
}

const Animation* Atlas::find(std::string_view name, std::string_view variant) const {
    fmt::memory_buffer joined;  // On the stack.
    joined.append(name);
    if (!variant.empty()) {
        joined.push_back('-');
        joined.append(variant);
    }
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

}  // namespace qd
