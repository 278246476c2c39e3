-- Actions befall whoever draws them; Events befall every player.

local year = require "year"

local function card(name, effect, copies) return { name = name, effect = effect, copies = copies } end

return {
    actions = {
        card("You hold a door for a ghost", year.points(5)),
        card("Your quill never blots", year.points(5)),
        card("You return a runaway toad", year.points(5)),
        card("On time, for once", year.points(5)),
        card("Your feather floats first", year.points(10)),
        card("You repot a Mandrake unharmed", year.points(10)),
        card("You guide a lost first-year", year.points(10)),
        card("Awake through a whole history lesson", year.points(10)),
        card("Your essay runs a foot too long", year.points(10)),
        card("A Hippogriff bows back", year.points(15)),
        card("You talk a portrait out of a sulk", year.points(15)),
        card("You chart a moon that nobody saw", year.points(15)),
        card("Snape finds nothing to criticise", year.points(20)),
        card("You round up the pixies", year.points(20)),
        card("You own up, when you need not", year.points(25)),
        card("You catch a falling classmate", year.points(30)),
        card("You stand up to your friends", year.points(40)),
        card("Honoured at the feast", year.points(50)),

        card("Mud on the marble stairs", year.points(-5)),
        card("Your owl lands in the porridge", year.points(-5)),
        card("Your homework bites the teacher", year.points(-10)),
        card("Hexing in the corridor", year.points(-10)),
        card("Your cauldron eats the desk", year.points(-15)),
        card("Fireworks in your satchel", year.points(-15)),
        card("The caretaker's cat has seen you", year.points(-20)),
        card("Out of bed at midnight", year.points(-30)),

        card("A pinch of green in your pocket", year.floo(1), 2),
        card("A parcel from home, slightly sooty", year.floo(1), 2),
        card("You sweep the staff room's hearth", year.floo(1), 2),
        card("A house-elf repays a kindness", year.floo(1), 2),
        card("That old boot is humming", year.portkeys(1)),
        card("A kettle tugs at your sleeve", year.portkeys(1)),
    },
    events = {
        card("The chimneys are swept", year.floo(1)),
        card("A Floo salesman sneezes", year.floo(1)),
        card("Going home for the holidays", year.floo(1)),
        card("Lost property is handed out", year.portkeys(1)),
        card("The Ministry clears a cupboard", year.portkeys(1)),
        card("The feast is served", year.teleport("great_hall")),
        card("A day out in Diagon Alley", year.teleport("leaky_cauldron")),
        card("The staircases all swing at once", year.teleport("banner")),
        card("A cold goes round the school", year.life(-2)),
        card("Hot chocolate for everyone", year.life(2)),
        card("A long lie-in", year.life(3)),
        card("Duelling Club meets", year.draw("spell")),
        card("The store cupboard is left open", year.draw("potion")),
        card("A shelf gives way in the library", year.draw("book")),
        card("Peeves blames the whole school", year.points(-10)),
        card("The Headmaster is in a good mood", year.points(20)),
    },
}
