#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/error.hpp"

namespace wc::script {

/// Its message reads "file:line: what is wrong".
class ScriptError : public InputError {
public:
    using InputError::InputError;
};

/// A value that a script returned, copied out of Lua, which knows where it was written. Cheap to
/// copy. Asking for the wrong type, or for a key that is missing, throws a ScriptError.
class Node {
public:
    enum class Type { Boolean, Number, String, Table };
    Type type() const;

    bool boolean() const;
    double number() const;
    int integer() const;
    const std::string& string() const;

    /// The array part of a table.
    const std::vector<Node>& items() const;
    /// The named part of a table, sorted by key.
    const std::vector<std::pair<std::string, Node>>& fields() const;
    const Node& operator[](std::string_view key) const;
    const Node* find(std::string_view key) const;

    bool booleanOr(std::string_view key, bool fallback) const;
    double numberOr(std::string_view key, double fallback) const;
    int integerOr(std::string_view key, int fallback) const;
    std::string stringOr(std::string_view key, std::string_view fallback) const;

    /// Rejects any other key, suggesting the nearest known one.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    [[noreturn]] void fail(std::string_view cause) const;
};

}  // namespace wc::script
