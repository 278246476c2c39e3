#include "app/vr/wearer.hpp"

#include "app/session.hpp"
#include "scene/motion.hpp"
#include "ui/headset_panel.hpp"
#include "ui/year/view.hpp"

namespace wc::app::vr {
namespace {

constexpr float kSnapTurn = scene::kPi / 4;
constexpr float kUsualEyeMetres = 1.6F;
constexpr float kSeatedEyeMetres = 1.2F;
constexpr float kPanelMetres = 1.25F;
constexpr float kLecternMetres = 0.9F;
/// A placard's pixel, for each unit of its distance.
constexpr float kPlacardPixel = 0.0009F;
/// After the mouse has moved, the wand does not take the board's pointer back for so long.
constexpr float kMouseSeconds = 1.5F;

/// The player has something to read or to answer.
bool asksSomething(const ui::View& view) {
    if (!view.message.empty() || !view.voice.question.empty()) return true;
    if (view.screen == input::Screen::Year)
        return view.year->page != input::YearPage::Table || view.year->onSheet;
    if (view.screen != input::Screen::Board) return view.screen != input::Screen::Exhibit;
    const auto* game = std::get_if<ui::GameView>(&view.activity);
    return game != nullptr && (game->tale || game->announceOutcome || game->drawOfferBy ||
                               !game->promotionChoices.empty());
}

scene::Beam ringAt(const glm::vec3& centre, const glm::vec4& colour) {
    constexpr int kSides = 20;
    scene::Beam ring{{}, 0.015F, colour};
    for (int i = 0; i <= kSides; ++i) {
        ring.points.push_back(centre + 0.22F * scene::ahead(2.0F * scene::kPi * i / kSides) +
                              scene::kUp * 0.04F);
    }
    return ring;
}

}  // namespace

Wearer::Wearer(Session& session, const ui::Textures& textures, ui::Clipboard clipboard)
    : session_(session),
      panel_(textures, std::move(clipboard)),
      usher_(session),
      head_{{}, {}},
      frame_(session.frame()),
      immersion_{head_, {}, 1.0F, {}, {}} {
    session_.setImmersed(true);
    runPanel(0.0F);
}

Wearer::~Wearer() {
    session_.handle(input::Talk{false});
    session_.setImmersed(false);
}

void Wearer::recentre() {
    body_.anchor(head_.head);
    usher_.returnToSeat();
    posted_.reset();
}

void Wearer::act(const xr::Moment& moment, const scene::Frame& frame, float seconds) {
    if (moment.floor) floor_ = moment.floor;
    // Until it is first worn, the headset may be lying on a desk.
    const bool firstWorn = moment.worn && !std::exchange(wasWorn_, true);
    if (moment.recentred || firstWorn) anchored_ = false;
    if (moment.head) {
        head_ = *moment.head;
        if (!std::exchange(anchored_, true)) recentre();
    }
    takePost(frame, seconds);
    haptics_.advance(seconds);

    deeds_ = hands_.read(moment.hands, seconds, surroundings(frame));
    for (const input::Event& event : deeds_.onPanel) {
        panel_.feed(event);
        if (std::holds_alternative<input::ButtonChanged>(event)) runPanel(0.0F);
    }
    mouseKeepsPointer_ -= seconds;
    for (const input::Intent& intent : deeds_.intents) {
        if (mouseKeepsPointer_ <= 0.0F || !std::holds_alternative<input::Point>(intent))
            obey(intent);
    }
    if (deeds_.teleport) body_.teleport(freePlaceNear(frame, *deeds_.teleport), head_.head);
    runPanel(seconds);
}

void Wearer::takePost(const scene::Frame& frame, float seconds) {
    const Posting& posting = usher_.follow(view_, frame);
    if (posting != posted_) {
        const float eyes = floor_ ? body_.anchorage().position.y - *floor_ : kUsualEyeMetres;
        const Station station = posting.station(std::clamp(eyes, 0.9F, 2.2F));
        if (posted_) posted_->tableHeight = posting.tableHeight;
        if (posting == posted_) {
            body_.stepTo(station);
            reached_.tableHeight = posting.tableHeight;
            hangPanel();
        } else {
            body_.blinkTo(station);
        }
        posted_ = posting;
    }
    if (!body_.advance(seconds)) return;
    reached_ = posting;
    lookout_.placeUnder(body_.world().apply(head_.head.position));
    hangPanel();
}

Hands::Surroundings Wearer::surroundings(const scene::Frame& frame) const {
    const auto statueAlong = [this](const scene::Ray& ray) -> std::optional<float> {
        if (view_.year) return std::nullopt;
        const std::optional<Square> square = session_.auditorium().theatre().pickStatue(ray);
        if (!square) return std::nullopt;
        // To its axis, or else its top, which is near enough for a beam of light.
        const glm::vec3 foot = scene::centreOf(session_.activity().variant()->board, *square);
        const float across = std::max(glm::length(scene::flat(ray.direction)), 1e-3F);
        const float toAxis =
            std::max(scene::floorDistance(foot, ray.origin) - 0.15F, 0.0F) / across;
        return std::max(toAxis, (ray.origin.y - 1.2F) / std::max(-ray.direction.y, 0.3F));
    };
    return {body_.world(),
            panelPlace_,
            [this](const glm::vec2& pixel) { return panel_.covers(pixel); },
            statueAlong,
            frame.camera,
            reached_.venue,
            reached_.lifeSize(),
            reached_.lifeSize() && reached_.kind != Posting::Kind::Saddle};
}

void Wearer::obey(const input::Intent& intent) {
    using input::Command;
    if (const auto* orbit = std::get_if<input::Orbit>(&intent))
        return turn(static_cast<int>(orbit->radians.x));
    if (const auto* zoom = std::get_if<input::Zoom>(&intent)) {
        const int height = session_.settings()[Setting::VrTable] + static_cast<int>(zoom->steps);
        return session_.handle(input::ChangeSetting{"vr_table", height});
    }
    const auto* command = std::get_if<Command>(&intent);
    const auto is = [&](Command wanted) { return command != nullptr && *command == wanted; };
    if (is(Command::Overhead)) return changeScale();
    if (is(Command::ResetView)) return recentre();
    if (is(Command::ToggleVr)) {
        leaving_ = true;
    } else if (is(Command::Flip)) {
        usher_.changeSides();
        if (session_.auditorium().seat().nearSide() != usher_.side()) session_.handle(intent);
    } else {
        session_.handle(intent);
    }
}

void Wearer::changeScale() {
    const bool lifeSize = usher_.posting().lifeSize();
    if (!view_.year && session_.activity().inSaddle()) session_.leaveSaddle();
    session_.handle(input::ChangeSetting{"vr_scale", lifeSize ? 0 : 1});
}

void Wearer::turn(int steps) {
    if (usher_.posting().lifeSize()) {
        body_.turn(kSnapTurn * static_cast<float>(steps), head_.head);
    } else {
        usher_.walkRoundTable(steps);
    }
}

void Wearer::onlookerDid(const input::Intent& intent) {
    const auto* command = std::get_if<input::Command>(&intent);
    if (std::holds_alternative<input::Orbit>(intent) ||
        (command != nullptr && *command == input::Command::Flip)) {
        usher_.overlookSeat();
    }
    mouseKeepsPointer_ = kMouseSeconds;
}

ui::View Wearer::panelView() {
    ui::View view = session_.view();
    view.nearSide = usher_.side();
    auto headset = std::make_shared<ui::HeadsetView>();
    const int height = session_.settings()[Setting::VrTable];
    headset->lifeSize = usher_.posting().lifeSize();
    headset->canLower = height > 0;
    headset->canRaise = height + 1 < kTableHeights;
    placards_.clear();
    if (view.year) {
        // In the window they are drawn over the board; here they must stand on it.
        auto year = std::make_shared<ui::YearView>(*view.year);
        for (const ui::YearView::Tag& tag : std::exchange(year->tags, {})) {
            if (placards_.size() == ui::kMostPlacards || asksSomething(view)) break;
            headset->placards.push_back(
                {tag.text, tag.colour, tag.kind != ui::YearView::Tag::Kind::Cry});
            placards_.push_back({tag.place, tag.opacity});
        }
        if (year->tip) {
            // Over the prompt: the window's place for it means nothing here.
            const ui::Box dock = ui::YearLayout(panelLayout(), year::count(year->seats)).dock;
            year->tip->at = glm::vec2(dock.centre().x, dock.min.y) / ui::kHeadsetScreen;
        }
        view.year = year;
    }
    view.headset = headset;
    return view;
}

ui::Layout Wearer::panelLayout() const {
    return {ui::kHeadsetScreen,
            static_cast<float>(session_.settings().number(Setting::TextSize)) / 100.0F};
}

void Wearer::runPanel(float seconds) {
    view_ = panelView();
    const std::vector<input::Intent> intents = panel_.build(view_, panelLayout(), seconds);
    if (panel_.takePress()) {
        pressed_ = true;
        haptics_.add({hands_.leading(), 0.25F, 0.02F});
    }
    if (std::exchange(asking_, asksSomething(view_)) != asking_) hangPanel();
    if (intents.empty()) return;
    for (const input::Intent& intent : intents) obey(intent);
    runPanel(0.0F);
}

void Wearer::hangPanel() {
    const float pixel = kPanelMetres / ui::kHeadsetPanel.x;
    if (!reached_.lifeSize()) {
        // Beyond the board, and just clear of the far army's heads.
        const float middle = reached_.tableHeight + 0.07F + 0.5F * pixel * ui::kHeadsetPanel.y;
        panelPlace_ = body_.anchorage() *
                      scene::Transform{.position = {0.0F, middle, -1.05F}, .scale = pixel};
        return;
    }
    // Before the wearer as they stand now; it does not follow their gaze.
    const scene::Transform standing{head_.head.position, facingOf(yawOf(head_.head.rotation))};
    const scene::Transform upright{.position = {0.0F, -0.05F, -1.0F}, .scale = pixel};
    const scene::Transform lectern{{0.0F, -0.6F, -0.55F},
                                   glm::angleAxis(-0.85F, glm::vec3(1, 0, 0)),
                                   kLecternMetres / ui::kHeadsetPanel.x};
    // From a lookout, the board is where the lectern would be.
    const scene::Transform overhead{.position = {0.0F, 0.12F, -1.0F}, .scale = pixel};
    panelPlace_ = standing * (asking_ ? upright : reached_.onLookout() ? overhead : lectern);
}

void Wearer::addPanes() {
    const scene::Transform& head = immersion_.rig.head;
    for (std::size_t i = 0; i < placards_.size(); ++i) {
        const ui::Box box = ui::placardBox(i);
        const glm::vec3 away = placards_[i].over - head.position;
        const glm::vec3 level = scene::unitOr(scene::flat(away), {0.0F, 0.0F, -1.0F});
        const glm::quat facing = glm::quatLookAt(glm::normalize(away + 0.01F * level), scene::kUp);
        const float pixel = kPlacardPixel * glm::length(away);
        const glm::vec3 middle =
            placards_[i].over + facing * scene::kUp * (pixel * box.size().y / 2);
        immersion_.panes.push_back(
            {{middle, facing, pixel}, box.min, box.max, placards_[i].opacity});
    }
    immersion_.panes.push_back({body_.world() * panelPlace_, glm::vec2(0.0F), ui::kHeadsetPanel});
}

void Wearer::compose(scene::Frame frame, float seconds) {
    frame_ = std::move(frame);
    const scene::Transform world = body_.world();
    immersion_ = {{world * head_.head, head_.eyes}, {}, body_.darkness(), {}, deeds_.wands};
    const scene::Transform& head = immersion_.rig.head;
    addPanes();

    if (!deeds_.arc.empty()) {
        const glm::vec4 colour(0.5F, 1.2F, 3.0F, 1.0F);
        frame_.beams.push_back({deeds_.arc, 0.003F, colour});
        frame_.beams.push_back(ringAt(freePlaceNear(frame_, deeds_.arc.back()), colour));
    }
    if (reached_.onLookout()) lookout_.show(reached_.venue.lookout, seconds, frame_, immersion_);
    if (frame_.scenery) return;
    if (!reached_.lifeSize()) {
        const float eyes = body_.anchorage().position.y;
        const float tableMetres =
            std::max((floor_ ? eyes - *floor_ : kSeatedEyeMetres) + reached_.tableHeight, 0.3F);
        immersion_.hall = scene::Transform{.position = -scene::kUp * (tableMetres * world.scale),
                                           .scale = scene::kMetresPerUnit * world.scale};
        return;
    }
    if (reached_.kind == Posting::Kind::Saddle) {
        // The wearer is that rider.
        std::erase_if(frame_.statues, [&](const scene::StatueView& statue) {
            return glm::distance(statue.place.position, reached_.saddle) < 0.2F;
        });
    } else {
        immersion_.darkness = std::max(immersion_.darkness, buriedIn(frame_, head.position));
    }
    sightlines_.clear(frame_, head, seconds);
}

scene::SoundCue Wearer::feel(scene::SoundCue cue) {
    // The board game puts its sounds before the window's camera.
    if (view_.year) cue.position = reached_.venue.centre;
    if (cue.tune) return cue;
    haptics_.addBlow(cue);
    const bool chose = cue.sound == scene::Sound::Choose;
    if (mouseKeepsPointer_ <= 0.0F && (chose || cue.sound == scene::Sound::Refuse))
        haptics_.add({hands_.leading(), 0.3F, chose ? 0.03F : 0.1F});
    return cue;
}

}  // namespace wc::app::vr
