#pragma once

#include <memory>
#include <optional>
#include <string>

namespace wc::voice {

/// Reads aloud through speech-dispatcher, in the voice and at the rate that the player has set up
/// there. No call waits for it.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// After whatever is being said.
    void say(std::string text, std::string language);
    /// Drops all that has not been said.
    void hush();
    /// Why it cannot speak. Told once, until it has spoken again.
    std::optional<std::string> takeTrouble();

private:
    struct Line;
    std::shared_ptr<Line> line_;
};

}  // namespace wc::voice
