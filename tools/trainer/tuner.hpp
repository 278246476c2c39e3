#pragma once

#include <span>
#include <vector>

#include "trainer/samples.hpp"

namespace wc::trainer {

/// Fits weights to samples by gradient descent (Adam). Each weight is held to where it started, and
/// in a smooth table to its neighbours' changes, so that one with little evidence stays sound.
class Tuner {
public:
    /// `caution` scales how firmly they are held.
    Tuner(const ai::Weights& start, float scale, float caution);

    void train(std::vector<Sample> samples, int epochs);
    /// White's lead, as the evaluation would give it with the weights so far.
    float lead(const Sample& sample) const { return leadOf(sample).total; }
    /// The mean squared error of the expected score.
    double error(std::span<const Sample> samples) const;
    std::vector<ai::Tapered> terms() const;

private:
    struct Lead {
        float total = 0;
        float chances = 0;
        std::array<float, 2> dangerSlope{};
    };
    /// Two for each term: early, then late.
    using Numbers = std::vector<float>;

    Lead leadOf(const Sample& sample) const;
    void addGradient(const Sample& sample, Numbers& gradient) const;
    void addRestraint(float share, Numbers& gradient) const;

    std::vector<ai::TermTable> tables_;
    float scale_;
    float caution_;
    Numbers start_;
    Numbers numbers_;
};

}  // namespace wc::trainer
