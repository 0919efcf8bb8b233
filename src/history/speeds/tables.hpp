#pragma once

#include <string>

#include "history/schema.hpp"
#include "history/speeds/book.hpp"

namespace qd::history {

SpeedBook readSpeedBook(SQLite::Database& database, const std::string& profile);

}  // namespace qd::history
