#include "app/output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <iostream>
#include <system_error>
#include <utility>

#include "core/errors.hpp"

namespace qd::app {

Output::Output(std::filesystem::path file) : path_{std::move(file)} {
    if (path_ != kStandardOutput) {
        file_.open(path_, std::ios::binary);
        if (!file_) {
            fail();
        }
    }
}

void Output::write(std::string_view text) {
    std::ostream& stream = file_.is_open() ? file_ : std::cout;
    if (!(stream << text << std::flush)) {
        fail();
    }
}

void Output::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw BadInput{fmt::format("{}: cannot write to it: {}",
                               path_ == kStandardOutput ? "standard output" : path_.string(),
                               cause)};
}

}  // namespace qd::app
