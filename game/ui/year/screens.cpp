#include "ui/year/screens.hpp"

#include "rules/text.hpp"
#include "tabletop/save.hpp"

namespace wc::ui {
namespace {

using input::YearPage;
using To = input::YearWish::To;
using year::Mode;

Action open(Kit& kit, const char* id, const std::string& label, YearPage page,
            bool primary = false) {
    return kit.action(id, label, input::YearWish{To::Open, static_cast<int>(page)}, primary);
}

void menu(Kit& kit, const YearView& view) {
    const auto content = [&] {
        int pace = view.pace;
        if (kit.choice("pace", tr("Pace"), yearPaces(), pace))
            kit.send(input::YearWish{To::Pace, pace});
        kit.take(8.0F);
        const std::vector<std::vector<Action>> rows{
            {open(kit, "help", tr("How to play"), YearPage::Help),
             kit.action("save", tr("Save a copy"), input::YearWish{To::Save})},
            {open(kit, "lobby", tr("New game"), YearPage::Lobby),
             kit.action("settings", tr("Settings"), input::Show{input::Screen::Settings})},
            {kit.action("title", tr("Title screen"), input::YearWish{To::Leave}),
             kit.action("quit", tr("Quit"), input::Command::Quit)}};
        for (const std::vector<Action>& row : rows)
            kit.buttonRow(kit.take(47.0F).inset(kit.px(4.0F)), row);
        kit.paragraph(tr("The game is kept as you play, so you can leave at any moment."),
                      {Face::Small, palette::kFadedInk, Align::Centre});
    };
    kit.sheet("year-menu", tr("A Year at Hogwarts"), 600.0F, content,
              {open(kit, "back", tr("Resume"), YearPage::Table, true)});
}

void pictureButton(Kit& kit, Album& album, const YearView& view, const YearView::Button& button,
                   const Box& box) {
    const Kit::Touch touch =
        kit.control(button.id, box, {button.label + ". " + button.detail, button.advised});
    if (touch.pressed) kit.send(button.wish);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (touch.lit) list.AddRectFilled(im(box.min), im(box.max), palette::kInkWash, kit.px(6.0F));
    if (button.advised)
        list.AddRect(im(box.min), im(box.max), palette::kWax, kit.px(6.0F), 0, kit.px(2.5F));
    const Box inner = box.inset(kit.px(5.0F));
    const Box picture = Box::at(inner.min, inner.size().y * glm::vec2(1.25F, 1.0F));
    album.draw(button.card == year::kNone ? button.picture
                                          : pictureOf(album, view.content->cards[button.card]),
               picture, kit.px(5.0F));
    const Box words{{picture.max.x + kit.px(9.0F), inner.min.y}, inner.max};
    const float split = words.min.y + kit.px(25.0F);
    fittedLabel(kit, {words.min, {words.max.x, split}}, button.label, {Face::Body, palette::kWax});
    kit.quietly([&] {
        kit.wrapped({words.min.x, split}, words.size().x, button.detail, {Face::Small});
    });
}

void choiceSheet(Kit& kit, Album& album, const YearView& view) {
    const auto content = [&] {
        kit.paragraph(view.prompt, {Face::Italic, palette::kInk, Align::Centre});
        const int columns = kit.rest().size().x > kit.px(800.0F) ? 2 : 1;
        Box row;
        for (int each = 0; each < year::count(view.buttons); ++each) {
            if (each % columns == 0) row = kit.take(104.0F);
            const glm::vec2 size(row.size().x / columns, row.size().y);
            pictureButton(kit, album, view, view.buttons[each],
                          Box::at(row.min + glm::vec2(size.x * (each % columns), 0.0F), size));
        }
    };
    kit.sheet("year-choice", view.decider, 1060.0F, content,
              {open(kit, "menu", tr("Menu"), YearPage::Menu),
               open(kit, "help", kit.keyed(tr("How to play"), "rules"), YearPage::Help),
               kit.action("hint", kit.keyed(tr("Advise me"), "hint"), input::Command::Hint)});
}

}  // namespace

void YearScreens::draw(Kit& kit, const YearView& view) {
    if (std::exchange(shown_, view.page) != view.page && view.page == YearPage::Help) {
        topic_ = view.table->match || view.table->setup.mode == Mode::Quidditch ? 3
                 : view.table->setup.mode == Mode::Voldemort                    ? 4
                 : view.table->fight                                            ? 2
                                                                                : 0;
    }
    if (view.page == YearPage::Lobby) return lobby(kit, view);
    if (view.page == YearPage::Menu) return menu(kit, view);
    if (view.page == YearPage::Help) return help(kit, view);
    if (!album_) album_.emplace(kit.textures(), view.pictures);
    if (view.page == YearPage::Cards) return yearCardsPage(kit, *album_, view);
    if (view.onSheet) return choiceSheet(kit, *album_, view);

    const YearLayout layout(kit.layout(), year::count(view.seats));
    std::size_t print = 0;
    for (const YearView::Line& line : view.log)
        print = 31 * print + std::hash<std::string>()(line.text);
    yearOverlay(kit, *album_, view, layout.board);
    yearPlates(kit, *album_, view, layout.plates);
    yearErrands(kit, *album_, view, layout.errands);
    // More than once: when the bar appears, the lines are narrower, and there are more of them.
    logScrolls_ = std::exchange(logPrint_, print) != print ? 3 : std::max(logScrolls_ - 1, 0);
    yearLog(kit, view, layout.log, logScrolls_ > 0);
    yearIcons(kit, view, layout.icons);
    yearDock(kit, *album_, view, layout.dock);
    if (view.tip) yearTip(kit, view.tip->at * kit.layout().window, view.tip->title, view.tip->text);
}

input::StartYear YearScreens::wanted() const {
    year::Setup setup;
    setup.mode = game_ == 1      ? Mode::Quidditch
                 : game_ == 2    ? Mode::Voldemort
                 : players_ == 1 ? Mode::Solo
                                 : static_cast<Mode>(rules_);
    setup.length = static_cast<year::Length>(length_);
    setup.players = std::clamp(players_, fewestPlayers(setup.mode), mostPlayers(setup.mode));
    setup.soloQualified = setup.mode == Mode::Solo && rules_ > 0;
    setup.teamsOfThree = setup.mode == Mode::Team && teams_ == 1;
    setup.oneTeam = setup.mode == Mode::Team && teams_ == 2;
    setup.defenceRolls = setup.deathEaters() && defenceRolls_ == 1;
    input::StartYear start{setup, {}};
    for (int seat = 0; seat < setup.players; ++seat)
        start.seats.push_back(seats_[seat] == 0 ? year::kHuman : seats_[seat]);
    return start;
}

void YearScreens::chooseRules(Kit& kit) {
    std::vector<std::string> rules{tr("Underage"), tr("Qualified")};
    if (players_ > 1) rules.emplace_back(tr("Teams"));
    rules_ = std::min(rules_, year::count(rules) - 1);
    kit.choice("rules", tr("Rules"), rules, rules_);
    kit.footnote(std::array{
        tr("The gentler game: a mission needs only its objects."),
        tr("Missions need cards too, and you must play Quidditch once."),
        tr("As Qualified, but teammates share missions and fight them together.")}[rules_]);
    if (rules_ == 2)
        kit.choice("teams", tr("Teams"), {tr("Pairs"), tr("Threes"), tr("All together")}, teams_);
    if (rules_ > 0 && players_ > 1)
        kit.choice("defence", tr("Defence rolls"), {tr("No"), tr("Between players")},
                   defenceRolls_);
    kit.choice("length", tr("Length"), {tr("Quick"), tr("Classic"), tr("Long")}, length_);
    const year::Setup setup = wanted().setup;
    kit.footnote(tr("Missions to finish: {}, with more than {} points.", setup.missionsToEnd(),
                    setup.pointsToBeat()));
}

void YearScreens::lobby(Kit& kit, const YearView& view) {
    const auto content = [&] {
        kit.choice("game", tr("Game"),
                   {tr("The House Cup"), tr("Quidditch"), tr("Voldemort Returns")}, game_);
        const int fewest = game_ == 0 ? 1 : 2;
        std::vector<std::string> counts;
        for (int players = fewest; players <= std::array{year::kMostSeats, 2, 4}[game_]; ++players)
            counts.push_back(std::to_string(players));
        int chosen = wanted().setup.players - fewest;
        if (counts.size() > 1 && kit.choice("players", tr("Players"), counts, chosen))
            players_ = chosen + fewest;
        if (game_ == 0) chooseRules(kit);
        const year::Setup setup = wanted().setup;
        for (int seat = 0; seat < setup.players; ++seat) {
            const std::string name =
                game_ == 2 ? (seat == 0 ? tr("The dark side") : tr("Hero {}", seat))
                : setup.mode == Mode::Team
                    ? tr("Player {}, team {}", seat + 1, setup.sides()[seat] + 1)
                    : tr("Player {}", seat + 1);
            kit.choice("seat" + std::to_string(seat + 1), name,
                       {tr("A person"), tr("Easy bot"), tr("Fair bot"), tr("Hard bot")},
                       seats_[seat]);
        }
    };
    std::vector<Action> actions{kit.action("back", tr("Back"), input::YearWish{To::Leave}),
                                open(kit, "cards", tr("The cards"), YearPage::Cards)};
    if (view.canResume)
        actions.push_back(
            kit.action("continue", tr("Continue the last"), input::YearWish{To::Resume}));
    actions.push_back({"begin", tr("Begin"), [&] { kit.send(wanted()); }, true});
    kit.sheet("year-lobby", tr("A Year at Hogwarts"), 760.0F, content, actions);
}

void YearScreens::help(Kit& kit, const YearView& view) {
    const year::Setup& setup = view.table->setup;
    const std::vector<std::vector<std::string>> topics{
        {tr("The year ends when somebody has more than {} points and enough missions done: {}. "
            "Then the most "
            "points win. Under the Qualified and Team rules, they must also have played Quidditch.",
            setup.pointsToBeat(), setup.missionsToEnd()),
         tr("Your missions are on the right, and secret. Click one to see the way: blue beads lead "
            "to each "
            "object that it needs, and on to its place. Arrive with everything, and you may fight "
            "its foe."),
         tr("On your turn, roll and click a lit square. You move exactly what you rolled, but may "
            "stop short on "
            "a square with battlements: a tower. You pick objects up in passing."),
         tr("The islands at the back are reached from any tower, for one Floo. The Cemetery takes "
            "a Portkey, "
            "from the Quidditch Pitch. You come back in the same turn."),
         tr("Point at anything to learn what it is. F4 suggests a move. A click hurries what is "
            "being acted. "
            "Drag with the right button to look around, and turn the wheel to look closer.")},
        {tr("Violet star: draw a Spell. Green flask: a Potion. Both are for fights. Brown book: a "
            "Book, which "
            "scores when you stop in the classroom of its subject."),
         tr("Yellow: an Action, mostly points. Blue hourglass: an Event for everyone. Pink: life. "
            "Red cross: a "
            "Duel. Dark rosette: where objects lie. Dark diamond: a place for missions."),
         tr("A tower gives the cards on its sign, and a house's tower lets you choose. Two squares "
            "with rings of "
            "one colour are joined by a secret passage."),
         tr("Walking into a rival or a Death Eater ends your move in a fight. Start and the Leaky "
            "Cauldron are safe.")},
        {tr("In each step you may play one Defence card, and then attack with your dice or an "
            "Attack card. Each "
            "die that reaches the enemy's Resistance takes one life."),
         tr("The foe of a mission or a Duel strikes back after every attack, even the last: you "
            "must survive that "
            "blow too. You may play {} cards in a mission, and {} in a Duel.",
            setup.missionCardLimit(), setup.duelCardLimit()),
         tr("At 0 life you are knocked out, and lose your Spells and Potions; alone, you lose the "
            "game. Duels and "
            "fights with rivals end sooner, at 1 life. Life does not come back by itself, so "
            "gather it first.")},
        {tr("Roll for actions, and share them among your fliers: click one, and then a lit square. "
            "Each square "
            "flown costs one."),
         tr("Chasers (C) carry the red Quaffle, and steal it from a Chaser next to them. From the "
            "pale squares "
            "before the far hoops they may shoot, with one action: their die must beat the "
            "Keeper's (K)."),
         tr("Beaters (B) pick up a black Bludger and throw it in a straight line, to knock a flier "
            "out of the match."),
         tr("Two goals end that part, and each goal earns a card. Then the Seekers race one lap, "
            "the leader first. "
            "Whoever finishes wins the match.")},
        {tr("Pettigrew gathers four ritual tokens and takes them to the Quidditch Pitch, to become "
            "Voldemort. "
            "Meanwhile the heroes find the Fang or the Sword, and destroy Horcruxes by rolling "
            "higher than he does."),
         tr("After the return, Harry seeks the Resurrection Stone and Voldemort the Elder Wand, "
            "while six Death "
            "Eaters hunt the heroes."),
         tr("When the two meet, the only one with his token wins. If both have theirs, Voldemort "
            "wins while any "
            "Horcrux is left; with none left, the higher die wins.")}};
    const auto content = [&] {
        kit.choice("topic", "",
                   {tr("The House Cup"), tr("Squares"), tr("Fights"), tr("Quidditch"),
                    tr("Voldemort Returns")},
                   topic_);
        kit.take(6.0F);
        for (const std::string& paragraph : topics[topic_]) kit.paragraph(paragraph);
    };
    kit.sheet("year-help", tr("How to play"), 760.0F, content,
              {open(kit, "cards", tr("See the cards"), YearPage::Cards),
               open(kit, "back", tr("Close"), YearPage::Table, true)});
}

}  // namespace wc::ui
