#pragma once

#include <optional>
#include <string>

#include "input/event.hpp"
#include "ui/kit.hpp"
#include "ui/reader.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// Works the kit for someone without a mouse, or without the screen: decides when the keys move the
/// focus and when they are the board's, and notes what is to be read aloud.
class Pilot {
public:
    explicit Pilot(Kit& kit) : kit_(kit) {}

    void feed(const input::Event& event);
    void beginPass(const View& view);
    void endPass(const View& view);
    /// After the last pass of a build.
    void read(const View& view);

    bool atControls() const { return hold_ != Hold::None && !onPage_; }
    void setAtControls(bool wanted);
    bool backOut();
    /// Null while the focus does not show.
    const Navigator::Stop* focus() const {
        return navigating() ? kit_.navigator().focus() : nullptr;
    }
    Reader& reader() { return reader_; }

private:
    /// Why the controls round the board have the keys.
    enum class Hold { None, Asked, Question };

    bool navigating() const { return byKeys_ && (onPage_ || hold_ != Hold::None); }
    std::string pageOf(const View& view) const;
    void followQuestion(const View& view);

    Kit& kit_;
    Reader reader_;
    std::optional<input::PageStep> step_;
    bool stepped_ = false;
    bool redrawn_ = false;
    bool byKeys_ = false;
    bool byPad_ = false;
    bool speaking_ = false;
    bool onPage_ = true;
    bool awaitsKey_ = false;
    Hold hold_ = Hold::None;
    Navigator::Id lastPressed_ = 0;
    std::string question_;
};

}  // namespace wc::ui
