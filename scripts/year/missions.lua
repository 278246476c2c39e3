-- The missions, in the order of their numbers, each with its Combat card.

local function mission(title, at, points, objects, cards, foe)
    return { title = title, at = at, points = points, objects = objects, cards = cards, foe = foe }
end

local function foe(name, figure, lp, resistance, opening, strike, immune)
    return {
        name = name, figure = figure, immune = immune,
        lp = lp, resistance = resistance, opening = opening, strike = strike,
    }
end

local spell, potion = "any spell", "any potion"
local hex, ward = "attack spell", "defence spell"
local venom, tonic = "attack potion", "defence potion"

return {
    missions = {
        mission("Lull the three-headed dog", "corridor", 80, { "flute", "key" },
            { spell }, foe("Fluffy", "hound", 5, 3, 1, 1)),
        mission("Turn the troll out of the castle", "potions", 60, { "key", "mirror" },
            { hex }, foe("Mountain Troll", "giant", 4, 3, 0, 1)),
        mission("Slip through the strangling vines", "herbology", 40, { "lantern" },
            { spell }, foe("Devil's Snare", "plant", 3, 2, 0, 1)),
        mission("Keep the Stone from a thief", "corridor", 170, { "red_stone", "mirror", "flute" },
            { hex, tonic }, foe("Professor Quirrell", "quirrell", 7, 4, 1, 2)),
        mission("Slay the serpent under the school", "chamber", 220, { "hat", "feather", "mirror" },
            { hex, tonic }, foe("The Basilisk", "serpent", 10, 4, 2, 3)),
        mission("Destroy Tom Riddle's Diary", "chamber", 200, { "fang", "diary" },
            { "Polyjuice Potion", hex, hex }, foe("Tom Riddle", "riddle", 9, 5, 2, 3, "spell")),
        mission("Follow the spiders, and come back", "forest", 110, { "lantern", "diary" },
            { hex, potion }, foe("Aragog", "spider", 6, 3, 1, 2)),
        mission("Clear the garden of gnomes", "burrow", 70, { "broom" },
            { potion }, foe("The Eldest Gnome", "gnome", 4, 3, 0, 1)),
        mission("Outlast the full moon", "shack", 140, { "chocolate", "hand" },
            { tonic }, foe("The Werewolf", "beast", 7, 3, 1, 2)),
        mission("Free an innocent prisoner", "azkaban", 190, { "key", "chocolate", "broom" },
            { ward, spell }, foe("Dementor of the Gate", "wraith", 8, 4, 2, 2, "potion")),

        mission("Rob a dragon's nest", "pitch", 160, { "broom", "egg", "feather" },
            { spell, tonic }, foe("Hungarian Horntail", "dragon", 7, 4, 1, 2)),
        mission("Dive for what the lake has taken", "hut", 100, { "gillyweed", "egg" },
            { potion }, foe("Grindylow", "grindylow", 5, 3, 1, 2)),
        mission("Find the heart of the maze", "forest", 130, { "egg", "cup" },
            { hex }, foe("Blast-Ended Skrewt", "skrewt", 6, 4, 1, 2)),
        mission("Escape from the graveyard", "cemetery", 280, { "bone", "cauldron", "blood" },
            { hex, ward }, foe("Voldemort Reborn", "reborn", 11, 4, 2, 3)),
        mission("Unmask the false professor", "defence", 120, { "cauldron", "gillyweed" },
            { venom, spell }, foe("The Impostor", "impostor", 6, 4, 1, 2)),
        mission("Train an army in secret", "requirement", 90, { "coin", "chocolate" },
            { hex }, foe("The Practice Dummy", "dummy", 5, 3, 0, 2)),
        mission("Rid the old house of its boggart", "grimmauld", 100, { "locket", "chocolate" },
            { spell }, foe("Boggart", "boggart", 5, 4, 1, 1)),
        mission("Guard the prophecy", "ministry", 210, { "prophecy", "feather", "coin" },
            { hex, potion }, foe("The Masked Ambusher", "wizard", 9, 4, 2, 2)),
        mission("Unseat the High Inquisitor", "great_hall", 150, { "hat", "prophecy", "coin" },
            { venom }, foe("Dolores Umbridge", "umbridge", 7, 4, 1, 2)),
        mission("Teach a giant his manners", "forest", 50, { "flute", "bone" },
            { potion }, foe("Grawp", "grawp", 4, 2, 0, 1)),

        mission("Break the curse on the ring", "office", 150, { "ring", "red_stone", "fang" },
            { tonic }, foe("The Withering Curse", "curse", 7, 4, 1, 2)),
        mission("Cross the lake of the dead", "cave", 200, { "locket", "gillyweed", "blood" },
            { hex, tonic }, foe("The Inferi", "inferi", 9, 4, 1, 3, "potion")),
        mission("Hold the highest tower", "astronomy", 120, { "hand", "broom" },
            { hex, ward }, foe("Amycus Carrow", "carrow", 6, 4, 1, 2)),
        mission("Win the little bottle of luck", "potions", 60, { "cauldron", "red_stone" },
            { potion }, foe("A Cauldron Boiling Over", "boiling", 4, 3, 0, 1)),
        mission("Survive a visit home", "hollow", 180, { "nagini", "blood", "locket" },
            { hex, potion }, foe("The Snake in Disguise", "nagini", 8, 4, 2, 2)),
        mission("Break out of the cellar", "manor", 130, { "ring", "lantern" },
            { spell, potion }, foe("The Snatchers' Captain", "snatcher", 6, 4, 1, 2)),
        mission("Ride the vault's guardian out", "leaky_cauldron", 170, { "cup", "bone", "ring" },
            { ward }, foe("The Blind Dragon", "blind_dragon", 8, 4, 1, 2)),
        mission("Snatch the diadem from the fire", "requirement", 190, { "diadem", "cup", "fang" },
            { tonic, spell }, foe("Fiendfyre", "fiendfyre", 8, 4, 2, 2)),
        mission("Wake the castle's stone guard", "clock", 80, { "diary", "hat" },
            { spell }, foe("A Stubborn Sentinel", "knight", 5, 3, 0, 1)),
        mission("End the war at dawn", "great_hall", 300, { "nagini", "fang", "diadem" },
            { hex, hex, tonic }, foe("Lord Voldemort", "voldemort", 12, 5, 2, 3)),
    },
}
