#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "input/event.hpp"
#include "ui/layout.hpp"
#include "ui/textures.hpp"
#include "ui/view.hpp"

struct ImDrawData;

namespace wc::ui {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

/// The whole interface: a View and events go in; intents and triangles come out. It knows neither
/// the window nor the renderer, so its picture can as well go to a texture.
class Interface {
public:
    Interface(const Textures& textures, Clipboard clipboard);
    ~Interface();
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    /// Each change of a button or key needs a build() of its own to be seen.
    void feed(const input::Event& event);
    std::vector<input::Intent> build(const View& view, const Layout& layout, float seconds);
    /// Of the last build.
    const ImDrawData* drawData() const;
    /// Changes whenever the picture of the last build does.
    std::size_t fingerprint() const;

    bool covers(const glm::vec2& pixel) const;
    bool typing() const;
    /// The keys are with the controls round the board, not with the board.
    bool atControls() const;
    /// The name of the control that the keys are on; empty if none.
    std::string focus() const;
    void setAtControls(bool wanted);
    /// Closes the letter board, or leaves the controls. False if going back is for the game to do.
    bool backOut();
    /// What is new on the screen since the last call, if the view was speaking.
    std::vector<std::string> takeSpeech();
    /// All of it is new again.
    void reread();
    /// Whether a control was pressed since the last call.
    bool takePress();
    /// The middle of each control that can be used, by its name.
    const std::map<std::string, glm::vec2>& controls() const;

private:
    /// There may be two, the window's and a headset's, and Dear ImGui serves one at a time.
    void select() const;

    struct Screens;
    std::unique_ptr<Screens> screens_;
};

}  // namespace wc::ui
