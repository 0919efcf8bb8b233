// The least that an SFML program can do: it clears, to black and white by turns at each key.

#include <SFML/Graphics/RenderWindow.hpp>

#include "media/window.hpp"

int main() {
    sf::RenderWindow window;
    qd::media::create(window, "Bare", {.size = {1280, 720}});
    bool white = true;
    while (true) {
        while (const auto event = qd::media::poll(window)) {
            white = std::holds_alternative<qd::media::TextEntered>(*event) ? !white : white;
        }
        window.clear(white ? sf::Color::White : sf::Color::Black);
        window.display();
    }
}
