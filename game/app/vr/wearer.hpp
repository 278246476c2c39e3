#pragma once

#include "app/vr/hands.hpp"
#include "app/vr/haptics.hpp"
#include "app/vr/lookout.hpp"
#include "app/vr/posting.hpp"
#include "app/vr/sightlines.hpp"
#include "scene/sound.hpp"
#include "ui/interface.hpp"

namespace wc::app::vr {

/// The player in a headset, without the headset or the renderer: moments go in, intents go to the
/// Session, and out comes what the eyes are to see.
class Wearer {
public:
    Wearer(Session& session, const ui::Textures& textures, ui::Clipboard clipboard);
    ~Wearer();
    Wearer(const Wearer&) = delete;
    Wearer& operator=(const Wearer&) = delete;

    /// `frame` is the last that was composed for the window.
    void act(const xr::Moment& moment, const scene::Frame& frame, float seconds);
    /// Makes the window's frame the wearer's own.
    void compose(scene::Frame frame, float seconds);
    /// Gives the cue as it should be heard.
    scene::SoundCue feel(scene::SoundCue cue);
    /// After the session has had an intent from the mouse or the keys.
    void onlookerDid(const input::Intent& intent);

    const scene::Frame& frame() const { return frame_; }
    const scene::Immersion& immersion() const { return immersion_; }
    const ui::Interface& panel() const { return panel_; }
    const Posting& posting() const { return usher_.posting(); }
    /// From the room to the world.
    scene::Transform world() const { return body_.world(); }
    std::vector<Haptics::Pulse> takePulses() { return haptics_.take(); }
    /// Whether a control was pressed since the last call.
    bool takePress() { return std::exchange(pressed_, false); }
    bool wantsToLeave() const { return leaving_; }

private:
    struct Hung {
        glm::vec3 over;
        float opacity;
    };

    void recentre();
    void takePost(const scene::Frame& frame, float seconds);
    Hands::Surroundings surroundings(const scene::Frame& frame) const;
    void obey(const input::Intent& intent);
    void changeScale();
    void turn(int steps);
    ui::View panelView();
    ui::Layout panelLayout() const;
    void runPanel(float seconds);
    void hangPanel();
    void addPanes();

    Session& session_;
    ui::Interface panel_;
    Usher usher_;
    Body body_;
    Hands hands_;
    Haptics haptics_;
    Sightlines sightlines_;
    Lookout lookout_;

    ui::View view_;
    scene::CameraRig head_;  ///< In the room.
    std::optional<float> floor_;
    bool anchored_ = false;
    bool wasWorn_ = false;
    std::optional<Posting> posted_;
    /// The posting that the body has reached; it lags while the world goes dark.
    Posting reached_;
    scene::Transform panelPlace_;  ///< In the room.
    bool asking_ = false;
    std::vector<Hung> placards_;
    Hands::Deeds deeds_;
    float mouseKeepsPointer_ = 0.0F;

    scene::Frame frame_;
    scene::Immersion immersion_;
    bool pressed_ = false;
    bool leaving_ = false;
};

}  // namespace wc::app::vr
