#pragma once

#include <stdexcept>

namespace wc {

/// Bad input. The message is for the player: it names the cause and the place.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace wc
