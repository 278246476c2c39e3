#include "render/opengl_probe.hpp"

#include <array>
#include <memory>

#include "rules/error.hpp"
#include "rules/text.hpp"

// Last, because Xlib defines common words as macros.
#include <GL/glx.h>

namespace wc::render {
namespace {

bool offersCoreContext(Display* display) {
    if (glXQueryExtension(display, nullptr, nullptr) == False) return false;
    const std::array wanted{GLX_DOUBLEBUFFER, True, GLX_DEPTH_SIZE, 16, 0};
    int count = 0;
    const std::unique_ptr<GLXFBConfig, int (*)(void*)> configs(
        glXChooseFBConfig(display, DefaultScreen(display), wanted.data(), &count), XFree);
    const auto createContext = reinterpret_cast<PFNGLXCREATECONTEXTATTRIBSARBPROC>(
        glXGetProcAddress(reinterpret_cast<const GLubyte*>("glXCreateContextAttribsARB")));
    if (!configs || count == 0 || createContext == nullptr) return false;

    const std::array version{GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB, 3, 0};
    GLXContext context = createContext(display, *configs, nullptr, True, version.data());
    if (context == nullptr) return false;
    glXDestroyContext(display, context);
    return true;
}

}  // namespace

void requireOpenGl() {
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    if (!display) throw InputError(tr("cannot open the display; the game needs X11 or XWayland"));

    // A refused context is an X error, and the default handler ends the process.
    const XErrorHandler previous = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    const bool offered = offersCoreContext(display.get());
    XSync(display.get(), False);
    XSetErrorHandler(previous);
    if (!offered) {
        throw InputError(
            tr("the game needs OpenGL 3.3, which this display does not offer; update the graphics "
               "driver, or install libgl1-mesa-dri and set LIBGL_ALWAYS_SOFTWARE=1"));
    }
}

}  // namespace wc::render
