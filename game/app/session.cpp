// How intents are routed, and what is shown. session_games.cpp changes what is on the board.
#include "app/session.hpp"

#include <algorithm>

#include "app/editing.hpp"
#include "app/learn/academy.hpp"
#include "app/reviewing.hpp"
#include "app/roster.hpp"
#include "app/voice_control.hpp"
#include "app/year/parlour.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "script/deck_loader.hpp"

namespace wc::app {
namespace {

using input::Command;
using input::Screen;

constexpr float kNoticeSeconds = 2.5F;
constexpr float kNoticeSecondsPerLetter = 0.05F;

bool leavesTheDuelAlone(Command command) {
    return command == Command::Faster || command == Command::Slower ||
           command == Command::ToggleEvaluation || command == Command::Saddle;
}

/// One army is chalk and the other coal, on a floor that is neither.
void heighten(scene::Frame& frame) {
    frame.stark = true;
    for (scene::StatueView& statue : frame.statues) {
        if (statue.tint.a > 0.0F) continue;
        const bool white = statue.side == Side::White;
        statue.tint = glm::vec4(glm::vec3(white ? 1.0F : 0.006F), 1.0F);
        statue.spectral = white ? 0.08F : 0.45F;
    }
}

}  // namespace

Session::Session(Surroundings surroundings, const VariantPtr& variant)
    : around_(std::move(surroundings)),
      shelf_(around_.folders, around_.keepsFiles),
      storedSettings_(shelf_.loadSettings()),
      settings_(storedSettings_),
      library_(around_.folders),
      academy_(std::make_unique<Academy>(around_.folders, around_.keepsFiles)),
      auditorium_(around_.models, around_.folders, around_.seed),
      nextSeed_(around_.seed),
      opponents_(houseOpponents()),
      voice_(std::make_unique<VoiceControl>(around_.openMicrophone)) {
    followSettings();
    engineSearch_.run([this] {
        return [this, found = outsideOpponents(around_.folders)] {
            opponents_.insert(opponents_.end(), found.begin(), found.end());
        };
    });
    showBackdrop(variant, variant->startFens.front());
}

Session::~Session() {
    // The clocks have run since the last move.
    if (game_ && gameHasBegun_ && !game_->match().outcome()) keepGame();
}

void Session::overrideSetting(Setting setting, int value) {
    settings_.set(setting, value);
    followSettings();
}

void Session::followSettings() {
    narrator_.setSpeaking(settings_[Setting::Speech] != 0);
    auditorium_.setCalm(settings_[Setting::Calm] != 0);
}

void Session::setLayout(const ui::Layout& layout) {
    auditorium_.setLayout(layout.clearOf(exhibiting() ? ui::Dock::Exhibit : activity().dock()));
    if (inParlour()) parlour_->setLayout(layout);
}

void Session::changeSetting(const input::ChangeSetting& change) {
    settings_.set(change.key, change.value);
    storedSettings_.set(change.key, change.value);
    shelf_.saveSettings(storedSettings_);
    followSettings();
}

void Session::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        messages_.emplace_back(error.what());
    }
}

void Session::handle(const input::Intent& intent) {
    guarded([&] { route(intent); });
    publish();
}

void Session::route(const input::Intent& intent) {
    if (routeAccess(intent) || routeVoice(intent)) return;
    const auto* command = std::get_if<Command>(&intent);
    if (film_) {
        // The film has the renderer: nothing else may be put on the board.
        if (command == nullptr) return;
        if (*command == Command::Back) return film_->cancel();
        if (*command != Command::Quit && *command != Command::Fullscreen) return;
    }
    if (routeInParlour(intent) || routeLearning(intent)) return;
    if (command != nullptr && obeyAnywhere(*command)) return;
    if (const auto* it = std::get_if<input::Show>(&intent)) return show(it->screen);
    if (const auto* it = std::get_if<input::ChooseVariant>(&intent))
        return chooseVariant(it->script);
    if (const auto* it = std::get_if<input::StartGame>(&intent)) return start(*it);
    if (const auto* it = std::get_if<input::StartScenario>(&intent))
        return challenge(loadScenario(around_.folders, it->script));
    if (const auto* it = std::get_if<input::OpenFile>(&intent)) return openFile(it->file);
    if (const auto* it = std::get_if<input::OpenListedGame>(&intent)) return openListed(it->index);
    if (const auto* it = std::get_if<input::SaveGame>(&intent)) return save(*it);
    if (const auto* it = std::get_if<input::ChangeSetting>(&intent)) return changeSetting(*it);
    if (const auto* it = std::get_if<input::WriteFilm>(&intent)) return beginFilm(*it);
    if (const auto* it = std::get_if<input::ShowScene>(&intent)) return exhibit(it->index);
    if (const auto* it = std::get_if<input::StartShowcase>(&intent))
        return showcase({activity().variant(),
                         "",
                         {},
                         {},
                         {},
                         std::exchange(nextSeed_, Random(nextSeed_).next())},
                        *it);

    if (screen() == Screen::Exhibit && messages_.empty()) return routeAtExhibit(intent);
    if (screen() == Screen::Resign && command != nullptr && *command == Command::Resign) back();
    if (!boardInUse() || paused_ || routeCursor(intent)) return;
    if (!pointer_.handle(intent, auditorium_, current())) routeAtBoard(intent);
}

void Session::routeAtBoard(const input::Intent& intent) {
    const auto* command = std::get_if<Command>(&intent);
    const auto* visit = std::get_if<input::VisitTurningPoint>(&intent);
    if (const auto* it = std::get_if<input::Orbit>(&intent)) return auditorium_.orbit(it->radians);
    if (const auto* it = std::get_if<input::Zoom>(&intent))
        return auditorium_.seat().zoom(it->steps);
    // Steps through a record, and take-backs, must not pile up behind one another.
    if (visit != nullptr || (command != nullptr && !leavesTheDuelAlone(*command)))
        auditorium_.theatre().skip();
    if (visit != nullptr && visit->purpose == input::VisitTurningPoint::To::Retry)
        return retry(visit->ply);
    if (current().handle(intent)) return;
    if (command != nullptr) return obeyAtBoard(*command);
    if (const auto* it = std::get_if<input::JumpTo>(&intent); it != nullptr && live()) {
        review(it->ply, false);
        if (it->ply == 0) aside_->handle(Command::AutoPlay);
    }
}

bool Session::obeyAnywhere(Command command) {
    switch (command) {
        case Command::Back:
            back();
            return true;
        case Command::Quit:
            quitting_ = true;
            return true;
        case Command::Continue:
            resume();
            return true;
        case Command::Fullscreen:
            changeSetting({"fullscreen", 1 - settings_[Setting::Fullscreen]});
            return true;
        case Command::Paste:
            read([folders = around_.folders, likely = activity().variant(),
                  text = around_.clipboard.read()] { return readPasted(text, folders, likely); });
            return true;
        case Command::CopyFen:
            around_.clipboard.write(activity().fen());
            notify(tr("The position is on the clipboard, as FEN."));
            return true;
        case Command::CopyPgn:
            around_.clipboard.write(toPgn(activity().record()));
            notify(tr("The game is on the clipboard, as PGN."));
            return true;
        case Command::EditPosition:
            putOnBoard(std::make_unique<Editing>(parseFen(activity().variant(), activity().fen())),
                       Screen::Board);
            return true;
        default:
            return false;
    }
}

void Session::obeyAtBoard(Command command) {
    switch (command) {
        case Command::Flip:
            return auditorium_.seat().flip();
        case Command::Overhead:
            if (!immersed_) auditorium_.seat().toggleOverhead();
            return;
        case Command::ResetView:
            return auditorium_.seat().reset();
        case Command::Rematch:
            return rematch();
        case Command::ToggleEvaluation:
            return changeSetting({"evaluation_bar", 1 - settings_[Setting::EvaluationBar]});
        case Command::Review:
            if (live()) review(live()->match().position().plies(), true);
            return;
        case Command::ReturnToGame:
            return stepBack();
        case Command::PlayFromHere:
            fixedStart_ = activity().line();
            screens_.push_back(Screen::NewGame);
            return;
        default:
            return;
    }
}

void Session::show(Screen wanted) {
    if (std::ranges::count(screens_, wanted) > 0 || wanted == Screen::Board ||
        wanted == Screen::Exhibit) {
        return;
    }
    const bool needsTitle = wanted == Screen::NewGame || wanted == Screen::Showcase ||
                            wanted == Screen::Gallery || wanted == Screen::Year;
    if (wanted == Screen::Year) openParlour();
    if (wanted == Screen::Title || (needsTitle && !atTitle())) {
        showBackdrop(activity().variant(), activity().variant()->startFens.front());
    }
    const bool gameGoesOn = live() && !live()->match().outcome();
    if (wanted == Screen::Title || (wanted == Screen::Games && !collection_) ||
        (wanted == Screen::Resign && !gameGoesOn) ||
        ((wanted == Screen::Save || wanted == Screen::Film || wanted == Screen::Menu) &&
         atTitle())) {
        return;
    }
    if (wanted == Screen::NewGame) {
        fixedStart_.reset();
        cards_ = loadDeck(around_.folders)->cards;
    }
    if (wanted == Screen::Gallery) openGallery();
    pointer_.letGo(auditorium_);
    screens_.push_back(wanted);
}

void Session::back() {
    if (!messages_.empty()) return messages_.pop_front();
    if (screen() == Screen::Exhibit) return leaveExhibit();
    if (screens_.size() > 1) return screens_.pop_back();
    if (atTitle()) return;
    if (auditorium_.cinematic()) return auditorium_.theatre().skip();
    if (!current().handle(Command::Back)) show(Screen::Menu);
}

void Session::notify(std::string notice) {
    notice_ = std::move(notice);
    noticeLeft_ = kNoticeSeconds + kNoticeSecondsPerLetter * static_cast<float>(notice_.size());
}

void Session::publish() {
    const News news = current().takeNews();
    if (news.newBoard) {
        pointer_.letGo(auditorium_);
        pointer_ = {};
        cursor_ = {};
        auditorium_.open(activity().variant());
    }
    if (news.seat && news.seat != auditorium_.seat().nearSide()) auditorium_.seat().flip();
    auditorium_.theatre().setDuels(exhibiting() ? Duels::Full
                                                : static_cast<Duels>(settings_[Setting::Duels]));
    auditorium_.theatre().setComfort(comfort());
    auditorium_.theatre().setAtmosphere(
        settings_[Setting::Atmosphere] != 0 && settings_[Setting::Calm] == 0 && !atTitle(),
        auditorium_.seat().nearSide());
    auditorium_.setSaddle(activity().inSaddle());
    if (!news.happenings.empty()) auditorium_.theatre().perform(news.happenings);
    if (!news.riders.empty()) auditorium_.theatre().seatRiders(news.riders);
    if (around_.witness && !atTitle()) {
        for (const Happening& happening : news.happenings)
            around_.witness(happening, *activity().variant());
    }
    narrate();
    if (!atTitle())
        narrator_.witness(news.happenings, *activity().variant(), !live() || !live()->hasPerson());
    for (const scene::Sound sound : news.sounds) sounds_.push_back({sound});
    if (!news.notice.empty()) notify(news.notice);
    herald();
    if (game_ && game_->takeChange()) keepGame();
}

void Session::herald() {
    std::string words;
    for (const Happening& happening : auditorium_.theatre().takeMagic())
        words += (words.empty() ? "" : "\n") + ui::heraldOf(happening, *activity().variant());
    if (words.empty()) return;
    // One move may bring several, each on the heels of the last.
    const bool fresh =
        noticeLeft_ >
        kNoticeSeconds + kNoticeSecondsPerLetter * static_cast<float>(notice_.size()) - 1.0F;
    notify(fresh ? notice_ + '\n' + words : words);
}

void Session::consult(float seconds, bool wait) {
    Adviser* adviser = current().adviser();
    if (adviser == nullptr) return;
    adviser->update(seconds, settings_[Setting::EvaluationBar] != 0, wait);
}

void Session::update(float seconds) {
    watchFilm();
    if (film_) {
        noticeLeft_ = 0.0F;
        return;
    }
    guarded([&] { errands_.collect(); });
    engineSearch_.collect();
    for (const VariantLibrary::Change& change : library_.update(seconds))
        guarded([&] { adopt(change); });
    for (Shelf::Report& report : shelf_.takeReports()) {
        report.failed ? messages_.push_back(std::move(report.text))
                      : notify(std::move(report.text));
    }
    noticeLeft_ -= seconds;
    if (paused_) return;
    updateParlour(seconds);
    updateLearning();

    // The time that has passed is charged as the board was during it.
    const bool wasReady = !auditorium_.theatre().busy();
    auditorium_.advance(seconds);
    if (exhibiting()) guarded([&] { gallery_->update(seconds, auditorium_.theatre()); });
    consult(seconds, false);
    guarded([&] { current().update(seconds, wasReady && boardInUse()); });
    if (const auto occasion = live() && boardInUse() ? live()->suspense() : std::nullopt)
        auditorium_.theatre().stir(*occasion);
    updateVoice(seconds, false);
    // A move that was just played is appraised from now, not from the next frame.
    consult(0.0F, false);
    publish();
    if (!boardInUse()) return;
    const bool cursorOut = steering_ && keyFocus() == input::Focus::Keys::Game;
    pointer_.restOn(cursorOut
                        ? std::optional(cursor_.square(activity(), auditorium_.seat().nearSide()))
                        : std::nullopt);
    pointer_.update(seconds, auditorium_, activity());
}

void Session::settle() {
    while (!errands_.idle()) guarded([&] { errands_.collect(true); });
    for (const VariantLibrary::Change& change : library_.update(0.0F, true))
        guarded([&] { adopt(change); });
    engineSearch_.collect(true);
    if (inParlour()) parlour_->settle();
    updateVoice(0.0F, true);
    consult(0.0F, true);
    current().update(0.0F, false);
    publish();
    // A statue that is being carried would never come to rest.
    auditorium_.theatre().release();
    auditorium_.settle();
}

bool Session::awaitsMove() const {
    return live() && boardInUse() && !paused_ && live()->awaitsMove() &&
           !auditorium_.theatre().busy();
}

input::Focus::Keys Session::keyFocus() const {
    using Keys = input::Focus::Keys;
    if (rebinding_) return Keys::Binding;
    if (screen() == Screen::Exhibit && messages_.empty()) return Keys::Record;
    if (screen() == Screen::Year && messages_.empty() && parlour_->atTable())
        return parlour_->takesKeys() ? Keys::Game : Keys::Choice;
    if (!boardInUse()) return Keys::Menu;
    const bool takesMoves = !aside_ || dynamic_cast<const Editing*>(aside_.get()) != nullptr ||
                            (live() && live()->hasPerson() && !live()->match().outcome());
    return takesMoves ? Keys::Game : Keys::Record;
}

ui::View::Waiting Session::whatWaits() const {
    using Waiting = ui::View::Waiting;
    if (waiting_.empty()) return game_ ? Waiting::Game : Waiting::Nothing;
    const Activity* next = waiting_.back().get();
    if (dynamic_cast<const Showcasing*>(next) != nullptr) return Waiting::Showcase;
    return dynamic_cast<const Reviewing*>(next) != nullptr ? Waiting::Review : Waiting::Game;
}

ui::View Session::view() const {
    ui::View view;
    view.screen = screen();
    view.variant = activity().variant();
    if (!atTitle()) activity().describe(view, !auditorium_.theatre().busy());
    if (const Adviser* adviser = activity().adviser()) {
        if (settings_[Setting::EvaluationBar] != 0) view.evaluation = adviser->evaluation();
        view.seekingHint = adviser->seekingHint();
        if (boardInUse()) view.notice = adviser->hintText();
    }
    view.nearSide = auditorium_.seat().nearSide();
    view.overhead = auditorium_.seat().overhead();
    view.cinematic = auditorium_.cinematic();
    if (const auto subject = pointer_.lingeringOn();
        subject && settings_[Setting::PieceHelp] != 0) {
        view.pointedAt = subject->piece;
    }
    view.immersed = immersed_;
    view.bindings = settings_.bindings();
    view.rebinding = rebinding_;
    view.speaking = narrator_.speaking();
    view.steering = steering_ || view.speaking;
    if (paused_) view.notice = tr("Paused. Put the headset on, or leave VR from the menu.");
    if (noticeLeft_ > 0.0F) view.notice = notice_;
    if (!messages_.empty()) view.message = messages_.front();
    voice_->describe(view);
    view.loading = !errands_.idle();
    view.waiting = whatWaits();
    view.canContinue = (game_ && !game_->match().outcome()) || shelf_.hasAutosave();
    describeLearning(view);
    view.startIsFixed = !atTitle();
    if (collection_) view.games = collection_->list;

    if (view.screen == Screen::NewGame || view.screen == Screen::Showcase ||
        view.screen == Screen::Gallery) {
        view.variants = library_.entries();
        view.opponents = opponents_;
        view.cards = cards_;
    }
    if (atTitle()) view.scenarios = scenarios_;
    if (inParlour()) view.year = parlour_->view();
    if (gallery_) view.gallery = gallery_->view();
    if (film_) view.film = {film_->progress(), film_->timeLeft()};
    if (view.screen == Screen::Settings) view.settings = settings_.rows();
    std::erase_if(view.settings, [&](const ui::SettingRow& row) {
        return !immersed_ && row.key.starts_with("vr_");
    });
    if (view.screen == Screen::Open) view.places = shelf_.places();
    if (view.screen == Screen::Save) {
        view.notations = notationsOf(*view.variant);
        std::erase(view.notations, Notation::Uci);
        view.suggestedName = suggestedName();
    }
    return view;
}

scene::Frame Session::frame() const {
    if (inParlour()) return parlour_->frame();
    scene::Frame frame = auditorium_.frame();
    if (settings_[Setting::Contrast] != 0 && !atTitle()) heighten(frame);
    if (atTitle() || auditorium_.theatre().busy()) return frame;
    frame.marks = activity().marks();
    voice_->addMarks(frame.marks);
    if (const Adviser* adviser = activity().adviser(); adviser != nullptr && adviser->hint())
        drawHint(frame, activity().variant()->board, adviser->hint().value_or(Journey{}));
    if (const std::optional<Journey> arrow = activity().arrow())
        drawHint(frame, activity().variant()->board, *arrow);
    if (boardInUse())
        pointer_.addMarks(frame.marks, activity(), settings_[Setting::PieceHelp] != 0);
    return frame;
}

std::vector<scene::SoundCue> Session::takeSounds() {
    std::vector<scene::SoundCue> sounds =
        inParlour() ? parlour_->takeSounds() : auditorium_.theatre().takeSounds();
    sounds.insert(sounds.end(), sounds_.begin(), sounds_.end());
    sounds_.clear();
    return sounds;
}

float Session::tension() const {
    return live() && !live()->match().outcome() ? live()->danger() : 0.0F;
}

}  // namespace wc::app
