#pragma once

#include "ui/kit.hpp"
#include "ui/voice_view.hpp"

namespace wc::ui {

/// The control that opens the microphone while it is held down.
constexpr const char* kTalkControl = "talk";

/// The sign that the microphone is open, and the question about what it heard.
void voicePanel(Kit& kit, const VoiceView& voice);

}  // namespace wc::ui
