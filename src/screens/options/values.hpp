#pragma once

#include "screens/context.hpp"
#include "settings/table.hpp"

namespace qd::screens::options {

/// The value in force, as a player reads it.
Text valueShown(Context& context, const settings::SettingRow& row);

/// Changes it to the value before for -1, and to the one after for 1.
void stepValue(Context& context, const settings::SettingRow& row, int step);

}  // namespace qd::screens::options
