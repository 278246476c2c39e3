-- The objects, and what Voldemort Returns makes of them.

local function object(id, name, power) return { id = id, name = name, power = power } end
-- One whose name takes no "the".
local function named(id, name) return { id = id, name = name, proper = true } end

return {
    objects = {
        object("sword", "Sword of Gryffindor", "sword"),
        object("time_turner", "Time-Turner", "time_turner"),
        object("stone", "Resurrection Stone", "stone"),
        object("cloak", "Invisibility Cloak", "cloak"),
        object("wand", "Elder Wand", "wand"),
        object("map", "Marauder's Map", "map"),

        named("diary", "Tom Riddle's Diary"),
        named("ring", "Marvolo Gaunt's Ring"),
        named("cup", "Hufflepuff's Cup"),
        named("locket", "Slytherin's Locket"),
        named("diadem", "Ravenclaw's Diadem"),
        named("nagini", "Nagini"),
        object("cauldron", "Cauldron"),
        object("bone", "Bone of the Father"),
        named("hand", "Wormtail's Hand"),
        object("blood", "Harry Potter Token"),
        object("fang", "Basilisk's Fang"),

        object("flute", "Wooden Flute"),
        object("key", "Winged Key"),
        object("red_stone", "Philosopher's Stone"),
        object("mirror", "Hand Mirror"),
        object("hat", "Sorting Hat"),
        object("broom", "Racing Broom"),
        object("egg", "Golden Egg"),
        object("gillyweed", "Gillyweed"),
        object("prophecy", "Prophecy"),
        object("lantern", "Deluminator"),
        object("coin", "Enchanted Coin"),
        object("feather", "Phoenix Feather"),
        object("chocolate", "Slab of Chocolate"),
    },
    voldemort = {
        horcruxes = {
            { object = "diary", at = "chamber" },
            { object = "ring", at = "cemetery" },
            { object = "cup", at = "b7" },
            { object = "locket", at = "cave" },
            { object = "diadem", at = "snape" },
            { object = "nagini", at = "slytherin" },
        },
        ritual = { "cauldron", "bone", "hand", "blood" },
        weapons = { "fang", "sword" },
        heroes = { "harry", "ron", "hermione" },
        servant = "pettigrew",
        lord = "voldemort",
    },
}
