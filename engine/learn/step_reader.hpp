#pragma once

#include "learn/lesson.hpp"
#include "script/node.hpp"

namespace wc::learn {

/// Reads the steps of one lesson, in their order, since one may go on from the last.
class StepReader {
public:
    explicit StepReader(VariantPtr variant) : variant_(std::move(variant)) {}

    /// Throws a ScriptError.
    Step read(const script::Node& node);

private:
    Task setUp(const script::Node& node);
    VariantPtr rulesFor(const script::Node& node, const std::string& fen);

    VariantPtr variant_;
    VariantPtr kingless_;
    std::optional<Task> last_;
};

}  // namespace wc::learn
