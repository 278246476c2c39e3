#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/program.hpp"

namespace wc::test {

using Words = std::vector<std::string>;

inline Words linesOf(const std::string& text) {
    Words lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

/// Runs the real wizardchess-engine, in a home of its own.
class Engine : public ::testing::Test {
protected:
    Finished attempt(const Words& arguments) const {
        return run({builtProgram("wizardchess-engine"), arguments, "", home.path()});
    }

    /// What a command prints, which must succeed without complaint.
    std::string output(const Words& arguments) const {
        const Finished finished = attempt(arguments);
        EXPECT_EQ(finished.code, 0) << ::testing::PrintToString(arguments);
        EXPECT_EQ(finished.errors, "");
        return finished.out;
    }

    void expectRefusal(const Words& arguments, int code, const std::string& cause) const {
        SCOPED_TRACE(::testing::PrintToString(arguments));
        const Finished finished = attempt(arguments);
        EXPECT_EQ(finished.code, code);
        EXPECT_NE(finished.errors.find(cause), std::string::npos) << finished.errors;
        EXPECT_EQ(finished.out, "");
    }

    TempFolder home;
};

}  // namespace wc::test
