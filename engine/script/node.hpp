#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "rules/error.hpp"

namespace wc::script {

/// Its message reads "file:line: what is wrong".
class ScriptError : public InputError {
public:
    using InputError::InputError;
    ScriptError(std::string_view file, int line, std::string_view cause);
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
    void allowOnly(const std::vector<std::string_view>& keys) const;
    [[noreturn]] void fail(std::string_view cause) const;

    int line() const { return line_; }
    /// The same for every use of one table, so that a reader can visit shared parts once.
    const void* identity() const { return &table(); }

private:
    friend class NodeCopier;

    struct Table;
    struct Label {
        std::string file;
        std::string key;  ///< Of the value itself, or of the list that holds it.
        bool inList = false;
    };
    /// In the order of Type.
    using Value = std::variant<bool, double, std::shared_ptr<const std::string>,
                               std::shared_ptr<const Table>>;

    Node(Value value, std::shared_ptr<const Label> label, int line, int keyLine)
        : value_(std::move(value)), label_(std::move(label)), line_(line), keyLine_(keyLine) {}
    const Table& table() const;
    [[noreturn]] void failExpecting(std::string_view wanted) const;

    Value value_;
    std::shared_ptr<const Label> label_;
    int line_;
    int keyLine_;  ///< Where it is used, which for a table need not be where it was made.
};

struct Node::Table {
    std::vector<Node> items;
    std::vector<std::pair<std::string, Node>> fields;
};

}  // namespace wc::script
