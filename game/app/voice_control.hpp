#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "app/playing.hpp"
#include "voice/interpreter.hpp"
#include "voice/microphone.hpp"

namespace wc::app {

/// Listens while talk is held, understands on another thread, and keeps the question that is open.
/// Each call is given the game that takes orders now, or null.
class VoiceControl {
public:
    using MicrophoneSource = std::function<std::unique_ptr<voice::Microphone>()>;
    struct Reply {
        std::string notice;
        std::optional<input::Intent> intent{};
        bool refused = false;
    };

    explicit VoiceControl(MicrophoneSource microphones) : microphones_(std::move(microphones)) {}

    /// Throws an InputError if there is no microphone, or no model.
    void talk(bool held, const Playing* game);
    /// Throws InputError.
    std::optional<Reply> update(float seconds, const Playing* game, bool wait);
    /// False if no question was open.
    bool dismiss();

    bool listening() const { return microphone_ != nullptr; }
    void describe(ui::View& view) const;
    void addMarks(std::vector<scene::Mark>& marks) const;

private:
    /// Closes the microphone, and hands on what it heard.
    void finish(const Playing* game);
    Reply replyTo(const voice::Understanding& understood, const Playing& game);

    MicrophoneSource microphones_;
    bool held_ = false;
    std::unique_ptr<voice::Microphone> microphone_;
    voice::Recording recording_;
    float openFor_ = 0.0F;
    /// Where the last words were said.
    std::optional<Position> position_;
    /// It is open while it has moves.
    voice::Understanding question_;
    /// Belongs to the other thread while `understanding_` is valid.
    std::optional<voice::Interpreter> interpreter_;
    std::future<voice::Understanding> understanding_;
};

}  // namespace wc::app
