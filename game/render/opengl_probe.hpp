#pragma once

namespace wc::render {

/// Throws InputError unless the display offers OpenGL 3.3. Ogre may abort where it does not.
void requireOpenGl();

}  // namespace wc::render
