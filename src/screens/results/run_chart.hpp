#pragma once

#include "run/run_result.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// A card of the speed through the run, with the pace and the slips.
ui::Node runChart(const run::RunResult& result);
/// The same for a test: each second as it was, with the wpm so far in place of the pace.
ui::Node testChart(const run::RunResult& result);

}  // namespace qd::screens::results
