#pragma once

#include <SFML/Graphics/Image.hpp>
#include <filesystem>
#include <future>

#include "ui/notice.hpp"

namespace qd::app {

/// Saves pictures in the background, because packing a PNG takes many ticks.
class Screenshots {
public:
    explicit Screenshots(std::filesystem::path folder) : folder_{std::move(folder)} {}

    bool isBusy() const { return saved_.valid(); }
    void save(const sf::Image& picture);
    /// Says how the last save went, once it is over.
    void report(ui::Notice& notice);

private:
    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::future<bool> saved_;
};

}  // namespace qd::app
