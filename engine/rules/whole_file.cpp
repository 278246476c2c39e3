#include "rules/whole_file.hpp"

#include <fcntl.h>

#include <array>

#include "rules/descriptor.hpp"
#include "rules/error.hpp"
#include "rules/system_reason.hpp"
#include "rules/text.hpp"

namespace wc {

std::string readWholeFile(const std::filesystem::path& path, std::size_t maxBytes) {
    try {
        // Without O_NONBLOCK, opening a named pipe would wait for a writer for ever.
        const posix::Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
        if (::fcntl(file.get(), F_SETFL, 0) != 0) posix::throwErrno();
        std::string content;
        std::array<char, 1 << 16> buffer;
        while (const ssize_t count = ::read(file.get(), buffer.data(), buffer.size())) {
            if (count < 0 && errno != EINTR) posix::throwErrno();
            if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
            if (content.size() > maxBytes) {
                throw InputError(tr("cannot read {}: it is longer than the limit of {} bytes",
                                    path.string(), maxBytes));
            }
        }
        return content;
    } catch (const std::system_error& error) {
        throw InputError(tr("cannot read {}: {}", path.string(), systemReason(error.code())));
    }
}

}  // namespace wc
