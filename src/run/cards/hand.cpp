#include "run/cards/hand.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace qd::run {
namespace {

constexpr std::size_t kLongWord = 7;
constexpr std::size_t kShortWord = 3;
constexpr int kLongStreak = 15;
constexpr int kLongChain = 3;
constexpr Seconds kPullTime{1.0};

/// The tenth commonest letter, so that in any language it is in about one word in five.
char32_t goldLetterOf(const typing::Vocabulary& vocabulary) {
    constexpr std::size_t kEnoughEntries = 2000;
    std::map<char32_t, int> counts;
    for (const Text& entry : vocabulary.entries | std::views::take(kEnoughEntries)) {
        for (const char32_t letter : entry) {
            counts[lowerCase(letter)] += isLetter(letter) ? 1 : 0;
        }
    }
    if (vocabulary.casing == Casing::Turkish && counts.size() > 2) {
        // Their capitals cross over, and the gold letter is looked for without a casing.
        counts.erase(U'i');
        counts.erase(U'ı');
    }
    std::vector<std::pair<char32_t, int>> ranked{counts.begin(), counts.end()};
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<char32_t, int>::second);
    return ranked[std::min<std::size_t>(9, ranked.size() / 2)].first;
}

}  // namespace

Hand::Hand(const Parts& parts, const RunSetup& setup)
    : run_{parts}, gold_{goldLetterOf(*setup.vocabulary)} {
    for (const KindName name : setup.cards) {
        take(cardCalled(name));
    }
}

void Hand::take(const CardSpec& card) {
    cards_.push_back(&card);
    run_.pace.scale(factorOf(Effect::ScalePace), factorOf(Effect::ScaleBank));
    settle();
}

void Hand::step() {
    pullLeft_ -= kTick;
    settle();
}

void Hand::play(Trigger trigger, const WordFacts* facts) {
    for (const CardSpec* card : cards_) {
        bool played = false;
        for (const CardRule& rule : card->rules) {
            if (rule.trigger == trigger && rule.effect != Effect::Forgive &&
                (facts == nullptr || holds(rule.condition, *facts))) {
                apply(rule, facts);
                played = true;
            }
        }
        if (played) {
            run_.events.emplace_back(CardPlayed{card->name});
        }
    }
    lastWasClean_ = facts != nullptr ? facts->word.clean : lastWasClean_;
}

void Hand::settle() {
    const int hoards =
        has(Effect::MultiplyByRings) ? run_.tally.rings.value / Tally::kRingsForSuper.value : 0;
    run_.tally.cardFactor =
        factorOf(Effect::Multiply) * (1.0 + hoards * factorOf(Effect::MultiplyByRings));
}

bool Hand::forgives(Trigger trigger) {
    const auto used = static_cast<double>(std::ranges::count(forgiven_, trigger));
    const auto card = std::ranges::find_if(cards_, [&](const CardSpec* each) {
        const CardRule& rule = each->rules.front();
        return rule.trigger == trigger && rule.effect == Effect::Forgive && used < rule.amount;
    });
    if (card == cards_.end()) {
        return false;
    }
    forgiven_.push_back(trigger);
    run_.events.emplace_back(CardPlayed{(*card)->name});
    return true;
}

bool Hand::has(Effect effect) const {
    return std::ranges::any_of(cards_, [effect](const CardSpec* card) {
        return std::ranges::any_of(card->rules, [effect](const CardRule& rule) {
            return rule.trigger == Trigger::Held && rule.effect == effect;
        });
    });
}

double Hand::factorOf(Effect effect) const {
    double factor = 1.0;
    for (const CardSpec* card : cards_) {
        for (const CardRule& rule : card->rules) {
            factor *= rule.effect == effect ? rule.amount : 1.0;
        }
    }
    return factor;
}

std::optional<char32_t> Hand::goldLetter() const {
    const auto paysForIt = [](const CardSpec* card) {
        return card->rules.front().condition == Condition::Gold;
    };
    return std::ranges::any_of(cards_, paysForIt) ? std::optional{gold_} : std::nullopt;
}

bool Hand::holds(Condition condition, const WordFacts& facts) const {
    const Text text = lowerCase(facts.word.text);
    const bool clean = facts.word.clean;
    switch (condition) {
        case Condition::Clean:
            return clean;
        case Condition::Long:
            return text.size() >= kLongWord;
        case Condition::ShortAndClean:
            return clean && text.size() <= kShortWord;
        case Condition::Doubled:
            return std::ranges::adjacent_find(text) != text.end();
        case Condition::Gold:
            return text.find(gold_) != Text::npos;
        case Condition::Ornate:
            return facts.plan.ornate;
        case Condition::Even:
            return facts.rhythm.even;
        case Condition::Rested:
            return facts.rhythm.rested;
        case Condition::Recovered:
            return clean && !lastWasClean_;
        case Condition::LongStreak:
            return clean && (run_.tally.streak + 1) % kLongStreak == 0;
        case Condition::Perfect:
            return facts.grade == Grade::Perfect;
        case Condition::PerfectKill:
            return facts.grade == Grade::Perfect && facts.plan.enemy != nullptr;
        case Condition::LongChain:
            return facts.grade == Grade::Perfect && facts.chain >= kLongChain;
        case Condition::Close:
            return facts.grade == Grade::Close;
        case Condition::InRush:
            return facts.plan.rush.has_value();
        case Condition::Any:
            break;
    }
    return true;
}

void Hand::apply(const CardRule& rule, const WordFacts* facts) {
    Tally& tally = run_.tally;
    const Vec2 place = run_.world.placeOf(run_.world.player.shoulder(), run_.world.heroRoute());
    const int amount = static_cast<int>(rule.amount);
    switch (rule.effect) {
        case Effect::MultiplyWord:
            tally.cardFactor *= rule.amount;
            break;
        case Effect::Strike:
            run_.combat.strike(facts->word.word, Hits{amount});
            break;
        case Effect::PayRings:
            if (amount > 0) {
                tally.payRings(Rings{amount}, place, run_.events);
            } else {
                tally.rings = std::max(Rings{}, tally.rings + Rings{amount});
            }
            break;
        case Effect::PullRings:
            pullLeft_ = kPullTime;
            break;
        case Effect::AddFuel:
            run_.arsenal.addFuel(rule.amount);
            break;
        case Effect::GiveBomb:
            run_.arsenal.take({PowerUp::Bomb, place}, {}, tally, run_.events);
            break;
        case Effect::GiveShield:
            if (!run_.arsenal.has(PowerUp::Shield)) {
                run_.arsenal.take({PowerUp::Shield, place}, {}, tally, run_.events);
            }
            break;
        case Effect::RefillBank:
            run_.pace.refill(facts->caret);
            break;
        case Effect::RaiseCombo:
            if (tally.tier < Tally::kTopTier) {
                run_.events.emplace_back(ComboRose{++tally.tier});
            }
            break;
        default:
            break;
    }
}

}  // namespace qd::run
