#include "rules/system_reason.hpp"

#include "rules/text.hpp"

namespace wc {

std::string systemReason(const std::error_code& error) {
    if (error == std::errc::no_such_file_or_directory) return tr("No such file or directory");
    if (error == std::errc::permission_denied) return tr("Permission denied");
    if (error == std::errc::no_space_on_device) return tr("No space left on device");
    if (error == std::errc::read_only_file_system) return tr("Read-only file system");
    return error.message();
}

}  // namespace wc
