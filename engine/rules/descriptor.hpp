#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace wc::posix {

[[noreturn]] inline void throwErrno() { throw std::system_error(errno, std::generic_category()); }

/// Owns what open() gave. Throws std::system_error if that was a failure.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {
        if (number < 0) throwErrno();
    }
    ~Descriptor() { ::close(number_); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int get() const { return number_; }

private:
    int number_;
};

}  // namespace wc::posix
