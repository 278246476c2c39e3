#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

#include "app/theatre.hpp"
#include "audio/audio.hpp"
#include "notation/record.hpp"
#include "render/renderer.hpp"
#include "ui/textures.hpp"

namespace wc::app {

struct FilmRequest {
    Record record;
    /// Ends in .mp4. A file that is there is replaced, once the new film is whole.
    std::filesystem::path file;
    bool highlights = false;
    /// An ending that the moves do not tell, such as a resignation.
    std::optional<Outcome> ending{};
    int firstPly = 0;  ///< The moves before it are already on the board.
    glm::ivec2 size{1280, 720};
    render::Quality quality = render::Quality::High;
    Duels duels = Duels::Full;
    audio::Volumes volumes{1.0F, 0.7F, 0.8F};
    std::uint64_t seed = 0;
    scene::Comfort comfort{};
    bool atmosphere = true;
};

/// What a film borrows from the game.
struct FilmCrew {
    Folders folders;
    Theatre::ModelSource models;
    ui::Textures textures;
    scene::Soundscape soundscape;
    /// Gives a picture of the request's size.
    std::function<render::Image(const scene::Frame&, const ImDrawData* titles)> shoot;
};

/// Makes a film a little at a time, on a clock of its own: however long a picture takes to draw,
/// the film moves on by one frame. Unless it ends as Done, it leaves no file.
class FilmJob {
public:
    enum class State { Running, Done, Failed, Cancelled };

    /// Throws InputError when ffmpeg is missing, or the file cannot be written.
    FilmJob(FilmRequest request, FilmCrew crew);
    ~FilmJob();
    FilmJob(const FilmJob&) = delete;
    FilmJob& operator=(const FilmJob&) = delete;

    /// Works for about this long, or for one picture if that takes longer.
    void advance(std::chrono::milliseconds budget);
    void cancel();

    State state() const { return state_; }
    bool running() const { return state_ == State::Running; }
    /// From 0 to 1. It never goes back.
    float progress() const { return progress_; }
    /// Of the film, so far.
    double seconds() const;
    /// Of work; none until there is enough to go by.
    std::optional<std::chrono::seconds> timeLeft() const;
    /// For the player, once it has Failed.
    const std::string& error() const { return error_; }
    const std::filesystem::path& file() const { return file_; }

private:
    struct Set;

    void shootFrame();
    void end(State state);

    std::filesystem::path file_;
    std::unique_ptr<Set> set_;
    State state_ = State::Running;
    std::string error_;
    float progress_ = 0.0F;
    std::int64_t frames_ = 0;
    std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
};

}  // namespace wc::app
