#include "rules/language.hpp"

#include <gtest/gtest.h>

#include "notation/fen.hpp"
#include "notation/move_text.hpp"
#include "notation/piece_letters.hpp"
#include "rules/catalogue.hpp"
#include "rules/error.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc {
namespace {

class Languages : public testing::Test {
protected:
    void TearDown() override { speak("en"); }
    static void speak(const char* code) {
        useLanguage(*findLanguage(code), test::sourcePath("media/translations"));
    }
    static VariantPtr rulesOf(const char* id) { return loadVariant(Folders::locate(), id); }
};

TEST_F(Languages, FollowTheEnvironmentAsGettextDoes) {
    const auto chosen = [](std::map<std::string, const char*> variables) -> std::string {
        return preferredLanguage([&](const char* name) { return variables[name]; }).code;
    };
    EXPECT_EQ(chosen({}), "en");
    EXPECT_EQ(chosen({{"LANG", "de_AT.UTF-8@euro"}}), "de");
    EXPECT_EQ(chosen({{"LANG", "nn_NO"}}), "nb");
    EXPECT_EQ(chosen({{"LANG", "ja_JP.UTF-8"}}), "en");
    EXPECT_EQ(chosen({{"LANG", "de_DE"}, {"LC_ALL", ""}, {"LC_MESSAGES", "fi_FI"}}), "fi");
    EXPECT_EQ(chosen({{"LANG", "de_DE"}, {"LANGUAGE", "ja:pt_BR:fr"}}), "pt");
    EXPECT_EQ(chosen({{"LC_ALL", "C"}, {"LANGUAGE", "fr"}}), "en");
}

TEST_F(Languages, ChangeWhileEarlierTextsStayValid) {
    speak("de");
    const char* german = tr("Knight");
    speak("fr");
    EXPECT_STREQ(german, "Springer");
    EXPECT_STREQ(tr("Knight"), "Cavalier");
    EXPECT_STREQ(tr("A player's own piece"), "A player's own piece");
    EXPECT_THROW(useLanguage(*findLanguage("de"), "nowhere"), InputError);
    EXPECT_STREQ(currentLanguage().code, "fr");
}

TEST_F(Languages, ACatalogueIsReadAsEditorsSaveIt) {
    const Catalogue read = parseCatalogue(
        "\xef\xbb\xbf# note\r\nmsgid \"\"\r\nmsgstr \"Language: de\\n\"\r\n\r\n"
        "#, fuzzy\r\nmsgid \"a\"\r\nmsgstr \"b\"\r\n\r\nmsgid \"c\"\r\nmsgstr \"\"\r\n"
        "msgid \"\"\r\n\"{} \\\"takes\\\" \"\r\n  \"{}\\n\"\r\nmsgstr \"{1} < {0}\"",
        "de.po");
    EXPECT_EQ(read, (Catalogue{{"{} \"takes\" {}\n", "{1} < {0}"}}));
}

TEST_F(Languages, ABrokenEntryIsNamedWithItsLine) {
    for (const char* translation : {"\"{}\"", "\"{} {} {}\"", "\"{0} {}\"", "\"{} {:d}\"",
                                    "\"{} {\"", "\"{} } {}\"", "bare"}) {
        try {
            parseCatalogue(std::string("\nmsgid \"{} {}\"\nmsgstr ") + translation, "de.po");
            ADD_FAILURE() << translation;
        } catch (const InputError& error) {
            const char* place = *translation == '"' ? "de.po:2: " : "de.po:3: ";
            EXPECT_TRUE(std::string(error.what()).starts_with(place)) << error.what();
        }
    }
}

TEST_F(Languages, HaveTheirOwnPieceLetters) {
    const VariantPtr chess = rulesOf("chess");
    speak("fr");
    EXPECT_EQ(shownMove(*chess, "Kxb1"), "Rxb1");
    EXPECT_EQ(shownMove(*chess, "bxa8=R+"), "bxa8=T+");
    EXPECT_EQ(withStandardLetters(*chess, "rf1"), "Kf1");
    EXPECT_EQ(withStandardLetters(*chess, "Nf3"), "Nf3");
    EXPECT_EQ(withStandardLetters(*chess, "cxd8d"), "cxd8Q");
    EXPECT_EQ(withStandardLetters(*chess, "e7e8r"), "e7e8r");
    // Its chancellor is C already.
    EXPECT_EQ(shownMove(*rulesOf("capablanca"), "Nc3"), "Nc3");
    speak("de");
    EXPECT_EQ(shownMove(*rulesOf("capablanca"), "Nc3"), "Sc3");
}

TEST_F(Languages, EveryMoveCanBeTypedAsItIsShown) {
    Random random(5);
    for (const char* id : {"chess", "great", "xiangqi"}) {
        const VariantPtr rules = rulesOf(id);
        for (const Language& language : kLanguages) {
            speak(language.code);
            Position position = parseFen(rules, rules->startFens.front());
            while (position.plies() < 250 && !position.outcome()) {
                const std::vector<Move> moves = position.legalMoves();
                const Move move = moves[random.below(static_cast<int>(moves.size()))];
                const std::string shown =
                    shownMove(*rules, writeMove(position, move, Notation::San));
                ASSERT_EQ(readMove(position, withStandardLetters(*rules, shown)), move) << shown;
                position.make(move);
            }
        }
    }
}

TEST_F(Languages, ACatalogueIsReadOnlyUpToItsLimit) {
    const test::TempFolder folder;
    folder.write("de.po", '#' + std::string(16 << 20, ' '));
    EXPECT_THROW(useLanguage(*findLanguage("de"), folder.path()), InputError);
    EXPECT_STREQ(currentLanguage().code, "en");
}

}  // namespace
}  // namespace wc
