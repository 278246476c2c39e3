#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/adviser.hpp"
#include "app/auditorium.hpp"
#include "input/intent.hpp"
#include "match/match.hpp"
#include "notation/record.hpp"
#include "rules/position.hpp"
#include "ui/view.hpp"

namespace wc::app {

/// What an activity has to tell since it was last asked.
struct News {
    std::vector<Happening> happenings;
    std::vector<scene::Sound> sounds;
    std::string notice;
    bool newBoard = false;      ///< The happenings begin another game, perhaps by other rules.
    std::optional<Side> seat;   ///< Where the player should now sit.
    std::vector<Rider> riders;  ///< On the board that the happenings place.
};

/// What the board is being used for: a game, a record, or the editor.
class Activity {
public:
    virtual ~Activity() = default;

    virtual const VariantPtr& variant() const = 0;
    virtual std::optional<Piece> pieceAt(Square square) const = 0;
    virtual std::vector<PlacedPiece> pieces() const = 0;
    virtual std::string fen() const = 0;
    /// The start and the moves that lead to what is on the board. Throws InputError if there is
    /// no legal position there.
    virtual MatchSetup line() const = 0;
    virtual Record record() const = 0;

    /// Sets an empty stage to how things stand.
    virtual void restage() = 0;
    /// True if it meant something here.
    virtual bool handle(const input::Intent& intent) = 0;
    virtual void update(float /*seconds*/, bool /*boardReady*/) {}
    virtual void describe(ui::View& view, bool boardReady) const = 0;
    virtual std::vector<scene::Mark> marks() const = 0;
    /// A move to point out, as a hint does.
    virtual std::optional<Journey> arrow() const { return std::nullopt; }
    virtual ui::Dock dock() const { return ui::Dock::None; }
    /// The player would see the game from a rider's place.
    virtual bool inSaddle() const { return false; }
    /// None where there is no game to judge.
    virtual Adviser* adviser() { return nullptr; }
    virtual const Adviser* adviser() const { return nullptr; }

    /// The square that a click would mean.
    virtual std::optional<Square> meaning(const Pick& pick) const { return pick.visible(); }
    virtual void press(const Pick& /*pick*/) {}
    virtual void release(const Pick& /*pick*/, bool /*dragged*/) {}
    /// The piece that a drag would carry.
    virtual std::optional<Square> held() const { return std::nullopt; }

    News takeNews() { return std::exchange(news_, {}); }

protected:
    void announce(const std::vector<Happening>& happenings) {
        news_.happenings.insert(news_.happenings.end(), happenings.begin(), happenings.end());
    }
    void seatRiders(std::vector<Rider> riders) { news_.riders = std::move(riders); }
    void sound(scene::Sound sound) { news_.sounds.push_back(sound); }
    void notify(std::string notice) { news_.notice = std::move(notice); }
    void clearStage() { news_.newBoard = true; }
    void seatBehind(Side side) { news_.seat = side; }

private:
    News news_;
};

/// The marks of the last move, of a check and of magic.
std::vector<scene::Mark> positionMarks(const Position& position,
                                       const std::optional<MoveEffect>& lastMove);

}  // namespace wc::app
