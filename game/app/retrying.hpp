#pragma once

#include "app/playing.hpp"

namespace wc::app {

/// A turning point played again, by a person against the computer, with a word on the first move.
class Retrying : public Playing {
public:
    struct Point {
        MatchSetup setup;  ///< Up to the move in question.
        Move played = Move::null();
        Appraisals known;
    };

    Retrying(Point point, std::uint64_t analysisNodes);

    bool handle(const input::Intent& intent) override;
    void describe(ui::View& view, bool boardReady) const override;
    ui::Dock dock() const override { return ui::Dock::Caption; }

private:
    int firstPly() const { return static_cast<int>(point_.setup.moves.size()); }
    std::optional<Caption> caption() const;

    Point point_;
    Position before_;
};

}  // namespace wc::app
