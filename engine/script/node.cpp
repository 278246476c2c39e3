#include "script/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "rules/text.hpp"
#include "script/spelling.hpp"

namespace wc::script {

ScriptError::ScriptError(std::string_view file, int line, std::string_view cause)
    : InputError(fmt::format("{}:{}: {}", file, line, cause)) {}

Node::Type Node::type() const { return static_cast<Type>(value_.index()); }

bool Node::boolean() const {
    if (type() != Type::Boolean) failExpecting(tr("true or false"));
    return std::get<bool>(value_);
}

double Node::number() const {
    if (type() != Type::Number) failExpecting(tr("a number"));
    const double value = std::get<double>(value_);
    if (!std::isfinite(value)) failExpecting(tr("a finite number"));
    return value;
}

int Node::integer() const {
    const double* value = std::get_if<double>(&value_);
    if (value == nullptr || *value != std::floor(*value)) failExpecting(tr("a whole number"));
    if (std::abs(*value) > std::numeric_limits<int>::max()) failExpecting(tr("a smaller number"));
    return static_cast<int>(*value);
}

const std::string& Node::string() const {
    if (type() != Type::String) failExpecting(tr("a string"));
    return *std::get<std::shared_ptr<const std::string>>(value_);
}

const Node::Table& Node::table() const {
    if (type() != Type::Table) failExpecting(tr("a table"));
    return *std::get<std::shared_ptr<const Table>>(value_);
}

const std::vector<Node>& Node::items() const { return table().items; }

const std::vector<std::pair<std::string, Node>>& Node::fields() const { return table().fields; }

const Node* Node::find(std::string_view key) const {
    const auto& all = fields();
    const auto found = std::partition_point(all.begin(), all.end(),
                                            [&](const auto& field) { return field.first < key; });
    return found != all.end() && found->first == key ? &found->second : nullptr;
}

const Node& Node::operator[](std::string_view key) const {
    if (const Node* found = find(key)) return *found;
    for (const auto& [name, value] : fields()) {
        if (nearestWord(name, {key})) {
            throw ScriptError(label_->file, value.keyLine_,
                              tr("'{}' is missing; is '{}' a misspelling of it?", key, name));
        }
    }
    fail(tr("'{}' is missing", key));
}

bool Node::booleanOr(std::string_view key, bool fallback) const {
    const Node* found = find(key);
    return found ? found->boolean() : fallback;
}

double Node::numberOr(std::string_view key, double fallback) const {
    const Node* found = find(key);
    return found ? found->number() : fallback;
}

int Node::integerOr(std::string_view key, int fallback) const {
    const Node* found = find(key);
    return found ? found->integer() : fallback;
}

std::string Node::stringOr(std::string_view key, std::string_view fallback) const {
    const Node* found = find(key);
    return found ? found->string() : std::string(fallback);
}

void Node::allowOnly(std::initializer_list<std::string_view> keys) const {
    allowOnly(std::vector(keys));
}

void Node::allowOnly(const std::vector<std::string_view>& keys) const {
    for (const auto& [name, value] : fields()) {
        if (std::ranges::find(keys, name) != keys.end()) continue;
        std::string cause = tr("unknown key '{}'", name);
        if (const auto nearest = nearestWord(name, keys)) {
            cause = tr("unknown key '{}'; did you mean '{}'?", name, *nearest);
        } else if (!keys.empty()) {
            cause = tr("unknown key '{}'; the keys here are {}", name,
                       fmt::to_string(fmt::join(keys, ", ")));
        }
        throw ScriptError(label_->file, value.keyLine_, cause);
    }
}

void Node::fail(std::string_view cause) const { throw ScriptError(label_->file, line_, cause); }

void Node::failExpecting(std::string_view wanted) const {
    std::string found = tr("a table");
    if (type() == Type::Boolean) found = std::get<bool>(value_) ? "true" : "false";
    if (type() == Type::Number) found = fmt::to_string(std::get<double>(value_));
    if (type() == Type::String) found = tr("a string");

    if (label_->key.empty()) fail(tr("expected {}, not {}", wanted, found));
    if (label_->inList) fail(tr("expected {} in '{}', not {}", wanted, label_->key, found));
    fail(tr("'{}' should be {}, not {}", label_->key, wanted, found));
}

}  // namespace wc::script
