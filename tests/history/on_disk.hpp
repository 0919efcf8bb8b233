#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "history/history.hpp"
#include "support/played_runs.hpp"
#include "support/temporary_folder.hpp"

namespace qd::history {

inline void saveSoFar(History& history, const PlayedRun& run) {
    history.saveSoFar([run] { return run; });
}

class HistoryOnDisk : public testing::Test {
protected:
    void SetUp() override {
        spdlog::set_default_logger(std::make_shared<spdlog::logger>(
            "history", std::make_shared<spdlog::sinks::ostream_sink_mt>(log)));
    }
    void TearDown() override { spdlog::set_default_logger(usualLogger); }

    SQLite::Database database() const { return {file.string(), SQLite::OPEN_READWRITE}; }
    std::string ask(const std::string& sql) const { return database().execAndGet(sql).getString(); }
    std::string bytes() const {
        std::ostringstream all;
        all << std::ifstream{file, std::ios::binary}.rdbuf();
        return all.str();
    }
    void storeRuns(int count) const {
        History history{folder.path()};
        for (int number = 0; number < count; ++number) {
            history.saveEnded(steadySprint(number, 60_wpm));
        }
    }

    /// The game plays on from memory, says why, and changes no byte of the file.
    void expectLeftIntact(const std::string& cause) const {
        const std::string before = bytes();
        {
            History history{folder.path()};
            history.chooseProfile("Ada");
            history.saveEnded(steadySprint(900, 48_wpm));
            history.markSolved("first");
            history.waitUntilSaved();
            EXPECT_THAT(history.trouble(), testing::Optional(testing::HasSubstr(cause)));
            EXPECT_EQ(history.profile().recentSpeed("english"), 48_wpm);
        }
        EXPECT_THAT(log.str(), testing::HasSubstr(cause));
        EXPECT_TRUE(bytes() == before);
    }

    TemporaryFolder folder;
    std::filesystem::path file = historyFileIn(folder.path());
    std::ostringstream log;
    std::shared_ptr<spdlog::logger> usualLogger = spdlog::default_logger();
};

}  // namespace qd::history
