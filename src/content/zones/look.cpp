#include "content/zones/look.hpp"

namespace qd::content {
namespace {

constexpr std::size_t kMostBackdropLayers = 16;
constexpr std::size_t kMostRoadsideRows = 4;
constexpr NumberRange kPagePlaces{-1000, 2000};
/// The least keeps the number of shapes in a frame within reason.
constexpr NumberRange kShapeSpacings{40, 20000};

double numberOr(const FileSection& section, std::string_view key, NumberRange range, double usual) {
    const FileValue* value = section.find(key);
    return value != nullptr ? value->number(range) : usual;
}

Colour colourOr(const FileSection& section, std::string_view key, Colour usual) {
    const FileValue* value = section.find(key);
    return value != nullptr ? value->colour() : usual;
}

Scatter readScatter(const FileSection& section, NameList sprites) {
    Scatter scatter;
    if (const FileValue* names = section.find("sprites")) {
        for (const FileValue& name : names->split()) {
            scatter.sprites.push_back(name.name(sprites));
        }
    }
    scatter.spacing = {numberOr(section, "every", kShapeSpacings, scatter.spacing.value)};
    scatter.scale = numberOr(section, "scale", {0.2, 2}, scatter.scale);
    return scatter;
}

SkyLook readSky(const FileSection& section) {
    section.allow({"top", "middle", "low", "horizon"});
    return {.top = section.need("top").colour(),
            .middle = section.need("middle").colour(),
            .low = section.need("low").colour(),
            .horizon = section.need("horizon").length({100, 720})};
}

BackdropLayer readLayer(const FileSection& section, NameList sprites) {
    section.allow({"kind", "parallax", "wind", "x", "y", "height", "spacing", "slope", "colour",
                   "light", "accent", "haze", "sprites", "every", "scale"});
    BackdropLayer layer;
    layer.kind = section.need("kind").choice<LayerKind>();
    layer.parallax = numberOr(section, "parallax", {0, 1}, layer.parallax);
    layer.wind = {numberOr(section, "wind", {-500, 500}, layer.wind.value)};
    layer.x = {numberOr(section, "x", kPagePlaces, layer.x.value)};
    layer.y = {numberOr(section, "y", kPagePlaces, layer.y.value)};
    layer.height = {numberOr(section, "height", {1, 720}, layer.height.value)};
    layer.spacing = {numberOr(section, "spacing", kShapeSpacings, layer.spacing.value)};
    layer.slope = degrees(numberOr(section, "slope", {0, 45}, 0));
    const bool onlySprites = layer.kind == LayerKind::Clouds;
    section.need(onlySprites ? "sprites" : "colour");
    layer.colour = colourOr(section, "colour", palette::kWhite);
    layer.light = colourOr(section, "light", layer.colour);
    layer.accent = colourOr(section, "accent", layer.colour);
    layer.haze = colourOr(section, "haze", layer.colour);
    layer.scatter = readScatter(section, sprites);
    return layer;
}

EarthLook readEarth(const FileSection& section, NameList sprites) {
    section.allow(
        {"pattern", "tones", "deep", "thickness", "slant", "wave", "sprites", "every", "scale"});
    EarthLook earth;
    earth.pattern = section.need("pattern").choice<EarthPattern>();
    for (const FileValue& tone : section.need("tones").split()) {
        earth.tones.push_back(tone.colour());
    }
    earth.deep = section.need("deep").colour();
    earth.thickness = {numberOr(section, "thickness", {24, 200}, earth.thickness.value)};
    earth.slant = degrees(numberOr(section, "slant", {-20, 20}, 0));
    earth.wave = {numberOr(section, "wave", {0, earth.thickness.value}, 0)};
    earth.buried = readScatter(section, sprites);
    return earth;
}

TrackLook readTrackLook(const FileSection& section, NameList sprites) {
    section.allow({"lip", "bridge", "deck", "loop", "post", "lamp", "chaser", "rush"});
    const FileValue* rush = section.find("rush");
    const auto sprite = [&](std::string_view key) { return section.need(key).name(sprites); };
    return {.lip = sprite("lip"),
            .bridge = sprite("bridge"),
            .deck = sprite("deck"),
            .loop = sprite("loop"),
            .post = sprite("post"),
            .lamp = sprite("lamp"),
            .chaser = section.find("chaser") != nullptr ? sprite("chaser") : "",
            .rush = rush != nullptr ? rush->choice<RushChaser>() : RushChaser::Boulder};
}

}  // namespace

ZoneLook readZoneLook(const FileSections& sections, NameList sprites) {
    ZoneLook look;
    look.sky = readSky(sections.one("sky"));
    for (const FileSection& layer : sections.several("layer", 0, kMostBackdropLayers)) {
        look.layers.push_back(readLayer(layer, sprites));
    }
    look.earth = readEarth(sections.one("earth"), sprites);
    look.track = readTrackLook(sections.one("track"), sprites);
    for (const FileSection& row : sections.several("roadside", 0, kMostRoadsideRows)) {
        row.allow({"sprites", "every", "scale"});
        row.need("sprites");
        look.roadside.push_back(readScatter(row, sprites));
    }
    return look;
}

}  // namespace qd::content
