#pragma once

namespace qd::platform {

/// The program that hands a folder to the desktop's file manager.
const char* folderOpener();

}  // namespace qd::platform
