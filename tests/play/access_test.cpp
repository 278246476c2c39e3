#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "desktop.hpp"

namespace wc::test {
namespace {

using testing::HasSubstr;

/// The real speech-dispatcher, on a socket of its own, with a voice that writes to a file.
class Dispatcher {
public:
    explicit Dispatcher(const TempFolder& home) : folder_(home.path()) {
        const std::filesystem::path& folder = folder_;
        home.write("speechd.conf",
                   "AudioOutputMethod \"libao\"\n"
                   "AddModule \"scribe\" \"sd_generic\" \"" +
                       (folder / "scribe.conf").string() + "\"\nDefaultModule scribe\n");
        home.write("scribe.conf", "GenericExecuteSynth \"echo $LANGUAGE \\'$DATA\\' >> " +
                                      (folder / "said").string() +
                                      "\"\nGenericLanguage \"de\" \"de\" \"utf-8\"\n"
                                      "AddVoice \"de\" \"MALE1\" \"scribe\"\n");
        home.write(".libao", "default_driver=null\n");
        daemon_.emplace(Words{"speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir",
                              folder, "--communication-method", "unix_socket", "--socket-path",
                              socket(), "--pid-file", folder / "pid", "--log-dir", folder},
                        Words{"HOME=" + folder.string(), "XDG_RUNTIME_DIR=" + folder.string()},
                        folder / "errors");
        await([&] { return std::filesystem::exists(socket()); });
    }

    std::string socket() const { return folder_ / "socket"; }
    /// Waits for it, and gives all that has been said.
    std::string said(const std::string& words) const {
        std::string all;
        await([&] {
            if (std::filesystem::exists(folder_ / "said")) all = readFile(folder_ / "said");
            return all.find(words) != std::string::npos;
        });
        return all;
    }

private:
    static void await(const std::function<bool()>& condition) {
        for (int tries = 0; tries < 1200 && !condition(); ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }

    std::filesystem::path folder_;
    std::optional<Child> daemon_;
};

Words speakingThrough(const std::string& socket) {
    return {"SPEECHD_ADDRESS=unix_socket:" + socket, "SPEECHD_CMD=/bin/false"};
}

TEST(Window, AMoveByTheCursorIsSpokenInThePlayersLanguage) {
    Desktop desktop;
    const Dispatcher dispatcher(desktop.home());
    desktop.start({"--variant", "chess", "--speak", "--lang", "de", "--duels", "off"},
                  speakingThrough(dispatcher.socket()));
    desktop.await("ready");
    for (const char* key : {"Up", "space", "Up", "Up", "space"}) desktop.key(key);
    EXPECT_EQ(desktop.await("move")["uci"], "e2e4");
    EXPECT_THAT(dispatcher.said("nach E4"), HasSubstr("de Weiß: Bauer von E2 nach E4"));
    EXPECT_EQ(desktop.quit().errors, "");
}

TEST(Window, WithoutADispatcherItSaysSoOnceAndGoesOn) {
    Desktop desktop;
    desktop.start({"--variant", "chess", "--speak"},
                  speakingThrough(desktop.home().path() / "nothing"));
    while (desktop.await("speech")["text"].get<std::string>().rfind("Nothing can be spoken", 0) !=
           0) {
    }
    desktop.type("e4\n");
    EXPECT_EQ(desktop.await("move")["uci"], "e2e4");
    const std::string errors = desktop.quit().errors;
    EXPECT_EQ(errors.find("Nothing can be spoken"), errors.rfind("Nothing can be spoken"));
    EXPECT_THAT(errors, HasSubstr("speech-dispatcher does not answer"));
}

}  // namespace
}  // namespace wc::test
