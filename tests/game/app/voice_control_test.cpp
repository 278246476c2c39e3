#include "rules/error.hpp"
#include "sitting.hpp"
#include "speech/speaker.hpp"

namespace wc::app {
namespace {

class Talking : public Sitting {
protected:
    class Tape : public voice::Microphone {
    public:
        explicit Tape(Talking& test) : test_(test) { ++test_.microphonesOpen; }
        ~Tape() override { --test_.microphonesOpen; }
        void drainInto(voice::Recording& recording) override {
            const voice::Recording heard = std::exchange(test_.inTheAir, {});
            recording.insert(recording.end(), heard.begin(), heard.end());
        }

    private:
        Talking& test_;
    };

    Talking() {
        openMicrophone = [this] { return std::make_unique<Tape>(*this); };
    }
    void speak(const std::string& text) {
        inTheAir = test::say(text);
        tell({input::Talk{true}, input::Talk{false}});
    }
    std::vector<std::string> played() const { return game().list.moves; }

    voice::Recording inTheAir;
    int microphonesOpen = 0;
};

TEST_F(Talking, MovesArePlayedTakenBackOrRefusedAndWhatWasHeardIsShown) {
    launch();
    begin();
    speak("echo four");
    EXPECT_EQ(played(), std::vector<std::string>{"e4"});
    EXPECT_EQ(session->view().notice, "Heard “e4”.");
    speak("queen to hotel four");
    EXPECT_EQ(session->view().notice, "Heard “queen to h4”, which is not a legal move.");
    speak("take back");
    EXPECT_TRUE(played().empty());
}

TEST_F(Talking, AQuestionEndsWithItsAnswerOrWithEscapeOrWithAnotherMove) {
    launch();
    begin();
    type({"d4", "d5", "Nf3", "e6"});
    speak("knight to delta two");
    ASSERT_EQ(session->view().voice.choices.size(), 2U);
    tell({input::Command::Back});
    EXPECT_TRUE(session->view().voice.choices.empty());
    EXPECT_EQ(session->screen(), input::Screen::Board);

    speak("knight to delta two");
    const Move stale = session->view().voice.choices.at(0).move;
    speak("bravo one");
    EXPECT_EQ(played().back(), "Nbd2");
    EXPECT_TRUE(session->view().voice.choices.empty());
    tell({input::PlayMove{stale}});
    EXPECT_EQ(played().size(), 5U);
}

TEST_F(Talking, WordsMeantForAnEarlierPositionPlayNothing) {
    launch();
    begin();
    inTheAir = test::say("echo four");
    for (const input::Intent& intent : std::vector<input::Intent>{
             input::Talk{true}, input::Talk{false}, input::Type{"a3"}, input::Command::Confirm,
             input::Type{"a6"}, input::Command::Confirm})
        session->handle(intent);
    session->settle();
    EXPECT_EQ(played().size(), 2U);
}

TEST_F(Talking, TheMicrophoneIsOpenOnlyWhileTalkIsHeldInAGame) {
    launch();
    tell({input::Talk{true}});
    EXPECT_EQ(microphonesOpen, 0);
    tell({input::Talk{false}});
    begin();
    EXPECT_EQ(microphonesOpen, 0);
    tell({input::Talk{true}, input::Talk{true}});
    EXPECT_EQ(microphonesOpen, 1);
    EXPECT_TRUE(session->view().voice.listening);
    tell({input::Talk{false}});
    EXPECT_EQ(microphonesOpen, 0);

    tell({input::Talk{true}, input::Show{input::Screen::Menu}});
    EXPECT_EQ(microphonesOpen, 0);
    tell({input::Talk{false}, input::Command::Back, input::Talk{true}});
    session->update(11.0F);
    tell({input::Talk{true}});
    EXPECT_EQ(microphonesOpen, 0);
}

TEST_F(Talking, AMissingMicrophoneIsToldOnce) {
    openMicrophone = []() -> std::unique_ptr<voice::Microphone> { throw InputError("none"); };
    launch();
    begin();
    tell({input::Talk{true}});
    EXPECT_EQ(session->view().message, "none");
    tell({input::Command::Back, input::Talk{true}, input::Talk{false}});
    EXPECT_FALSE(session->hasMessage());
}

}  // namespace
}  // namespace wc::app
