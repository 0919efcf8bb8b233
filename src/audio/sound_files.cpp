#include "audio/sound_files.hpp"

#include <string>

#include "core/errors.hpp"

namespace qd::audio {

std::filesystem::path soundFile(const std::filesystem::path& folder, std::string_view name) {
    auto file = folder / (std::string{name} + ".ogg");
    if (!std::filesystem::is_regular_file(file)) {
        throw BadInput{file.string() + " is missing: restore it, or install the game again"};
    }
    return file;
}

void refuseSoundFile(const std::filesystem::path& file) {
    throw BadInput{file.string() +
                   " is not an Ogg Vorbis recording: replace it, or install the game again"};
}

}  // namespace qd::audio
