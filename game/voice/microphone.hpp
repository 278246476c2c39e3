#pragma once

#include <memory>

#include "voice/recording.hpp"

namespace wc::voice {

/// Open for as long as it lives.
class Microphone {
public:
    virtual ~Microphone() = default;
    /// Appends what has been heard since the last call.
    virtual void drainInto(Recording& recording) = 0;
};

/// The system's default. Throws an InputError if there is none.
std::unique_ptr<Microphone> openMicrophone();

}  // namespace wc::voice
