// Starting, opening, keeping and reloading what is on the board.
#include <algorithm>

#include "app/calendar.hpp"
#include "app/challenging.hpp"
#include "app/editing.hpp"
#include "app/learn/academy.hpp"
#include "app/reviewing.hpp"
#include "app/session.hpp"
#include "match/save.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "notation/uci.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "script/deck_loader.hpp"
#include "ui/phrases.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

using input::Screen;
constexpr std::uint64_t kLotStream = 0x6c6f74;
constexpr int kSparringLevel = 8;

/// The same game under changed rules, if its start and all its moves still hold.
std::optional<Match> replayUnder(VariantPtr variant, const Match& match) {
    MatchSetup setup = match.setup();
    if (variant->magicByScript == setup.variant->magicByScript)
        variant = withDeck(variant, setup.variant->deck);
    const auto startsAsScripted = [&](const VariantPtr& rules) {
        return std::ranges::any_of(rules->startFens, [&](const std::string& fen) {
            return toFen(parseFen(rules, fen)) == setup.fen;
        });
    };
    if (startsAsScripted(setup.variant) && !startsAsScripted(variant)) return std::nullopt;
    try {
        Position before = parseFen(setup.variant, setup.fen);
        Position after = parseFen(variant, setup.fen);
        setup.variant = variant;
        setup.moves.clear();
        for (const Move move : match.moves()) {
            setup.moves.push_back(parseUci(after, toUci(before, move)));
            before.make(move);
            after.make(setup.moves.back());
        }
        return Match(setup);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

void Session::putOnBoard(std::unique_ptr<Activity> aside, Screen base) {
    if (!screens_.empty()) pointer_.letGo(auditorium_);
    pointer_ = {};
    const bool fromTitle = screens_.empty() || atTitle();
    aside_ = std::move(aside);
    waiting_.clear();
    screens_ = {base};
    auditorium_.open(activity().variant());
    auditorium_.setTitleView(atTitle());
    if (fromTitle) auditorium_.seat().sit(aside_ ? Side::White : game_->seatSide());
    current().restage();
    publish();
}

void Session::stepAside(std::unique_ptr<Activity> aside) {
    std::vector<std::unique_ptr<Activity>> waiting = std::move(waiting_);
    if (aside_) waiting.push_back(std::move(aside_));
    putOnBoard(std::move(aside), Screen::Board);
    waiting_ = std::move(waiting);
}

void Session::stepBack() {
    if (waiting_.empty()) return resume();
    std::vector<std::unique_ptr<Activity>> waiting = std::move(waiting_);
    putOnBoard(std::move(waiting.back()), Screen::Board);
    waiting.pop_back();
    waiting_ = std::move(waiting);
}

void Session::review(int ply, bool withReport) {
    auto reviewing = std::make_unique<Reviewing>(live()->record(), ply, around_.analysisNodes);
    // A showcase of weak players is judged more lightly than a review should be.
    if (dynamic_cast<const Showcasing*>(live()) == nullptr)
        reviewing->adviser()->analyst().adopt(live()->adviser()->appraisals());
    reviewing->nameSides({live()->playerName(Side::White), live()->playerName(Side::Black)});
    if (withReport) reviewing->handle(input::Command::ToggleReport);
    stepAside(std::move(reviewing));
}

void Session::retry(int ply) {
    auto* reviewing = dynamic_cast<Reviewing*>(aside_.get());
    if (reviewing == nullptr) return;
    // Against the computer that was last played, if any.
    Player opponent{Player::Type::Computer, kSparringLevel};
    for (const Player& player : game_ ? game_->match().setup().players : std::array<Player, 2>{}) {
        if (player.type == Player::Type::Computer) opponent = player;
    }
    std::optional<Retrying::Point> point = reviewing->retrial(ply, opponent);
    if (!point) return;
    auto retrying = std::make_unique<Retrying>(std::move(*point), around_.analysisNodes);
    const Side side = retrying->seatSide();
    stepAside(std::move(retrying));
    if (side != auditorium_.seat().nearSide()) auditorium_.seat().flip();
}

void Session::showcase(MatchSetup first, const input::StartShowcase& request) {
    Programme programme{std::move(first), request.entrants, {}, request.pace};
    if (request.tour) {
        programme.tour = [this] {
            std::vector<VariantPtr> variants;
            for (const VariantEntry& entry : library_.entries()) {
                if (entry.variant) variants.push_back(entry.variant);
            }
            return variants;
        };
    }
    putOnBoard(std::make_unique<Showcasing>(std::move(programme)), Screen::Board);
}

void Session::showBackdrop(const VariantPtr& variant, const std::string& fen) {
    scenarios_ = listScenarios(around_.folders);
    const VariantPtr plain = variant->magicByScript ? variant : withDeck(variant, nullptr);
    putOnBoard(std::make_unique<Editing>(parseFen(plain, fen)), Screen::Title);
}

void Session::challenge(Scenario scenario) {
    const Side side = scenario.side;
    putOnBoard(std::make_unique<Challenging>(std::move(scenario), around_.analysisNodes),
               Screen::Board);
    auditorium_.seat().sit(side);
}

void Session::chooseVariant(const fs::path& script) {
    const auto entry = std::ranges::find(library_.entries(), script, &VariantEntry::path);
    if (entry == library_.entries().end()) return;
    if (!entry->variant) throw InputError(entry->error);
    const Screen form =
        screen() == Screen::Showcase || screen() == Screen::Gallery ? screen() : Screen::NewGame;
    showBackdrop(entry->variant, entry->variant->startFens.front());
    show(form);
}

void Session::play(Match match, bool resumed) {
    shelf_.beginGame(resumed);
    academy_->beginGame();
    game_ = std::make_unique<Playing>(std::move(match), around_.analysisNodes);
    gameHasBegun_ = resumed;
    putOnBoard(nullptr, Screen::Board);
    auditorium_.seat().sit(game_->seatSide());
}

void Session::start(const input::StartGame& request) {
    MatchSetup setup = !atTitle() && fixedStart_ ? *fixedStart_ : MatchSetup{activity().variant()};
    const std::vector<std::string>& starts = setup.variant->startFens;
    if (setup.fen.empty() && request.start) setup.fen = starts[*request.start % starts.size()];
    setup.players = request.players;
    setup.clock = request.clock;
    setup.seed = std::exchange(nextSeed_, Random(nextSeed_).next());
    if (atTitle())
        setup.variant =
            withMagic(setup.variant, {request.magic, request.withoutCards}, around_.folders);
    const bool swapped =
        request.coloursByLot && Random(setup.seed).stream(kLotStream).below(2) == 1;
    if (swapped) std::swap(setup.players[0], setup.players[1]);
    play(Match(setup));
    if (request.coloursByLot) {
        notify(tr("The lot gives you {}.",
                  ui::sideName(*setup.variant, swapped ? Side::Black : Side::White)));
    }
}

void Session::rematch() {
    if (!game_) return;
    MatchSetup setup = game_->match().setup();
    setup.moves.clear();
    setup.seed = nextSeed_ = Random(nextSeed_).next();
    setup.variant = dealt(setup.variant, setup.seed);
    play(Match(setup));
}

void Session::resume() {
    if (game_ && (!atTitle() || !game_->match().outcome()))
        return putOnBoard(nullptr, Screen::Board);
    if (!shelf_.hasAutosave()) return;
    read([folders = around_.folders,
          file = shelf_.autosavePath()] { return readDocument(file, folders, nullptr); },
         true);
}

void Session::openFile(const fs::path& file) {
    std::error_code error;
    if (file.extension() != ".lua") {
        const bool isAutosave = fs::equivalent(file, shelf_.autosavePath(), error);
        read(
            [file, folders = around_.folders, likely = activity().variant()] {
                return readDocument(file, folders, likely, Clue::OnBoard);
            },
            isAutosave);
        return;
    }
    errands_.run([this, file] {
        return [this, file, variant = loadVariant(around_.folders, file.string())] {
            library_.watch(file);
            showBackdrop(variant, variant->startFens.front());
            show(Screen::NewGame);
        };
    });
}

void Session::openListed(std::size_t index) {
    // The reader serves one errand at a time.
    if (!collection_ || index >= collection_->list->entries.size() || !errands_.idle()) return;
    read([games = *collection_, index] { return games.reader->read(games.list->entries[index]); });
}

void Session::read(std::function<Document()> reading, bool resumed) {
    errands_.run([this, resumed, reading = std::move(reading)] {
        return [this, resumed, document = std::make_shared<Document>(reading())] {
            if (auto* match = std::get_if<Match>(document.get()))
                return play(std::move(*match), resumed);
            open(std::move(*document));
        };
    });
}

void Session::open(Document document) {
    if (auto* match = std::get_if<Match>(&document)) return play(std::move(*match));
    if (auto* saved = std::get_if<std::shared_ptr<year::SavedGame>>(&document))
        return playYear(**saved);
    if (auto* puzzles = std::get_if<std::shared_ptr<learn::PuzzleFile>>(&document))
        return openPuzzles(**puzzles);
    if (auto* games = std::get_if<Collection>(&document)) {
        collection_ = std::move(*games);
        return show(Screen::Games);
    }
    auto& record = std::get<Record>(document);
    const bool editing = !atTitle() && dynamic_cast<const Editing*>(aside_.get()) != nullptr;
    if (editing && record.line.moves.empty()) {
        return putOnBoard(std::make_unique<Editing>(record.startPosition()), Screen::Board);
    }
    putOnBoard(std::make_unique<Reviewing>(std::move(record), 0, around_.analysisNodes),
               Screen::Board);
}

std::string Session::suggestedName() const {
    std::string name = now("%Y-%m-%d ") + tr(activity().variant()->name.c_str());
    if (!live()) return name;
    return tr("{}, {} v {}", name, live()->playerName(Side::White),
              live()->playerName(Side::Black));
}

void Session::save(const input::SaveGame& request) {
    const bool blank = request.name.find_first_not_of(' ') == std::string::npos;
    const std::string name = blank ? suggestedName() : request.name;
    if (request.record) {
        shelf_.saveRecord(name, toPgn(activity().record(), *request.record));
    } else if (!aside_) {
        shelf_.saveGame(name, writeSave(game_->match()));
    }
    screens_.resize(1);
}

void Session::keepGame() {
    const Match& match = game_->match();
    gameHasBegun_ = true;
    shelf_.autosave(writeSave(match));
    academy_->noteGame(match);
    if (match.outcome()) shelf_.finishGame(suggestedName(), toPgn(game_->record()));
}

void Session::adopt(const VariantLibrary::Change& change) {
    const VariantPtr& variant = change.entry.variant;
    if (!variant) return notify(change.entry.error);
    const std::string name = tr(variant->name.c_str());
    notify(change.previous ? tr("{} is reloaded.", name) : tr("{} is ready to play.", name));
    if (!change.previous || change.previous->source != activity().variant()->source) return;

    if (atTitle()) {
        const std::vector<Screen> screens = screens_;
        showBackdrop(variant, variant->startFens.front());
        // One by one, since the gallery must list the new rules' scenes.
        for (const Screen each : screens) show(each);
    } else if (aside_ || game_->match().outcome()) {
        notify(tr("{} is reloaded, for the next game.", name));
    } else if (std::optional<Match> same = replayUnder(variant, game_->match())) {
        game_ = std::make_unique<Playing>(std::move(*same), around_.analysisNodes);
        putOnBoard(nullptr, Screen::Board);
    } else {
        const MatchSetup& old = game_->match().setup();
        play(Match({variant, "", {}, old.players, old.clock, old.seed}));
        notify(
            tr("{} is reloaded. The game so far does not fit the new rules, so a new one begins.",
               name));
    }
}

}  // namespace wc::app
