#include "audio/mixer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>
#include <utility>
#include <vector>

#include "audio/samples.hpp"
#include "core/errors.hpp"
#include "media/sound.hpp"
#include "support/temporary_folder.hpp"

namespace qd::audio {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ExitedWithCode;
using testing::Gt;
using testing::HasSubstr;
using testing::Lt;
using testing::ThrowsMessage;

void awaitDevice(Mixer& mixer) {
    while (mixer.isLoading()) {
        std::this_thread::sleep_for(1ms);
        mixer.update(kTick);
    }
}

/// A copy of the effects to damage, with the real music beside it.
class MixerTest : public testing::Test {
protected:
    MixerTest() {
        const fs::path real = fs::path{QUILLDASH_CHECKOUT} / "assets";
        fs::copy(real / "sounds", assets / "sounds");
        fs::create_directory_symlink(real / "music", assets / "music");
    }

    /// OpenAL picks its driver once in a process, so this runs in a child. All that the child says
    /// goes to its standard error.
    [[noreturn]] void playThroughDriver(const char* driver) const {
        setenv("ALSOFT_DRIVERS", driver, 1);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        try {
            Mixer mixer{assets, {}};
            awaitDevice(mixer);
            for (const char* track : {"title", "boss", "title", ""}) {
                mixer.playMusic(track);
                mixer.play({KeyRight{}, ObstacleBroken{.kind = {"barrel"}}});
                mixer.update(1s);
                mixer.setLevels({.bgm = false});
                mixer.setLevels({});
            }
        } catch (const BadInput& error) {
            std::cerr << error.what();
            std::_Exit(2);
        }
        std::_Exit(0);
    }

    /// Has OpenAL write the real mix to `capture()`, with its own limiter off.
    void captureOutput() const {
        std::ofstream{assets / "openal.ini"}
            << "frequency=44100\nsample-type=int16\noutput-limiter=false\ndither=false\n"
            << "[wave]\nfile=" << capture().string() << '\n';
        setenv("ALSOFT_CONF", (assets / "openal.ini").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
    }

    void awaitHalfASecond() const {
        constexpr std::uintmax_t kHalfSecondBytes = 88200;
        for (const auto end = fs::file_size(capture()) + kHalfSecondBytes;
             fs::file_size(capture()) < end;) {
            std::this_thread::sleep_for(10ms);
        }
    }

    [[noreturn]] void record(SoundLevels levels, const Events& events) const {
        captureOutput();
        {
            Mixer mixer{assets, {}};
            awaitDevice(mixer);
            mixer.setLevels(levels);
            mixer.playMusic("boss");
            mixer.update(1s);
            mixer.play(events);
            awaitHalfASecond();
        }
        std::_Exit(0);
    }

    fs::path capture() const { return assets / "capture.wav"; }

    TemporaryFolder folder;
    fs::path assets = folder.path();
};

constexpr SoundLevels kMuted{.bgm = false, .sfx = false};

TEST_F(MixerTest, AMissingEffectIsNamedAtOnce) {
    fs::remove(assets / "sounds/ring.ogg");
    EXPECT_THAT([&] { Mixer(assets, kMuted); },
                ThrowsMessage<BadInput>(HasSubstr("sounds/ring.ogg is missing")));
}

TEST_F(MixerTest, AMissingTrackIsNamedEvenWithTheMusicOff) {
    Mixer mixer{assets, kMuted};
    EXPECT_THAT([&] { mixer.playMusic("lava-lake"); },
                ThrowsMessage<BadInput>(HasSubstr("music/lava-lake.ogg is missing")));
}

TEST_F(MixerTest, WithBothSwitchesOffTheDeviceIsLeftAlone) {
    EXPECT_FALSE(Mixer(assets, kMuted).isLoading());
}

TEST_F(MixerTest, ADamagedEffectIsNamed) {
    std::ofstream{assets / "sounds/jump.ogg"} << "not a sound";
    EXPECT_EXIT(playThroughDriver("null"), ExitedWithCode(2), "jump.ogg is not an Ogg");
}

TEST_F(MixerTest, WithADeviceItPlaysWithoutAWord) {
    std::ofstream{assets / "sounds/._jump.ogg"} << "left by a Mac";
    EXPECT_EXIT(playThroughDriver("null"), ExitedWithCode(0), "^$");
}

TEST_F(MixerTest, WithoutADeviceItSaysSoOnceAndNothingElse) {
    // The wave driver offers no device until it is given a file to write.
    EXPECT_EXIT(playThroughDriver("wave"), ExitedWithCode(0), "^[^\n]*No sound device[^\n]*\n$");
}

TEST_F(MixerTest, EverythingAtOnceAtFullVolumeDoesNotClip) {
    const Events uproar{BombBlown{},  Crashed{},      Crashed{.scattered = {9}},
                        SuperBegan{}, BossDefeated{}, Exploded{.radius = 200_px},
                        BoostBegan{}, BossArrived{},  Exploded{.radius = 50_px},
                        EmeraldWon{}, Chime::Record,  ObstacleBroken{}};
    ASSERT_EXIT(record({.bgmVolume = {100}, .sfxVolume = {100}}, uproar), ExitedWithCode(0), "");
    EXPECT_THAT(peakLevel(samplesOf(capture())), AllOf(Gt(-15.0), Lt(-0.4)));
}

TEST_F(MixerTest, HalfTheVolumeIsSixDecibelsDownAndTheMusicSwitchIsObeyed) {
    const double whole = peakLevel(samplesOf(assets / "sounds/bomb.ogg"));
    ASSERT_EXIT(record({.bgm = false, .sfxVolume = {50}}, {BombBlown{}}), ExitedWithCode(0), "");
    EXPECT_NEAR(peakLevel(samplesOf(capture())), whole - 6.0, 0.3);
}

TEST_F(MixerTest, SwitchedOffNothingIsHeard) {
    ASSERT_EXIT(record(kMuted, {BombBlown{}}), ExitedWithCode(0), "");
    EXPECT_LT(peakLevel(samplesOf(capture())), -90.0);
}

/// With the system's own voice. The capture is the clock.
class SpeechTest : public MixerTest {
protected:
    static constexpr std::size_t kHalfSecond = 44100;

    static void awaitSilence(Mixer& mixer) {
        while (mixer.voicing() == Voicing::Speaking) {
            std::this_thread::sleep_for(4ms);
            mixer.update(4ms);
        }
    }

    /// Writes to `asked` how many samples came before the question.
    [[noreturn]] void ask(const std::string& language, Voicing expected) const {
        captureOutput();
        {
            Mixer mixer{assets, {.bgm = false}};
            awaitDevice(mixer);
            std::ofstream{assets / "asked"} << fs::file_size(capture()) / 2;
            mixer.play({Speak{{{.text = "friend", .language = language}}}});
            mixer.update(120ms);
            awaitSilence(mixer);
            awaitHalfASecond();
            if (mixer.voicing() != expected) {
                std::_Exit(1);
            }
        }
        std::_Exit(0);
    }

    /// Nothing is said, for each question cuts off the last before it has begun.
    [[noreturn]] void recordDuckedMusic() const {
        captureOutput();
        {
            Mixer mixer{assets, {}};
            awaitDevice(mixer);
            mixer.playMusic("boss");
            for (int step = 0; step < 5; ++step) {
                mixer.play({Speak{{{.text = "friend", .language = "en"}}}});
                mixer.update(110ms);
            }
            awaitHalfASecond();
        }
        std::_Exit(0);
    }
};

TEST_F(SpeechTest, AWordIsHeardWithinHalfASecondOfItsQuestion) {
    // A loaded machine may miss it once.
    double level = -100.0;
    for (int attempt = 0; attempt < 5 && level < -35.0; ++attempt) {
        ASSERT_EXIT(ask("en", Voicing::Quiet), ExitedWithCode(0), "");
        std::size_t asked{};
        std::ifstream{assets / "asked"} >> asked;
        const auto samples = samplesOf(capture());
        level = rmsLevel(
            std::span{samples}.subspan(asked, std::min(kHalfSecond, samples.size() - asked)));
    }
    EXPECT_GT(level, -35.0);
}

TEST_F(SpeechTest, ALanguageWithNoVoiceIsReported) {
    EXPECT_EXIT(ask("zzz", Voicing::NoVoice), ExitedWithCode(0), "");
}

TEST_F(SpeechTest, TheMusicDucksUnderIt) {
    ASSERT_EXIT(record({}, {}), ExitedWithCode(0), "");
    const double usual = peakLevel(samplesOf(capture()));
    ASSERT_EXIT(recordDuckedMusic(), ExitedWithCode(0), "");
    EXPECT_THAT(peakLevel(samplesOf(capture())) - usual, AllOf(Gt(-22.0), Lt(-12.0)));
}

/// Its tracks open with a beep and go on in silence, so that each start can be counted.
class ResumeTest : public MixerTest {
protected:
    static constexpr std::size_t kBeep = 2 * 44100UL / 4;

    [[noreturn]] void leaveAndReturn(const std::string& track, Seconds away) const {
        writeTrack(track);
        captureOutput();
        {
            Mixer mixer{assets, {}};
            awaitDevice(mixer);
            for (int visit = 0; visit < 2; ++visit) {
                mixer.playMusic(track);
                mixer.update(1s);
                awaitHalfASecond();
                awaitHalfASecond();
                mixer.playMusic("");
                mixer.update(1s);
                mixer.update(away);
            }
        }
        std::_Exit(0);
    }

    bool openedTwice() const {
        const auto isLoud = [](int sample) { return std::abs(sample) > 1000; };
        return std::cmp_greater(std::ranges::count_if(samplesOf(capture()), isLoud),
                                kBeep * 11 / 10);
    }

private:
    void writeTrack(const std::string& track) const {
        fs::remove(assets / "music");
        fs::create_directory(assets / "music");
        std::vector<std::int16_t> samples(kBeep * 40);
        for (std::size_t index = 0; index < kBeep; ++index) {
            samples[index] = index % 200 < 100 ? std::int16_t{16000} : std::int16_t{-16000};
        }
        ASSERT_TRUE(media::save({samples, 2, 44100}, assets / "music" / (track + ".ogg")));
    }
};

TEST_F(ResumeTest, ATrackGoesOnFromWhereItWasLeft) {
    ASSERT_EXIT(leaveAndReturn("zone", 55s), ExitedWithCode(0), "");
    EXPECT_FALSE(openedTwice());
}

TEST_F(ResumeTest, AfterAMinuteItStartsAgain) {
    ASSERT_EXIT(leaveAndReturn("zone", 65s), ExitedWithCode(0), "");
    EXPECT_TRUE(openedTwice());
}

TEST_F(ResumeTest, ARushAlwaysOpensWithItsHook) {
    ASSERT_EXIT(leaveAndReturn("rush", 5s), ExitedWithCode(0), "");
    EXPECT_TRUE(openedTwice());
}

}  // namespace
}  // namespace qd::audio
