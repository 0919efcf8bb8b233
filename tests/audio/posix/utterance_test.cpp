#include "audio/speech/utterance.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>

#include "core/text/text_file.hpp"
#include "support/temporary_folder.hpp"

namespace qd::audio {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The only speech programs on the PATH note what they are given, and make no sound.
class MockVoices : public testing::Test {
protected:
    MockVoices() {
        for (const char* name : {"flite", "pico2wave", "espeak-ng", "say"}) {
            permissions(folder.write(name, R"(#!/bin/sh
echo "$@" >> "$PATH/arguments"
read -r text; echo "$text" >> "$PATH/texts"
echo 'Samantha    en_US    # Hello'
)"),
                        std::filesystem::perms::owner_all);
        }
        setenv("PATH", folder.path().c_str(), 1);
    }
    void TearDown() override { setenv("PATH", path_.c_str(), 1); }

    /// Half a second of a quiet 200 Hz in stereo, after as much silence.
    std::string recordTone() const {
        std::vector<std::int16_t> values(16000);
        for (int frame = 0; frame < 8000; ++frame) {
            values.insert(values.end(), 2,
                          static_cast<std::int16_t>(2000.0 * std::sin(frame * 0.07854)));
        }
        EXPECT_TRUE(media::save({values, 2, 16000}, folder.path() / "tone.wav"));
        return (folder.path() / "tone.wav").string();
    }

    TemporaryFolder folder;
    std::atomic<bool> stop;

private:
    std::string path_ = std::getenv("PATH");
};

TEST_F(MockVoices, AWordIsDataAndNeverAnOptionOrMarkup) {
    EXPECT_FALSE(utter({.text = "--version $HOME [[rate 9]]", .language = "en"}, stop));
    EXPECT_THAT(readTextFile(folder.path() / "arguments"), Not(HasSubstr("version")));
    const std::string texts = readTextFile(folder.path() / "texts");
    EXPECT_THAT(texts, HasSubstr("--version $HOME"));
    EXPECT_THAT(texts, Not(HasSubstr("[[")));
}

TEST_F(MockVoices, ALanguageThatIsNoCodeStartsNoProgram) {
    EXPECT_FALSE(utter({.text = "cat", .language = "--help"}, stop));
    EXPECT_FALSE(exists(folder.path() / "arguments"));
}

TEST_F(MockVoices, ARecordingComesFirstWithoutItsSilenceAndAtFullLevel) {
    const auto sound = utter({.text = "cat", .language = "en", .recording = recordTone()}, stop);
    ASSERT_TRUE(sound);
    EXPECT_FALSE(exists(folder.path() / "arguments"));
    EXPECT_NEAR(static_cast<double>(sound->values.size()), 9000.0, 100.0);
    EXPECT_NEAR(std::ranges::max(sound->values), kSpeechPeak * 32767.0, 5.0);
}

TEST_F(MockVoices, ASlowRecordingIsLongerAtTheSamePitch) {
    const auto sound = utter({.recording = recordTone(), .tempo = Tempo::Slow}, stop);
    ASSERT_TRUE(sound);
    const std::vector<std::int16_t>& values = sound->values;
    ASSERT_GT(values.size(), 11000);
    int cycles = 0;
    for (std::size_t at = 2000; at < 10000; ++at) {
        cycles += values[at] < 0 && values[at + 1] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(cycles, 100, 3);
}

TEST_F(MockVoices, ADamagedRecordingGivesWayToTheVoice) {
    utter({.text = "cat", .language = "en", .recording = folder.write("cat.ogg", "no").string()},
          stop);
    EXPECT_THAT(readTextFile(folder.path() / "texts"), HasSubstr("cat"));
}

}  // namespace
}  // namespace qd::audio
