#pragma once

#include <array>
#include <span>
#include <vector>

#include "trainer/examples.hpp"

namespace wc::trainer {

/// Fits a network to what the sum of weights gets wrong, by gradient descent (Adam) with decay.
class NetworkTuner {
public:
    /// `caution` scales the decay.
    NetworkTuner(ai::Network::Layout layout, float scale, float caution);

    /// Goes on from a network, as `numbers` gave it, instead of from random weights.
    void resume(std::span<const int> numbers);
    /// `rate` is the size of the first steps; the later ones shrink to nothing.
    void train(std::vector<Example> examples, int epochs, float rate);
    /// For the side to move, as the evaluation would give it with the network so far.
    float lead(const Example& example) const;
    /// The mean squared error of the expected score.
    double error(std::span<const Example> examples) const;
    std::vector<int> numbers() const;

private:
    struct alignas(64) Row : std::array<float, ai::Network::kNeurons> {};
    using Rows = std::vector<Row>;

    struct Response {
        std::array<Row, 2> shares{};  ///< Of each neuron's saturation.
        float lead = 0;
        float slope = 0;  ///< Of the lead, by the network's output.
    };

    /// The stored number that stands for a weight of 1.
    float unitOf(int row) const;
    void measureCues(std::span<const Example> examples);
    template <typename Visit>
    void forEachInput(const Example& example, int side, Visit visit) const;
    Response respond(const Example& example) const;
    void addGradient(const Example& example, Rows& gradient) const;
    void descend(std::vector<Example>& examples, int epochs, float firstRate);

    ai::Network::Layout layout_;
    float scale_;
    float caution_;
    /// By term. A cue that comes twenty times over must not learn twenty times as fast.
    std::vector<float> gains_;
    Rows rows_;
    bool resumed_ = false;
};

}  // namespace wc::trainer
