-- The Duel cards, and the cards of the Seekers' race.

local year = require "year"

-- A player never duels the card whose figure is their own.
local function student(name, figure, lp, resistance, opening, strike)
    return {
        name = name, figure = figure, lp = lp, resistance = resistance, opening = opening, strike = strike,
    }
end

local function card(copies, name, effect) return { name = name, copies = copies, effect = effect } end

return {
    duels = {
        student("Harry Potter", "harry", 6, 4, 1, 2),
        student("Hermione Granger", "hermione", 5, 4, 1, 2),
        student("Ron Weasley", "ron", 5, 3, 0, 2),
        student("Neville Longbottom", "neville", 6, 3, 0, 1),
        student("Luna Lovegood", "luna", 4, 4, 1, 1),
        student("Cho Chang", "cho", 4, 4, 0, 1),
        student("Cedric Diggory", "cedric", 6, 4, 0, 1),
        student("Draco Malfoy", "draco", 4, 4, 1, 2),
        student("Seamus Finnigan", "gryffindor", 4, 4, 0, 2),
        student("Ginny Weasley", "ginny", 5, 4, 1, 1),
        student("Hannah Abbott", "hannah", 3, 3, 0, 1),
        student("Ernie Macmillan", "hufflepuff", 4, 3, 0, 1),
        student("Padma Patil", "padma", 3, 4, 0, 1),
        student("Terry Boot", "ravenclaw", 4, 3, 1, 1),
        student("Pansy Parkinson", "pansy", 3, 3, 1, 1),
        student("Gregory Goyle", "slytherin", 6, 2, 0, 2),
    },
    quidditch = {
        card(1, "A Following Wind", year.advance(2)),
        card(1, "Flat on the Handle", year.advance(3)),
        card(2, "Firebolt Acceleration", year.advance(4)),
        card(1, "A Glint of Gold", year.advance(5)),
        card(2, "Wronski Feint", year.advance(year.dice(1))),
        card(1, "Sun in the Eyes", year.push_back(2)),
        card(1, "Confundus Charm", year.push_back(3)),
        card(1, "A Rogue Bludger", year.push_back(4)),
    },
}
