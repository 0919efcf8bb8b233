#include <gtest/gtest.h>

#include "run/test_run.hpp"
#include "support/simulated_act.hpp"

namespace qd::run {
namespace {

TEST(Levels, ATypistWhoHoldsThePaceNeverCrashesInAny) {
    for (const Wpm speed : {12_wpm, 150_wpm}) {
        for (const auto& act : shippedActs()) {
            TestRun test{levelFor(act, speed, 1)};
            while (test.run().phase() != Phase::Over && test.now() < 15min) {
                // The pace for this key is known only once the last one has been taken.
                test.press(test.nextKey());
                test.wait(Chars{1.0} / test.state().pace.now());
            }
            EXPECT_EQ(test.run().ending(), Ending::FinishLine) << act->name << " " << speed.value;
            EXPECT_EQ(test.count<Crashed>(), 0) << act->name << " at " << speed.value;
        }
    }
}

TEST(Levels, LaterZonesBringMoreCloseCallsAndCrashes) {
    double before = -1.0;
    for (const int first : {0, 2, 4}) {
        double scares = 0.0;
        for (const int zone : {first, first + 1}) {
            for (const Wpm speed : {12_wpm, 40_wpm, 120_wpm}) {
                const ZoneTrouble trouble =
                    troubleIn(static_cast<ZoneId>(zone), speed, Percent{3.0}, 2);
                scares += trouble.closeCalls + trouble.crashes;
            }
        }
        EXPECT_GT(scares, before) << "from zone " << first + 1;
        before = scares;
    }
}

}  // namespace
}  // namespace qd::run
