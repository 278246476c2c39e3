#pragma once

#include "app/highlights.hpp"
#include "app/theatre.hpp"
#include "ui/film_titles.hpp"

namespace wc::app {

/// A record as a film tells it: an opening card, passages of moves with a fade between them, and
/// the result. It moves in the theatre's fixed steps, and needs no window and no sound device.
class Screenplay {
public:
    /// There must be a passage. `ending` is for one that the moves do not tell.
    Screenplay(Record record, std::optional<Outcome> ending, std::vector<Passage> passages,
               Theatre theatre, glm::ivec2 size);

    void step();
    bool over() const { return act_ == Act::Over; }
    /// From 0 to 1, by an estimate of each move's length. It never goes back.
    float progress() const;

    scene::Frame frame() const;
    ui::FilmWords words() const;
    std::vector<scene::SoundCue> takeSounds() { return theatre_.takeSounds(); }
    /// From 0 to 1: the danger on the board, and how far the sound has faded in or out.
    float tension() const;
    float loudness() const;

private:
    enum class Act { Opening, Arriving, Moving, Pausing, Leaving, Closing, Over };

    void begin(Act act);
    void setStage();
    void goOn();
    void playNext();
    static float secondsOf(Act act);
    scene::CameraRig camera() const;
    float darkness() const;

    Record record_;
    std::vector<Move> moves_;
    std::optional<Outcome> ending_;
    std::vector<Passage> passages_;
    Theatre theatre_;
    ui::Layout layout_;
    Position position_;
    std::size_t armies_;

    std::size_t passage_ = 0;
    std::optional<MoveEffect> lastMove_;
    std::string caption_;
    Act act_ = Act::Opening;
    float sinceAct_ = 0.0F;
    std::int64_t steps_ = 0;

    // Estimates, in seconds: of the whole film, of the acts that are over, and of this one.
    float whole_ = 0.0F;
    float past_ = 0.0F;
    float present_ = 0.0F;
};

}  // namespace wc::app
