#pragma once

#include "run/bot/typist.hpp"
#include "run/run.hpp"
#include "screens/context.hpp"
#include "screens/stage/stage.hpp"

namespace qd::screens::title {

/// The simulated typist's run behind the title. It makes no sound and enters no history, and
/// with reduced motion it stands still.
class DemoRun {
public:
    explicit DemoRun(Context& context);

    void update();
    void describe(Scene& scene) const { stage_.describe(scene); }

private:
    const settings::Settings& settings_;
    Events events_;
    run::Run run_;
    stage::Stage stage_;
    run::Typist typist_;
};

}  // namespace qd::screens::title
