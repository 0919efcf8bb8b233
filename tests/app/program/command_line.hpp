#pragma once

#include <gmock/gmock.h>

#include "app/program/json_lines.hpp"
#include "app/program/process.hpp"

namespace qd::app {

/// The built game without a display, in a home folder of its own.
class CommandLine : public testing::Test {
protected:
    struct Outcome {
        int status{};
        std::string out;
        std::string err;
    };

    Outcome run(const Arguments& flags) const {
        Process program{quilldashIn(home, flags)};
        return {program.status(), program.out(), program.err()};
    }

    /// Standard output, after checking that all went well.
    std::string outputOf(const Arguments& flags) const {
        const Outcome outcome = run(flags);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    void expectRefusal(const Arguments& flags, std::string_view cause, int status = 2) const {
        SCOPED_TRACE(testing::PrintToString(flags));
        const Outcome outcome = run(flags);
        EXPECT_EQ(outcome.status, status);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
        EXPECT_EQ(linesOf(outcome.err).size(), 1) << outcome.err;
    }

    TemporaryFolder home;
};

}  // namespace qd::app
