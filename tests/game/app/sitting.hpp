#pragma once

#include <gtest/gtest.h>

#include <thread>

#include "app/session.hpp"
#include "baked_model.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc::app {

/// A player at a Session, in an empty home.
class Sitting : public testing::Test {
protected:
    static constexpr std::uint64_t kTestNodes = 5000;

    Sitting() {
        folders.userData = home.path() / "data";
        folders.userConfig = home.path() / "config";
    }

    /// As if the program were closed and started again.
    void launch(const std::string& variant = "chess") {
        session.reset();
        session.emplace(
            Session::Surroundings{folders,
                                  bakedModel,
                                  {[this] { return clipboard; },
                                   [this](const std::string& text) { clipboard = text; }},
                                  {},
                                  seed,
                                  true,
                                  startFilm,
                                  kTestNodes,
                                  openMicrophone},
            loadVariant(folders, variant));
        tell({});
    }
    void begin(const input::StartGame& request = {}) {
        tell({input::Show{input::Screen::NewGame}, request});
    }
    void tell(const std::vector<input::Intent>& intents) {
        for (const input::Intent& intent : intents) {
            session->handle(intent);
            session->settle();
        }
        session->settle();
        session->update(0.0F);
    }
    void type(const std::vector<std::string>& moves) {
        for (const std::string& move : moves) tell({input::Type{move}, input::Command::Confirm});
    }
    glm::vec2 aim(const char* square) const {
        return session->auditorium().aimAt(
            session->activity().variant()->board.parse(square).value());
    }
    void click(const char* square) {
        tell({input::Press{aim(square)}, input::Release{aim(square)}});
    }
    void paste(const std::string& text) {
        clipboard = text;
        tell({input::Command::Paste});
    }
    /// For what other threads do.
    bool eventually(const std::function<bool()>& condition) {
        for (int tries = 0; tries < 6000 && !condition(); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            session->update(0.01F);
        }
        return condition();
    }
    std::string fen() const { return session->activity().fen(); }
    ui::GameView game() const { return std::get<ui::GameView>(session->view().activity); }
    std::vector<std::filesystem::path> filesIn(const char* folder) const {
        std::error_code missing;
        return {std::filesystem::directory_iterator(folders.userData / folder, missing), {}};
    }

    test::TempFolder home;
    Folders folders = Folders::locate();
    std::string clipboard;
    std::uint64_t seed = 1;
    decltype(Session::Surroundings::startFilm) startFilm;
    decltype(Session::Surroundings::openMicrophone) openMicrophone;
    std::optional<Session> session;
};

}  // namespace wc::app
