-- The character files. The last two are the two sides of one file.

local function file(role, id, name, house, numbers, ability)
    local lp, dice, resistance, spells, potions, books = table.unpack(numbers)
    return {
        id = id, name = name, role = role, house = house, ability = ability,
        lp = lp, dice = dice, resistance = resistance, spells = spells, potions = potions, books = books,
    }
end

return {
    characters = {
        -- The numbers: life points, attack dice, Resistance; then Spells, Potions and Books.
        file("student", "harry", "Harry Potter", "gryffindor", { 7, 4, 4, 2, 1, 0 }, "stride"),
        file("student", "hermione", "Hermione Granger", "gryffindor", { 7, 4, 4, 2, 1, 2 }, "scholar"),
        file("student", "ron", "Ron Weasley", "gryffindor", { 7, 3, 4, 1, 1, 1 }, "tough"),
        file("student", "neville", "Neville Longbottom", "gryffindor", { 9, 3, 4, 2, 2, 1 }, "healer"),
        file("student", "luna", "Luna Lovegood", "ravenclaw", { 6, 4, 4, 2, 2, 1 }, "flyer"),
        file("student", "cho", "Cho Chang", "ravenclaw", { 7, 3, 4, 3, 1, 1 }, "caster"),
        file("student", "cedric", "Cedric Diggory", "hufflepuff", { 8, 3, 4, 2, 1, 1 }, "reroll"),
        file("student", "draco", "Draco Malfoy", "slytherin", { 7, 3, 4, 1, 3, 1 }, "brewer"),

        file("death_eater", "lucius", "Lucius Malfoy", "slytherin", { 7, 3, 4, 1, 1, 0 }, "caster"),
        file("death_eater", "bellatrix", "Bellatrix Lestrange", "slytherin", { 6, 4, 3, 2, 0, 0 }, "reroll"),
        file("death_eater", "greyback", "Fenrir Greyback", "slytherin", { 8, 4, 3, 0, 1, 0 }, "stride"),
        file("death_eater", "dolohov", "Antonin Dolohov", "slytherin", { 6, 3, 4, 2, 0, 0 }, "tough"),
        file("death_eater", "crouch", "Barty Crouch Jr", "slytherin", { 6, 3, 4, 0, 2, 0 }, "brewer"),
        file("death_eater", "yaxley", "Corban Yaxley", "slytherin", { 7, 3, 3, 1, 2, 0 }, "healer"),

        file("servant", "pettigrew", "Peter Pettigrew", "gryffindor", { 6, 3, 3, 1, 2, 0 }, "healer"),
        file("dark_lord", "voldemort", "Voldemort", "slytherin", { 7, 4, 5, 3, 0, 0 }, "caster"),
    },
}
