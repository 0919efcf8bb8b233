// The least that an SFML program can do: it clears, to black and white by turns at each key.

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

int main() {
    sf::RenderWindow window{sf::VideoMode{1280, 720}, "Bare"};
    bool white = true;
    while (true) {
        for (sf::Event event{}; window.pollEvent(event);) {
            white = event.type == sf::Event::TextEntered ? !white : white;
        }
        window.clear(white ? sf::Color::White : sf::Color::Black);
        window.display();
    }
}
