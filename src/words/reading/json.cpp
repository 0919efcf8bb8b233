#include "words/reading/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "core/errors.hpp"
#include "core/parsing.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

/// Follows the parser value by value, which a finished document could not do: it has no lines.
class JsonWords final : public nlohmann::json::json_sax_t {
public:
    JsonWords(const std::string& text, ListBuilder& builder) : stream_{text}, builder_{builder} {}

    /// Returns whether there was an array of words.
    bool read() { return nlohmann::json::sax_parse(stream_, this, {}, true, true) && found_; }

    bool string(std::string& value) override {
        if (inWords()) {
            builder_.offer(line(), withKeyboardSpelling(value));
        } else if (depth_ == 1 && key_ == U"name") {
            builder_.entitle(value);
        }
        return true;
    }
    bool key(std::string& name) override {
        key_ = depth_ == 1 ? nameKey(name) : key_;
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        other("[...]");
        if (depth_ == 0 || (depth_ == 1 && key_ == U"words")) {
            wordsDepth_ = depth_ + 1;
            found_ = true;
        }
        ++depth_;
        return true;
    }
    bool end_array() override {
        wordsDepth_ = inWords() ? kNowhere : wordsDepth_;
        return end_object();
    }
    bool start_object(std::size_t /*size*/) override {
        other("{...}");
        ++depth_;
        return true;
    }
    bool end_object() override {
        --depth_;
        return true;
    }
    bool null() override { return other("null"); }
    bool boolean(bool value) override { return other(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return other(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return other(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override { return other(text); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool parse_error(std::size_t /*place*/, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override {
        throw BadInput{
            fmt::format("line {} is not valid JSON, near {}. Look for a stray or missing comma or "
                        "quotation mark",
                        line(), toUtf8(excerptOf(token)))};
    }

private:
    static constexpr int kNowhere = -1;

    bool inWords() const { return depth_ == wordsDepth_; }

    bool other(std::string_view shown) {
        if (inWords()) {
            builder_.skip(line(), shown, SkipReason::NotText);
        }
        return true;
    }

    /// Of the last character read, which may be the one after a number.
    std::size_t line() {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (const std::string_view text = stream_.view(); counted_ + 1 < read; ++counted_) {
            line_ += text[static_cast<std::size_t>(counted_)] == '\n' ? 1U : 0U;
        }
        return line_;
    }

    std::istringstream stream_;
    ListBuilder& builder_;
    std::streamoff counted_{};
    std::size_t line_ = 1;
    int depth_{};
    int wordsDepth_ = kNowhere;
    /// The latest key of the outermost object.
    Text key_;
    bool found_{};
};

}  // namespace

void readWordJson(const std::string& text, ListBuilder& builder) {
    if (!JsonWords{text, builder}.read()) {
        throw BadInput{R"(the JSON has no "words" array. Write {"words": ["cat", "dog"]})"};
    }
}

}  // namespace qd::words
