#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/bindings.hpp"
#include "input/intent.hpp"
#include "ui/fonts.hpp"
#include "ui/layout.hpp"
#include "ui/navigator.hpp"
#include "ui/ornament.hpp"
#include "ui/palette.hpp"

namespace wc::ui {

enum class Align { Left, Centre, Right };

struct Style {
    Face face = Face::Body;
    ImU32 colour = palette::kInk;
    Align align = Align::Left;
};

struct Action {
    std::string id;
    std::string label;
    std::function<void()> run;
    bool primary = false;
    bool enabled = true;
    std::string words{};  ///< To be spoken, where the label alone would not do.
};

/// A field that is being filled in from the keyboard on the screen.
struct Spelling {
    enum class State { Open, Done, Entered };
    ImGuiID field = 0;
    std::string name;
    std::string text;
    bool capitals = false;
    State state = State::Open;
};

/// Our widgets, drawn by hand over Dear ImGui's input handling. Sizes are in design units unless
/// they are a Box. Text is only ever drawn, never used as a label or a format, so whatever a player
/// writes stays text. Widgets that take no Box flow down the present panel.
class Kit {
public:
    explicit Kit(const Textures& textures);
    ~Kit();
    Kit(const Kit&) = delete;
    Kit& operator=(const Kit&) = delete;

    /// Before ImGui's frame begins.
    void begin(const Layout& layout);
    /// Whether a sheet darkens all that is behind it. In a headset that would be a pane in the air.
    void setDimming(bool dims) { dims_ = dims; }
    const Textures& textures() const { return textures_; }
    const Layout& layout() const { return layout_; }
    float px(float units) const { return units * layout_.scale; }

    void send(input::Intent intent) { intents_.push_back(std::move(intent)); }
    Action action(std::string id, std::string label, input::Intent intent, bool primary = false);
    /// Something was measured for the first time: this frame should be built again before it shows.
    bool unsettled() const { return unsettled_ || fonts_.stale(); }
    void rebuild() { unsettled_ = true; }
    std::vector<input::Intent> takeIntents() { return std::exchange(intents_, {}); }
    bool covers(const glm::vec2& point) const;
    const std::map<std::string, glm::vec2>& controls() const { return controls_; }
    /// Whether this control was being held down in the last pass.
    bool holds(std::string_view id) const { return held_ == id; }
    bool takePress() { return std::exchange(pressed_, false); }

    // Without a mouse: focus.cpp.
    Navigator& navigator() { return navigator_; }
    /// Whether the focus shows and acts, and whether a gamepad was used last.
    void setNavigating(bool navigating, bool byPad) {
        navigating_ = navigating;
        byPad_ = byPad;
    }
    void setBindings(const input::Bindings& bindings) { bindings_ = bindings; }
    /// The label, and the key that one of input::shortcuts() now has.
    std::string keyed(std::string_view label, std::string_view shortcut) const;
    /// The controls of `content` answer a question, and draw the focus of a player with no mouse.
    void question(std::string id, const std::function<void()>& content);
    const std::string& question() const { return question_; }
    /// In a pass whose page has no such field, it ends.
    std::optional<Spelling>& spelling() { return spelling_; }
    /// Adds to what is read aloud. Wrapped text and a sheet's title are read anyway.
    void say(std::string_view text);
    void quietly(const std::function<void()>& content);
    std::vector<std::string>& prose() { return prose_; }

    // Text.
    glm::vec2 measure(std::string_view text, Face face, float wrapWidth = 0.0F);
    /// One line, centred in the box's height and cut short to fit its width.
    void label(const Box& box, std::string_view text, const Style& style);
    void wrapped(const glm::vec2& corner, float width, std::string_view text, const Style& style);
    void paragraph(std::string_view text, const Style& style = {});
    void medallion(const glm::vec2& centre, float radius, std::string_view emblem, Side side);

    // Panels.
    /// A region of its own, above those made before it. A solid one takes the pointer from the
    /// board.
    void panel(const char* id, const Box& box, bool solid, const std::function<void()>& content);
    void scrolling(const char* id, const Box& box, const std::function<void()>& content,
                   bool needsBar = true);
    /// A page of parchment in the middle of the window, as tall as its content.
    void sheet(const char* id, std::string_view title, float width,
               const std::function<void()>& content, const std::vector<Action>& actions);
    /// The next free place in the present panel.
    Box take(float height);
    Box rest() const;

    // Controls. Each returns whether it was used in this frame.
    struct Touch {
        bool pressed = false;
        bool lit = false;
        int nudge = 0;         ///< Left or right was pressed on an adjustable one.
        bool arrived = false;  ///< The focus has just come to it.
    };
    /// How a control is met by the keyboard, a gamepad and the ear.
    struct Cue {
        std::string words;
        bool preferred = false;
        bool adjustable = false;
    };
    Touch control(const std::string& id, const Box& box, Cue cue, bool enabled = true);
    /// For the pointer alone, so there must be another way to do the same.
    Touch touch(const std::string& id, const Box& box, bool enabled = true);
    /// It runs the action itself, and gives whether it is lit.
    bool button(const Box& box, const Action& action);
    void buttonRow(const Box& box, const std::vector<Action>& actions);
    bool iconButton(const char* id, const Box& box, Icon icon, std::string_view tip,
                    bool enabled = true, bool on = false);
    bool choice(const std::string& id, std::string_view name,
                const std::vector<std::string>& options, int& value);
    bool slider(const std::string& id, std::string_view name, const std::vector<std::string>& steps,
                int& value);
    /// A remark under the last control, in line with it.
    void footnote(std::string_view text);
    /// True on Enter.
    bool field(const char* id, std::string_view name, std::string& text, std::string_view hint,
               bool focus = false);
    bool listRow(const std::string& id, Icon icon, std::string_view name, std::string_view details);
    void tip(const Box& near, std::string_view text);

private:
    /// Writes a control's name, beside it or above it, and gives where the control may begin.
    Box named(std::string_view name);
    void note(const std::string& id, const Box& box);
    Touch stopAt(const std::string& id, const Box& box, Cue cue);
    void drawFocus(const Box& box) const;
    /// Lets the keys scroll the present region.
    void scrollByKeys(const Box& box, bool hasStops);
    /// Lets the keys and the letter board into the next field. True if that has entered it.
    bool reachField(const char* id, const Box& box, std::string_view name, std::string& text);

    Textures textures_;
    Fonts fonts_;
    void* parchment_;
    Layout layout_{{1.0F, 1.0F}, 1.0F};
    std::vector<input::Intent> intents_;
    std::vector<Box> solids_;
    std::map<std::string, glm::vec2> controls_;
    std::map<std::string, float> sheetHeights_;
    bool dims_ = true;
    bool unsettled_ = false;
    bool pressed_ = false;
    std::string held_;

    Navigator navigator_;
    input::Bindings bindings_;
    bool navigating_ = false;
    bool byPad_ = false;
    std::string question_;
    bool urgent_ = false;
    std::optional<Spelling> spelling_;
    bool spellingMet_ = false;
    std::vector<std::string> prose_;
    bool quiet_ = false;
};

}  // namespace wc::ui
