#pragma once

#include "app/learn/academy.hpp"
#include "app/learn/practising.hpp"

namespace wc::app {

/// A lesson, step by step, and then the rest of its course.
class Teaching : public Practising {
public:
    /// From the first step that is not done yet; or from the start, if all are.
    Teaching(Academy& academy, learn::Lesson lesson);

    std::vector<scene::Mark> marks() const override;

private:
    ui::CoachView coach() const override;
    bool wantsArrow() const override;
    void noteProgress() override;
    void goOn() override;
    void goBack() override;

    const learn::Step& step() const { return lesson_.steps[step_]; }
    bool atLastStep() const { return step_ + 1 == lesson_.steps.size(); }
    void goTo(std::size_t place);

    Academy& academy_;
    learn::Lesson lesson_;
    std::size_t step_;
    SquareSet reached_;  ///< By the player's right moves, in this step.
};

/// `shown`, if it has the same rules: another Variant would have the hall built anew.
const VariantPtr& sameBoard(const VariantPtr& wanted, const VariantPtr& shown);

}  // namespace wc::app
