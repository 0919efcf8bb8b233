#include "core/language/plural_rule.hpp"

#include <array>
#include <charconv>
#include <functional>
#include <memory>

#include "core/errors.hpp"
#include "core/text/text_file.hpp"

namespace qd {
namespace {

/// It bounds the depth of the recursion. The longest rule of a real language is half of it.
constexpr std::size_t kLongestRule = 500;

struct RuleOperator {
    std::string_view sign;
    int binding{};
    std::int64_t (*apply)(std::int64_t, std::int64_t){};
};

template <typename Test>
std::int64_t truthOf(std::int64_t left, std::int64_t right) {
    return Test{}(left, right) ? 1 : 0;
}

// Those that real languages use. A sign comes before any that it starts with.
constexpr std::array kRuleOperators{
    RuleOperator{"||", 1, truthOf<std::logical_or<>>},
    RuleOperator{"&&", 2, truthOf<std::logical_and<>>},
    RuleOperator{"==", 3, truthOf<std::equal_to<>>},
    RuleOperator{"!=", 3, truthOf<std::not_equal_to<>>},
    RuleOperator{"<=", 4, truthOf<std::less_equal<>>},
    RuleOperator{">=", 4, truthOf<std::greater_equal<>>},
    RuleOperator{"<", 4, truthOf<std::less<>>},
    RuleOperator{">", 4, truthOf<std::greater<>>},
    RuleOperator{
        "%", 5, [](std::int64_t left, std::int64_t right) { return right > 0 ? left % right : 0; }},
};

// NOLINTBEGIN(misc-no-recursion)
class RuleReader {
public:
    RuleReader(std::string_view rule, std::int64_t count) : rest_{rule}, count_{count} {}

    std::int64_t whole() {
        require(rest_.size() <= kLongestRule);
        const std::int64_t value = choice();
        require(trimmed(rest_).empty());
        return value;
    }

private:
    static void require(bool holds) {
        if (!holds) {
            throw BadInput{"the rule for plurals cannot be read"};
        }
    }

    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        const bool isNext = rest_.starts_with(sign);
        rest_.remove_prefix(isNext ? sign.size() : 0);
        return isNext;
    }

    std::int64_t choice() {
        const std::int64_t condition = chain(1);
        if (!take("?")) {
            return condition;
        }
        const std::int64_t ifSo = choice();
        require(take(":"));
        const std::int64_t ifNot = choice();
        return condition != 0 ? ifSo : ifNot;
    }

    const RuleOperator* takeOperator(int weakest) {
        for (const RuleOperator& next : kRuleOperators) {
            if (next.binding >= weakest && take(next.sign)) {
                return &next;
            }
        }
        return nullptr;
    }

    std::int64_t chain(int weakest) {
        std::int64_t value = operand();
        while (const RuleOperator* next = takeOperator(weakest)) {
            value = next->apply(value, chain(next->binding + 1));
        }
        return value;
    }

    std::int64_t operand() {
        if (take("n")) {
            return count_;
        }
        if (take("!")) {
            return operand() == 0 ? 1 : 0;
        }
        if (take("(")) {
            const std::int64_t value = choice();
            require(take(")"));
            return value;
        }
        std::int64_t number{};
        const char* const start = std::to_address(rest_.begin());
        const auto [end, error] = std::from_chars(start, start + rest_.size(), number);
        require(error == std::errc{});
        rest_.remove_prefix(static_cast<std::size_t>(end - start));
        return number;
    }

    std::string_view rest_;
    std::int64_t count_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::int64_t pluralForm(std::string_view rule, std::int64_t count) {
    return RuleReader{rule, count}.whole();
}

}  // namespace qd
