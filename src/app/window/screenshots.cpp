#include "app/window/screenshots.hpp"

#include <fmt/chrono.h>

#include "core/language/translation.hpp"
#include "core/private_folder.hpp"
#include "platform/system.hpp"

namespace qd::app {

void Screenshots::save(const sf::Image& picture) {
    makeSubfolder(folder_);
    std::error_code ignored;
    const std::string stem = fmt::format("quilldash-{:%Y%m%d-%H%M%S}", platform::localTime());
    file_ = folder_ / (stem + ".png");
    for (int copy = 2; exists(file_, ignored); ++copy) {
        file_ = folder_ / fmt::format("{}-{}.png", stem, copy);
    }
    saved_ = std::async(std::launch::async,
                        [picture, file = file_] { return picture.saveToFile(file.string()); });
}

void Screenshots::report(ui::Notice& notice) {
    if (!isBusy() || saved_.wait_for(0s) != std::future_status::ready) {
        return;
    }
    // A folder's name need not be UTF-8.
    const std::string file = asOneLine(file_.string());
    if (saved_.get()) {
        notice.show(toUtf8(tr("Saved {file}", {{"file", file}})));
    } else {
        notice.warn(toUtf8(tr("Cannot save {file}", {{"file", file}})));
    }
}

}  // namespace qd::app
