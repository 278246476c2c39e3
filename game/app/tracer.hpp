#pragma once

#include <map>
#include <string>

#include "app/session.hpp"

namespace wc::app {

/// The JSON lines of --trace, by which another program can follow the game and find where to click.
class Tracer {
public:
    static void speech(const std::string& text);
    void happening(const Happening& happening, const Variant& variant);
    /// After each frame is drawn.
    void frame(const Session& session, const std::map<std::string, glm::vec2>& controls,
               const glm::vec2& window);

private:
    void ready(const Session& session, const glm::vec2& window);

    bool awaited_ = false;
    std::optional<glm::vec4> announcedView_;
    std::string controls_;
    std::string year_;
};

}  // namespace wc::app
