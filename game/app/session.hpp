#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "app/document.hpp"
#include "app/errands.hpp"
#include "app/film_job.hpp"
#include "app/gallery.hpp"
#include "app/narrator.hpp"
#include "app/playing.hpp"
#include "app/pointer.hpp"
#include "app/shelf.hpp"
#include "app/showcasing.hpp"
#include "app/square_cursor.hpp"
#include "app/variant_library.hpp"
#include "input/desk.hpp"
#include "ui/interface.hpp"
#include "voice/microphone.hpp"

namespace wc::learn {
struct Lesson;
}

namespace wc::app {

class Academy;
class Parlour;
class VoiceControl;

/// Everything that the player does, from intents to what is to be shown and heard. It has no
/// window.
class Session {
public:
    struct Surroundings {
        Folders folders;
        Theatre::ModelSource models;
        ui::Clipboard clipboard;
        std::function<void(const Happening&, const Variant&)> witness;
        std::uint64_t seed = 0;
        bool keepsFiles = true;
        /// As Game::startFilm.
        std::function<std::shared_ptr<FilmJob>(FilmRequest)> startFilm{};
        std::uint64_t analysisNodes = kAnalysisNodes;
        std::function<std::unique_ptr<voice::Microphone>()> openMicrophone = voice::openMicrophone;
    };

    /// Begins at the title screen, with `variant` set up behind it.
    Session(Surroundings surroundings, const VariantPtr& variant);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void play(Match match, bool resumed = false);
    void open(Document document);
    void challenge(Scenario scenario);
    void teach(learn::Lesson lesson);
    /// `first` gives the first game's rules, start and clock; its players are not used.
    void showcase(MatchSetup first, const input::StartShowcase& request);
    /// Reloads the variant when this script is saved.
    void watchScript(const std::filesystem::path& script) { library_.watch(script); }
    /// Shows a message that waits to be read.
    void warn(std::string message) { messages_.push_back(std::move(message)); }
    /// For this run only.
    void overrideSetting(Setting setting, int value);

    /// Passes by itself.
    void notify(std::string notice);
    /// Waits to be read.
    void report(std::string message) { messages_.push_back(std::move(message)); }

    // session_vr.cpp.
    /// In a headset the director leaves the view alone.
    void setImmersed(bool immersed);
    /// Time stands still, and the board takes no move. Menus go on working.
    void setPaused(bool paused);
    void leaveSaddle();

    void handle(const input::Intent& intent);
    void setLayout(const ui::Layout& layout);
    void update(float seconds);
    /// Waits for what is being read or appraised, and skips what is being acted.
    void settle();

    ui::View view() const;
    scene::Frame frame() const;
    std::vector<scene::SoundCue> takeSounds();
    Speech takeSpeech() { return narrator_.take(); }
    /// How dangerous the board is, from 0 to 1.
    float tension() const;

    const Settings& settings() const { return settings_; }
    const Auditorium& auditorium() const { return auditorium_; }
    const Activity& activity() const { return aside_ ? *aside_ : *game_; }
    input::Screen screen() const { return screens_.back(); }
    /// The board is in view and still, and a person is to move.
    bool awaitsMove() const;
    bool boardInUse() const { return screen() == input::Screen::Board && messages_.empty(); }
    bool hasMessage() const { return !messages_.empty(); }
    input::Focus::Keys keyFocus() const;
    /// As far as the session knows it.
    input::Focus focus() const;
    /// Something moves, beyond the fire.
    bool stirring() const;
    /// The microphone is open.
    bool listening() const;
    bool quitting() const { return quitting_; }

private:
    Activity& current() { return aside_ ? *aside_ : *game_; }
    /// The game on the board, be it the player's own, a second try or a showcase's.
    const Playing* live() const { return dynamic_cast<const Playing*>(&activity()); }
    bool atTitle() const { return screens_.front() == input::Screen::Title; }
    void route(const input::Intent& intent);
    bool obeyAnywhere(input::Command command);
    void routeAtBoard(const input::Intent& intent);
    void obeyAtBoard(input::Command command);
    ui::View::Waiting whatWaits() const;
    void show(input::Screen screen);
    void back();
    void publish();
    void herald();
    void consult(float seconds, bool wait);
    scene::Comfort comfort() const;
    /// Runs `work`; bad input becomes a message.
    void guarded(const std::function<void()>& work);
    void followSettings();
    void changeSetting(const input::ChangeSetting& change);

    // What is on the board: session_games.cpp.
    void putOnBoard(std::unique_ptr<Activity> aside, input::Screen base);
    /// What is on the board waits behind it, until stepBack().
    void stepAside(std::unique_ptr<Activity> aside);
    void stepBack();
    void review(int ply, bool withReport);
    void retry(int ply);
    void showBackdrop(const VariantPtr& variant, const std::string& fen);
    void chooseVariant(const std::filesystem::path& script);
    void start(const input::StartGame& request);
    void rematch();
    void resume();
    void openFile(const std::filesystem::path& file);
    void openListed(std::size_t index);
    void read(std::function<Document()> reading, bool resumed = false);
    void save(const input::SaveGame& request);
    void keepGame();
    std::string suggestedName() const;
    void adopt(const VariantLibrary::Change& change);

    // session_gallery.cpp.
    bool exhibiting() const;
    void openGallery();
    void exhibit(std::size_t scene);
    void leaveExhibit();
    void routeAtExhibit(const input::Intent& intent);

    // session_learning.cpp.
    void showLearning(input::Screen page);
    /// Takes the puzzles from `file`.
    void openPuzzles(learn::PuzzleFile& file);
    bool routeLearning(const input::Intent& intent);
    void updateLearning();
    void describeLearning(ui::View& view) const;

    // session_year.cpp.
    bool inParlour() const;
    void openParlour();
    /// Takes the game from `saved`.
    void playYear(year::SavedGame& saved);
    bool routeInParlour(const input::Intent& intent);
    void updateParlour(float seconds);

    // session_voice.cpp.
    /// The game that takes spoken orders now, or null.
    const Playing* commanded() const;
    bool routeVoice(const input::Intent& intent);
    void updateVoice(float seconds, bool wait);

    // session_access.cpp.
    bool routeAccess(const input::Intent& intent);
    bool routeCursor(const input::Intent& intent);
    /// As a click on it.
    void touch(Square square);
    void bind(const input::Chord& chord);
    void keepBindings(const input::Bindings& bindings);
    std::vector<std::string> standing() const;
    /// Aloud, or else as a notice.
    void tell(const std::vector<std::string>& lines);
    void narrate();

    // session_films.cpp.
    void beginFilm(const input::WriteFilm& wish);
    void watchFilm();

    Surroundings around_;
    Shelf shelf_;
    Settings storedSettings_;
    Settings settings_;
    VariantLibrary library_;
    std::unique_ptr<Academy> academy_;
    Auditorium auditorium_;
    Pointer pointer_;
    SquareCursor cursor_;
    Narrator narrator_;
    std::uint64_t nextSeed_;

    std::unique_ptr<Playing> game_;
    /// While there is one it has the board, and the game waits.
    std::unique_ptr<Activity> aside_;
    /// The asides that wait behind that one, the latest last.
    std::vector<std::unique_ptr<Activity>> waiting_;
    std::optional<MatchSetup> fixedStart_;
    std::optional<Collection> collection_;
    bool gameHasBegun_ = false;
    std::vector<ui::Opponent> opponents_;
    std::vector<CardPtr> cards_;
    std::vector<ScenarioEntry> scenarios_;
    std::shared_ptr<FilmJob> film_;
    /// Of the variant behind the title, whenever one of its screens is open.
    std::unique_ptr<Gallery> gallery_;
    std::unique_ptr<Parlour> parlour_;
    std::unique_ptr<VoiceControl> voice_;

    std::vector<input::Screen> screens_;
    std::deque<std::string> messages_;
    std::string notice_;
    float noticeLeft_ = 0.0F;
    std::vector<scene::SoundCue> sounds_;
    bool quitting_ = false;
    bool immersed_ = false;
    bool paused_ = false;
    /// The cursor was used since the mouse.
    bool steering_ = false;
    std::optional<input::Rebind> rebinding_;
    bool narratedBoard_ = false;
    std::array<bool, 2> shortOfTime_{};
    Errands errands_;
    Errands engineSearch_;
};

}  // namespace wc::app
