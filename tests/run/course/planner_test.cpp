#include <gmock/gmock.h>

#include <array>

#include "run/test_run.hpp"

namespace qd::run {
namespace {

struct Line {
    TextView word;
    std::string_view hazard;
    Mark mark = Mark::None;
};

constexpr std::array kWrittenCourse{Line{U"off"},
                                    Line{U"we"},
                                    Line{U"go"},
                                    Line{U"over", "pit"},
                                    Line{.word = U"flag", .mark = Mark::Checkpoint},
                                    Line{U"under", "arch"},
                                    Line{U"and"},
                                    Line{U"round", "loop"},
                                    Line{U"then"},
                                    Line{U"shoot", "beetle"},
                                    Line{U"home"}};

class ScriptedPlanner final : public Planner {
public:
    bool exhausted() const override { return next_ == total(); }
    std::size_t total() const override { return kWrittenCourse.size(); }
    PlannedWord next(const Outlook& /*outlook*/) override {
        const Line& line = kWrittenCourse.at(next_++);
        PlannedWord word{.text = Text{line.word}, .mark = line.mark};
        word.bindTo(line.hazard);
        return word;
    }

private:
    std::size_t next_{};
};

RunSetup writtenSetup() {
    RunSetup setup = setupWith({"spikes"});
    setup.rules.planner = [](const RunSetup&, Seed) -> std::unique_ptr<Planner> {
        return std::make_unique<ScriptedPlanner>();
    };
    return setup;
}

TEST(WrittenCourse, IsPlayedAsWrittenToItsFinishLine) {
    TestRun run{writtenSetup()};
    run.type(U"off we go over flag under and round then shoot home");
    run.wait(1s);

    std::vector<ActionKind> moves;
    for (const ActionBegan& move : run.all<ActionBegan>()) {
        moves.push_back(move.kind);
    }
    EXPECT_THAT(moves, testing::ElementsAre(ActionKind::Jump, ActionKind::Roll, ActionKind::Loop));
    EXPECT_EQ(run.count<CheckpointPassed>(), 1);
    EXPECT_EQ(run.count<EnemyDestroyed>(), 1);
    EXPECT_EQ(run.count<KeyWrong>() + run.count<Crashed>(), 0);
    EXPECT_EQ(run.run().ending(), Ending::FinishLine);
}

TEST(WrittenCourse, KeepsItsDeadlinesAndItsTextThroughALostLife) {
    TestRun run{writtenSetup()};
    run.type(U"off we go over flag und");
    ASSERT_TRUE(run.waitUntil([&] { return run.run().respawns() == 1; }));
    run.type(U"er and round then shoot home");

    EXPECT_EQ(run.count<KeyWrong>(), 0);
    EXPECT_EQ(run.tally().lives, Tally::kStartingLives - 1);
    EXPECT_EQ(run.run().ending(), Ending::FinishLine);
}

}  // namespace
}  // namespace qd::run
