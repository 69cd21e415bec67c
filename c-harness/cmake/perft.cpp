// Counts Reversi's move tree six moves down, with the handle owned the C++ way.
#include <flipko.h>

#include <iostream>
#include <memory>

int main() {
    flipko_game *handle = nullptr;
    if (flipko_game_new_reversi(8, nullptr, 0, FLIPKO_BLACK, &handle) != FLIPKO_OK) return 1;
    const std::unique_ptr<flipko_game, decltype(&flipko_game_free)> game(handle, flipko_game_free);

    uint64_t leaves = 0;
    if (flipko_game_perft(game.get(), 6, 1, &leaves) != FLIPKO_OK) return 1;
    std::cout << leaves << '\n';
}
