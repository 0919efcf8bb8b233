#pragma once

#include <memory>
#include <optional>

#include "history/profile.hpp"
#include "run/run_result.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd {

struct Context;
struct RunRequest;

/// An ended run, beside how things stood before it.
struct RunReport {
    PlayedRun run;
    std::shared_ptr<const Vocabulary> vocabulary;
    std::optional<Record> recordBefore;
    std::optional<Wpm> usualSpeed;
    std::optional<Lesson> lessonBefore;
};

/// Puts one run into the history. It never waits for the disk.
class RunRecorder {
public:
    RunRecorder(Context& context, const RunRequest& request, const RunSetup& setup);

    /// At each checkpoint.
    void save(RunResult result);
    /// When the run ends, is given up or restarted, or the program closes. Only the first call
    /// stores anything.
    RunReport finish(const RunResult& result);

private:
    Context& context_;
    const KeyboardLayout& layout_;
    CaseRule letterCase_;
    RunReport report_;
    bool finished_ = false;
};

}  // namespace qd
