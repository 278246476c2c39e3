#pragma once

#include <string>
#include <system_error>

namespace wc {

/// Why the system refused. The commonest reasons are in the player's language even where the
/// system has no locale for it.
std::string systemReason(const std::error_code& error);

}  // namespace wc
