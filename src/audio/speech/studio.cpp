#include "audio/speech/studio.hpp"

#include <algorithm>

#include "audio/speech/utterance.hpp"

namespace qd::audio {

void Studio::want(const Speak& speak) {
    wanted_ = speak.phrases;
    wanted_.insert(wanted_.end(), speak.coming.begin(), speak.coming.end());
    std::erase_if(takes_, [this](const Take& take) {
        return std::ranges::find(wanted_, take.phrase) == wanted_.end();
    });
    update();
}

void Studio::update() {
    if (making_.valid()) {
        if (making_.wait_for(0s) != std::future_status::ready) {
            return;
        }
        takes_.push_back(making_.get());
    }
    const auto next =
        std::ranges::find_if(wanted_, [this](const Phrase& one) { return find(one) == nullptr; });
    if (next != wanted_.end()) {
        making_ = std::async(std::launch::async, [phrase = *next, &stop = stop_] {
            return Take{phrase, utter(phrase, stop)};
        });
    }
}

const Studio::Take* Studio::find(const Phrase& phrase) const {
    const auto found = std::ranges::find(takes_, phrase, &Take::phrase);
    return found != takes_.end() ? &*found : nullptr;
}

}  // namespace qd::audio
