#pragma once

#include <string>

namespace wc::test {

/// The mean of red less blue, from -255 to 255, over the nine pixels round one of an X11 window.
int warmthAt(const std::string& display, unsigned long window, int x, int y);

}  // namespace wc::test
