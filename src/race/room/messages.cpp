#include "race/room/messages.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/errors.hpp"

namespace qd::race {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kLongestText = 200;
/// Of any measure, in its own unit. In microseconds it is over a year.
constexpr double kLargestMeasure = 1e14;
constexpr std::array kLetterNames{"hello"sv, "hello"sv,    "ping"sv, "speed"sv,
                                  "keys"sv,  "bye"sv,      "pong"sv, "lobby"sv,
                                  "call"sv,  "progress"sv, "seek"sv, "notice"sv};
static_assert(kLetterNames.size() == std::variant_size_v<Letter>);

// Each is sent as an array of its parts, in this order.
auto partsOf(typing::TypingRules& it) {
    return std::tie(it.letterCase, it.accents, it.forgive);
}
auto partsOf(Racer& it) {
    return std::tie(it.name, it.runner, it.usual);
}
auto partsOf(Entrant& it) {
    return std::tie(it.racer, it.difficulty, it.pace, it.typing);
}
auto partsOf(Heat& it) {
    return std::tie(it.seed, it.zone, it.list, it.words, it.language, it.casing, it.strictCase,
                    it.handicap);
}
auto partsOf(Leg& it) {
    return std::tie(it.heat, it.goal);
}
auto partsOf(Key& it) {
    return std::tie(it.time, it.stroke);
}
auto partsOf(Place& it) {
    return std::tie(it.share, it.at, it.finish, it.left, it.wpm, it.accuracy, it.crashes,
                    it.overUsual);
}
auto partsOf(Stranger& it) {
    return std::tie(it.protocol);
}
auto partsOf(Hello& it) {
    return std::tie(it.protocol, it.code, it.entrant, it.sent);
}
auto partsOf(Ping& it) {
    return std::tie(it.sent);
}
auto partsOf(NewSpeed& it) {
    return std::tie(it.usual);
}
auto partsOf(Keys& it) {
    return std::tie(it.race, it.keys, it.upTo, it.givesUp);
}
auto partsOf(Goodbye& it) {
    return std::tie(it.why);
}
auto partsOf(Pong& it) {
    return std::tie(it.sent, it.answered);
}
auto partsOf(Lobby& it) {
    return std::tie(it.room, it.racers, it.own, it.list, it.handicap);
}
auto partsOf(Call& it) {
    return std::tie(it.race, it.go, it.start.racers, it.start.own, it.start.leg);
}
auto partsOf(Progress& it) {
    return std::tie(it.race, it.standings.places, it.standings.end, it.standings.isFinal);
}
auto partsOf(Seek& /*it*/) {
    return std::tie();
}
auto partsOf(Notice& it) {
    return std::tie(it.protocol, it.room, it.port, it.racers);
}

template <typename T>
constexpr bool kIsOptional = requires(T value) { value.has_value(); };
template <typename T>
constexpr bool kIsList = requires(T value) { value.emplace_back(); };
template <typename T>
constexpr bool kIsQuantity = requires(T value) { value.value + 1.0; };

template <typename T>
Json written(T& value) {
    if constexpr (requires { partsOf(value); }) {
        return std::apply([](auto&... parts) { return Json::array({written(parts)...}); },
                          partsOf(value));
    } else if constexpr (kIsOptional<T>) {
        return value ? written(*value) : Json{};
    } else if constexpr (kIsList<T>) {
        Json list = Json::array();
        for (auto& item : value) {
            list.push_back(written(item));
        }
        return list;
    } else if constexpr (kIsQuantity<T>) {
        return std::round(value.value * 100.0) / 100.0;
    } else if constexpr (std::same_as<T, double>) {
        return std::round(value * 1e4) / 1e4;
    } else if constexpr (requires { value.count(); }) {
        return std::chrono::round<Micros>(value).count();
    } else if constexpr (std::same_as<T, Text>) {
        return toUtf8(value);
    } else if constexpr (std::same_as<T, Stroke>) {
        const auto* typed = std::get_if<Typed>(&value);
        return typed != nullptr ? Json(std::uint32_t{typed->character})
                                : written(std::get<Command>(value));
    } else if constexpr (Named<T>) {
        return nameOf(value);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(value);
    } else {
        return value;
    }
}

void require(bool holds) {
    if (!holds) {
        throw BadInput{"a malformed message"};
    }
}

double measureIn(const Json& json) {
    require(json.is_number() && std::abs(json.get<double>()) <= kLargestMeasure);
    return json.get<double>();
}

template <std::integral Whole>
Whole wholeIn(const Json& json) {
    require(json.is_number_unsigned() && std::in_range<Whole>(json.get<std::uint64_t>()));
    return json.get<Whole>();
}

Text textIn(const Json& json) {
    Text text = toText(json.get<std::string>());
    require(text.size() <= kLongestText && std::ranges::none_of(text, isControl));
    return text;
}

template <Named Enum>
Enum namedIn(const Json& json) {
    const auto value = fromName<Enum>(json.get<std::string>());
    require(value.has_value());
    return value.value_or(Enum{});
}

Stroke strokeIn(const Json& json) {
    if (json.is_string()) {
        return namedIn<Command>(json);
    }
    const auto code = wholeIn<std::uint32_t>(json);
    require(code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF));
    return Typed{code};
}

template <typename T>
void read(const Json& json, T& value) {
    if constexpr (requires { partsOf(value); }) {
        // Spare parts are passed over, since a stranger's are not known.
        require(json.is_array());
        std::size_t next = 0;
        std::apply([&](auto&... parts) { (read(json.at(next++), parts), ...); }, partsOf(value));
    } else if constexpr (kIsOptional<T>) {
        if (!json.is_null()) {
            read(json, value.emplace());
        }
    } else if constexpr (kIsList<T>) {
        require(json.is_array() && std::ssize(json) <= kMostRaceWords);
        for (const Json& item : json) {
            read(item, value.emplace_back());
        }
    } else if constexpr (kIsQuantity<T> || requires { value.count(); }) {
        if constexpr (kIsQuantity<T>) {
            value = T{measureIn(json)};
        } else {
            value = Micros{std::llround(measureIn(json))};
        }
    } else if constexpr (std::same_as<T, double>) {
        value = measureIn(json);
        require(value >= 0.0 && value <= 1.0);
    } else if constexpr (std::same_as<T, Text>) {
        value = textIn(json);
    } else if constexpr (std::same_as<T, std::string>) {
        value = toUtf8(textIn(json));
    } else if constexpr (std::same_as<T, Stroke>) {
        value = strokeIn(json);
    } else if constexpr (Named<T>) {
        value = namedIn<T>(json);
    } else if constexpr (std::is_enum_v<T>) {
        value = T{wholeIn<std::underlying_type_t<T>>(json)};
    } else if constexpr (std::same_as<T, bool>) {
        value = json.get<bool>();
    } else {
        value = wholeIn<T>(json);
    }
}

template <std::size_t Index = 0>
Letter letterCalled(std::string_view name) {
    if constexpr (Index + 1 < kLetterNames.size()) {
        if (kLetterNames[Index] != name) {
            return letterCalled<Index + 1>(name);
        }
    }
    require(kLetterNames[Index] == name);
    return Letter{std::in_place_index<Index>};
}

}  // namespace

std::string encode(const Letter& letter) {
    Json json;
    json[std::string{kLetterNames.at(letter.index())}] =
        std::visit([](auto copy) { return written(copy); }, letter);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::optional<Letter> decode(std::string_view line) {
    try {
        const Json json = Json::parse(line);
        require(json.is_object() && json.size() == 1);
        const Json& parts = json.front();
        Letter letter = letterCalled(json.begin().key());
        if (std::holds_alternative<Hello>(letter) &&
            Protocol{wholeIn<std::uint16_t>(parts.at(0))} != kProtocol) {
            letter = Stranger{};
        }
        std::visit([&](auto& kind) { read(parts, kind); }, letter);
        return letter;
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace qd::race
