// Apart from the tests, since Xlib's macros clash with GoogleTest's names.
#include "screen_colour.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <memory>
#include <stdexcept>

namespace wc::test {

int warmthAt(const std::string& display, unsigned long window, int x, int y) {
    const std::unique_ptr<Display, int (*)(Display*)> server(XOpenDisplay(display.c_str()),
                                                             XCloseDisplay);
    XImage* image =
        server ? XGetImage(server.get(), window, x - 1, y - 1, 3, 3, AllPlanes, ZPixmap) : nullptr;
    if (image == nullptr) throw std::runtime_error("cannot read the screen");
    int sum = 0;
    for (int i = 0; i < 9; ++i) {
        const unsigned long pixel = XGetPixel(image, i % 3, i / 3);
        sum += static_cast<int>(pixel >> 16 & 0xff) - static_cast<int>(pixel & 0xff);
    }
    XDestroyImage(image);
    return sum / 9;
}

}  // namespace wc::test
