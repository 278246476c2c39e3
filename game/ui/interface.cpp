#include "ui/interface.hpp"

#include <algorithm>

#include "ui/file_screens.hpp"
#include "ui/film_screen.hpp"
#include "ui/gallery_screen.hpp"
#include "ui/headset_panel.hpp"
#include "ui/hud.hpp"
#include "ui/keys_screen.hpp"
#include "ui/learn/screens.hpp"
#include "ui/letter_board.hpp"
#include "ui/menus.hpp"
#include "ui/new_game_screen.hpp"
#include "ui/pilot.hpp"
#include "ui/rules_page.hpp"
#include "ui/showcase_screen.hpp"
#include "ui/voice_panel.hpp"
#include "ui/year/screens.hpp"

namespace wc::ui {
namespace {

using input::Key;
using input::Screen;

/// A page sizes itself from its last pass, and new characters need a pass to reach the atlas.
constexpr int kMostPasses = 6;

void mapKeys(ImGuiIO& io) {
    // Only what a field needs: the Navigator moves between controls.
    // clang-format off
    constexpr std::pair<ImGuiKey, Key> kKeys[] = {
        {ImGuiKey_LeftArrow, Key::Left}, {ImGuiKey_RightArrow, Key::Right},
        {ImGuiKey_Home, Key::Home}, {ImGuiKey_End, Key::End}, {ImGuiKey_Delete, Key::Delete},
        {ImGuiKey_Backspace, Key::Backspace}, {ImGuiKey_Enter, Key::Enter}, {ImGuiKey_A, Key::A},
        {ImGuiKey_C, Key::C}, {ImGuiKey_V, Key::V}, {ImGuiKey_X, Key::X}, {ImGuiKey_Z, Key::Z}};
    // clang-format on
    for (const auto& [theirs, ours] : kKeys) io.KeyMap[theirs] = static_cast<int>(ours);
}

ImGuiContext* beginContext() {
    ImGui::SetCurrentContext(nullptr);
    return ImGui::CreateContext();
}

}  // namespace

struct Interface::Screens {
    Screens(const Textures& textures, Clipboard board)
        : kit(textures), clipboard(std::move(board)) {}

    void board(const View& view) {
        caption(kit, view);
        if (view.cinematic) return;
        if (const auto* game = std::get_if<GameView>(&view.activity)) {
            hud.game(kit, view, *game);
            gamePrompts(kit, view, *game);
        } else if (const auto* record = std::get_if<RecordView>(&view.activity)) {
            hud.record(kit, view, *record);
        } else if (const auto* editor = std::get_if<EditorView>(&view.activity)) {
            editorPanel(kit, view, *editor);
        }
        if (!view.pointedAt) return;
        kit.quietly([&] {
            rules.card(kit, view.variant, *view.pointedAt, view.nearSide, view.coach != nullptr);
        });
    }

    void draw(const View& view) {
        const bool entered = std::exchange(shown, view.screen) != view.screen;
        if (entered && view.screen == Screen::Open) open.enter(view);
        if (entered && view.screen == Screen::Save) save.enter(view);
        if (entered && view.screen == Screen::Gallery) gallery.enter(view);
        if (!view.message.empty()) return messageSheet(kit, view.message);
        switch (view.screen) {
            case Screen::Board:
                return board(view);
            case Screen::Title:
                return titleScreen(kit, view);
            case Screen::NewGame:
                return newGame.draw(kit, view);
            case Screen::Menu:
                return menuScreen(kit, view);
            case Screen::Settings:
                return settingsScreen(kit, view);
            case Screen::Keys:
                return keysScreen(kit, view);
            case Screen::Rules:
                return rules.page(kit, view.variant);
            case Screen::Open:
                return open.draw(kit, view);
            case Screen::Games:
                return games.draw(kit, view.games);
            case Screen::Save:
                return save.draw(kit, view);
            case Screen::Resign:
                return resignScreen(kit, view);
            case Screen::Showcase:
                return showcase.draw(kit, view);
            case Screen::Film:
                return film.draw(kit, view);
            case Screen::Gallery:
                return gallery.draw(kit, view);
            case Screen::Scenarios:
                return scenariosScreen(kit, view);
            case Screen::Lessons:
            case Screen::Puzzles:
            case Screen::Progress:
                return learning.draw(kit, view.screen, *view.learn);
            case Screen::Exhibit:
                return exhibitControls(kit, view);
            case Screen::Year:
                return year.draw(kit, *view.year);
        }
    }

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context{beginContext(),
                                                                   ImGui::DestroyContext};
    Kit kit;
    Pilot pilot{kit};
    Clipboard clipboard;
    std::string pasted;
    Screen shown = Screen::Board;
    bool talking = false;
    Hud hud;
    RulesPage rules;
    NewGameScreen newGame;
    ShowcaseScreen showcase;
    FilmScreen film;
    GalleryScreen gallery;
    LearnScreens learning;
    OpenScreen open;
    GamesScreen games;
    SaveScreen save;
    YearScreens year;
};

Interface::Interface(const Textures& textures, Clipboard clipboard)
    : screens_(std::make_unique<Screens>(textures, std::move(clipboard))) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // The desktop repeats keys itself, and a slow frame must not pass for a held key.
    io.KeyRepeatDelay = 1e6F;
    mapKeys(io);
    io.ClipboardUserData = screens_.get();
    io.SetClipboardTextFn = [](void* self, const char* text) {
        static_cast<Screens*>(self)->clipboard.write(text);
    };
    io.GetClipboardTextFn = [](void* self) {
        Screens& screens = *static_cast<Screens*>(self);
        screens.pasted = screens.clipboard.read();
        return screens.pasted.c_str();
    };
}

Interface::~Interface() { select(); }

void Interface::select() const { ImGui::SetCurrentContext(screens_->context.get()); }

void Interface::feed(const input::Event& event) {
    select();
    ImGuiIO& io = ImGui::GetIO();
    screens_->pilot.feed(event);
    if (const auto* move = std::get_if<input::PointerMoved>(&event)) {
        io.MousePos = im(move->at);
    } else if (const auto* click = std::get_if<input::ButtonChanged>(&event)) {
        io.MousePos = im(click->at);
        io.MouseDown[static_cast<int>(click->button)] = click->down;
    } else if (const auto* wheel = std::get_if<input::WheelTurned>(&event)) {
        io.MouseWheel += wheel->steps;
    } else if (const auto* text = std::get_if<input::TextEntered>(&event)) {
        io.AddInputCharactersUTF8(text->text.c_str());
    } else if (const auto* key = std::get_if<input::KeyChanged>(&event)) {
        io.KeyCtrl = key->control;
        io.KeyShift = key->shift;
        io.KeysDown[static_cast<int>(key->key)] = key->down;
        io.KeysDownDuration[static_cast<int>(key->key)] = -1.0F;
    }
}

std::vector<input::Intent> Interface::build(const View& view, const Layout& layout, float seconds) {
    select();
    ImGuiIO& io = ImGui::GetIO();
    Kit& kit = screens_->kit;
    Pilot& pilot = screens_->pilot;
    kit.setDimming(!view.headset);
    io.DisplaySize = im(view.headset ? kHeadsetPicture : layout.window);
    for (int pass = 0; pass == 0 || (pass < kMostPasses && kit.unsettled()); ++pass) {
        io.DeltaTime = std::max(pass == 0 ? seconds : 0.0F, 1e-4F);
        pilot.beginPass(view);
        kit.begin(layout);
        ImGui::NewFrame();
        screens_->draw(view);
        if (std::optional<Spelling>& spelling = kit.spelling()) {
            kit.navigator().clear();
            kit.prose().clear();
            letterBoard(kit, *spelling);
        }
        voicePanel(kit, view.voice);
        notice(kit, view);
        if (view.headset) headsetPanel(kit, *view.headset);
        ImGui::Render();
        pilot.endPass(view);
    }
    pilot.read(view);
    const bool talking = kit.holds(kTalkControl);
    if (std::exchange(screens_->talking, talking) != talking) kit.send(input::Talk{talking});
    return kit.takeIntents();
}

const ImDrawData* Interface::drawData() const {
    select();
    return ImGui::GetDrawData();
}

std::size_t Interface::fingerprint() const {
    std::size_t print = 0;
    const ImDrawData& data = *drawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImVector<ImDrawVert>& vertices = data.CmdLists[i]->VtxBuffer;
        const std::string_view bytes(reinterpret_cast<const char*>(vertices.Data),
                                     vertices.size_in_bytes());
        print = print * 31 + std::hash<std::string_view>()(bytes);
    }
    return print;
}

bool Interface::covers(const glm::vec2& pixel) const { return screens_->kit.covers(pixel); }
bool Interface::typing() const {
    select();
    return ImGui::GetIO().WantTextInput;
}
bool Interface::atControls() const { return screens_->pilot.atControls(); }
std::string Interface::focus() const {
    const Navigator::Stop* stop = screens_->pilot.focus();
    return stop != nullptr ? stop->name : "";
}
void Interface::setAtControls(bool wanted) { screens_->pilot.setAtControls(wanted); }
bool Interface::backOut() { return screens_->pilot.backOut(); }
std::vector<std::string> Interface::takeSpeech() { return screens_->pilot.reader().take(); }
void Interface::reread() { screens_->pilot.reader().forget(); }
bool Interface::takePress() { return screens_->kit.takePress(); }

const std::map<std::string, glm::vec2>& Interface::controls() const {
    return screens_->kit.controls();
}

}  // namespace wc::ui
