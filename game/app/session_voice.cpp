// Spoken orders.
#include "app/session.hpp"
#include "app/voice_control.hpp"

namespace wc::app {

const Playing* Session::commanded() const {
    return live() && live()->hasPerson() && boardInUse() && !paused_ ? live() : nullptr;
}

bool Session::listening() const { return voice_->listening(); }

bool Session::routeVoice(const input::Intent& intent) {
    if (const auto* talk = std::get_if<input::Talk>(&intent)) {
        voice_->talk(talk->held, commanded());
        if (listening()) noticeLeft_ = 0.0F;
        return true;
    }
    // A move begun by hand answers the question too.
    if (std::holds_alternative<input::Press>(intent) ||
        std::holds_alternative<input::Type>(intent) ||
        std::holds_alternative<input::PlayMove>(intent))
        voice_->dismiss();
    const auto* command = std::get_if<input::Command>(&intent);
    return command != nullptr && *command == input::Command::Back && voice_->dismiss();
}

void Session::updateVoice(float seconds, bool wait) {
    guarded([&] {
        const std::optional<VoiceControl::Reply> reply = voice_->update(seconds, commanded(), wait);
        if (!reply) return;
        if (reply->intent) {
            route(input::Command::Skip);
            route(*reply->intent);
        }
        if (reply->refused) sounds_.push_back({scene::Sound::Refuse});
        notify(reply->notice);
    });
}

}  // namespace wc::app
