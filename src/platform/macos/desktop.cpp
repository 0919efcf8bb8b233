#include "platform/posix/opener.hpp"

namespace qd::platform {

const char* folderOpener() {
    return "/usr/bin/open";
}

}  // namespace qd::platform
