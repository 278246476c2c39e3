-- The boards. Squares that touch on the map are neighbours. The first three columns are Diagon Alley.

local map = [[
 .   .   .   .  WIT  s   o  LIB  b   a  AST  o   p  DUM  1   e  RAV  o   s  HIS
 .   .   .   .   o   .   .   d   .   .   s   .   .   a   .   .   p   .   .   b
 p   o   s   -  OWL  .   .   p   .   .  REQ  .   .   o   .   .   a   .   .   o
 b   .   a   .   a   b  COR  o   d   a  HUF  s   o   e   2   p  TRA  d   s  SHK
 o   .   2   .   o   .   .  GRY  .   .   .   .   .  CHA  .   .   o   .   .   e
 s   .   b   .   1   .   .   p   .   .   .   .   .   s   .   .   b   .   .   o
 p   o  INN  -  STA HAN BAN CLO  s   o  HAL  3   a  DEF  o   d  HER  .   .  FOR
 .   .   .   .  HAG  .   .   o   .   .   p   .   .   e   .   .   2   .   .   p
 .   .   .   .   p   .   .   a   .   .  SLY  .   .   b   .   .   s   .   .   a
 .   .   .   .  WIL  2   d  POT  o   b  CHM  e  SNA  p   d   o   a  PIT  s   3
]]
local alley_width = 3

local function tower(id, name, kind, draws, subject)
    return { id = id, name = name, kind = kind, tower = true, draws = draws, subject = subject }
end

local function classroom(id, subject, deck) return tower(id, subject, "classroom", { deck }, subject) end
local function place(id, name, kind) return { id = id, name = name, kind = kind } end

local legend = {
    s = { name = "Spell square", kind = "draw", draws = { "spell" } },
    p = { name = "Potion square", kind = "draw", draws = { "potion" } },
    b = { name = "Book square", kind = "draw", draws = { "book" } },
    a = { name = "Action square", kind = "action" },
    e = { name = "Event square", kind = "event" },
    d = { name = "Duel square", kind = "duel" },
    o = { name = "Rosette", kind = "rosette" },
    ["1"] = { name = "Life square", kind = "life", lp = 1 },
    ["2"] = { name = "Life square", kind = "life", lp = 2 },
    ["3"] = { name = "Life square", kind = "life", lp = 3 },

    STA = place("start", "Start", "start"),
    INN = place("leaky_cauldron", "The Leaky Cauldron", "inn"),
    HAN = place("two_hands", "The Two Hands", "plain"),
    BAN = place("banner", "The Hogwarts Banner", "plain"),
    WIT = place("witch", "The One-Eyed Witch", "plain"),
    WIL = place("willow", "The Whomping Willow", "plain"),

    COR = place("corridor", "The Forbidden Corridor", "site"),
    REQ = place("requirement", "The Room of Requirement", "site"),
    SHK = place("shack", "The Shrieking Shack", "site"),
    HAL = place("great_hall", "The Great Hall", "site"),
    FOR = place("forest", "The Forbidden Forest", "site"),
    CHM = place("chamber", "The Chamber of Secrets", "site"),

    CLO = tower("clock", "Clock Tower", "plain"),
    OWL = tower("owlery", "Owlery", "plain"),
    AST = tower("astronomy", "Astronomy Tower", "plain"),
    GRY = tower("gryffindor", "Gryffindor Tower", "common_room"),
    HUF = tower("hufflepuff", "Hufflepuff Tower", "common_room"),
    RAV = tower("ravenclaw", "Ravenclaw Tower", "common_room"),
    SLY = tower("slytherin", "Slytherin Tower", "common_room"),
    DUM = tower("office", "Dumbledore's Office", "draw", { "spell", "spell" }),
    HAG = tower("hut", "Hagrid's Hut", "draw", { "potion", "spell" }),
    SNA = tower("snape", "Snape's Restricted Section", "draw", { "potion", "potion" }),
    LIB = tower("library", "Library Restricted Section", "draw", { "book" }),
    PIT = tower("pitch", "Quidditch Pitch", "pitch"),
    POT = classroom("potions", "Potions", "potion"),
    HER = classroom("herbology", "Herbology", "potion"),
    DEF = classroom("defence", "Defence Against the Dark Arts", "spell"),
    CHA = classroom("charms", "Charms", "spell"),
    TRA = classroom("transfiguration", "Transfiguration", "spell"),
    HIS = classroom("history", "History of Magic", "book"),
}

-- A square without an id of its own is known by its column and row, such as "q5".
local passages = { { "witch", "q5" }, { "willow", "k2" } }

local far_places = {
    place("burrow", "The Burrow", "floo_place"),
    place("grimmauld", "Grimmauld Place", "floo_place"),
    place("ministry", "The Ministry of Magic", "floo_place"),
    place("hollow", "Godric's Hollow", "floo_place"),
    place("manor", "Malfoy Manor", "floo_place"),
    place("cave", "The Sea Cave", "floo_place"),
    place("azkaban", "Azkaban", "floo_place"),
    place("cemetery", "The Cemetery", "cemetery"),
}

local squares, by_id, grid = {}, {}, {}

local function add(template, id, board, x, y)
    local square = { id = id, board = board, position = { x, y }, neighbours = {} }
    for key, value in pairs(template) do square[key] = value end
    squares[#squares + 1], by_id[square.id] = square, square
    return square
end

local function join(one, other)
    table.insert(one.neighbours, other.id)
    table.insert(other.neighbours, one.id)
end

for line in map:gmatch("[^\n]+") do
    local row, column, left = {}, 0, nil
    grid[#grid + 1] = row
    for sign in line:gmatch("%S+") do
        column = column + 1
        if sign == "." then
            left = nil
        elseif sign ~= "-" then -- A dash is a bridge.
            local board = column <= alley_width and "alley" or "castle"
            local square = add(legend[sign], string.char(96 + column) .. #grid, board, column - 1, #grid - 1)
            if left then join(square, left) end
            if #grid > 1 and grid[#grid - 1][column] then join(square, grid[#grid - 1][column]) end
            row[column], left = square, square
        end
    end
end

for _, ends in ipairs(passages) do
    local one, other = by_id[ends[1]], by_id[ends[2]]
    join(one, other)
    one.passage, other.passage = other.id, one.id
end

for number, far in ipairs(far_places) do add(far, far.id, "far", 2.5 * number - 1.75, -3.1) end

return { squares = squares }
