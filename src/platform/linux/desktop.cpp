#include "platform/posix/opener.hpp"

namespace qd::platform {

const char* folderOpener() {
    return "xdg-open";
}

}  // namespace qd::platform
